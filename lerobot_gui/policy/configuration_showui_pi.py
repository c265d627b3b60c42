"""The `--policy.*` flags. The defaults are the paper's model."""

import math
from copy import copy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from lerobot.configs import FeatureType, NormalizationMode, PolicyFeature, PreTrainedConfig
from lerobot.optim import AdamWConfig, OptimizerConfig
from lerobot.policies.smolvla.configuration_smolvla import SmolVLAConfig
from lerobot.utils.constants import ACTION, OBS_STATE

from lerobot_gui.action import ACTION_NAMES, SCREEN_KEY
from lerobot_gui.dataset_contract import LESSON_KEY
from lerobot_gui.errors import InputError

STEP_WEIGHTINGS = ("gesture", "slots")
NETWORKS = ("paper", "pointer")


@OptimizerConfig.register_subclass("showui_pi_muon")
@dataclass
class MuonConfig(AdamWConfig):
    def build(self, params: Any) -> Any:
        from lerobot_gui.policy.pointer.optimiser import Muon

        return Muon(params, self.lr, self.betas, self.eps, self.weight_decay, fused=self.fused)


@PreTrainedConfig.register_subclass("showui_pi")
@dataclass
class ShowUIPiConfig(SmolVLAConfig):
    # "paper" is SmolVLA, trained whole. "pointer" aims with small networks over a frozen backbone, and wants
    # the other settings of policies/pointer.yaml.
    network: str = "paper"
    # Of the frozen backbone that a pointer policy was trained with. Training sets it.
    vlm_fingerprint: str | None = None

    # Steps predicted at once.
    chunk_size: int = 20
    # Steps executed before the next look at the screen.
    n_action_steps: int = 1
    # Steps with the button up, after a release, that mean "finished"; 0 finishes at the first release.
    # Training raises it to what the dataset's episodes show.
    rest_steps: int = 0

    # The (width, height) that every screenshot is fitted into.
    resize_imgs_with_padding: tuple[int, int] = (1024, 576)
    # The longest instruction, in tokens. A longer one is refused, never cut.
    tokenizer_max_length: int = 512
    max_action_dim: int = len(ACTION_NAMES)
    normalization_mapping: dict[str, NormalizationMode] = field(
        default_factory=lambda: dict.fromkeys(("VISUAL", "STATE", "ACTION"), NormalizationMode.IDENTITY)
    )

    load_vlm_weights: bool = True
    freeze_vision_encoder: bool = False
    train_expert_only: bool = False
    # Recompute the vision encoder in the backward pass: slower, in much less memory.
    gradient_checkpointing: bool = False
    # Compile each kind of layer for training.
    compile_layers: bool = False

    # "gesture" weights each press and release (the paper); "slots" the chunk's ends (the authors' release).
    step_weighting: str = "gesture"
    # The weight w of those steps. All others weigh 1.
    key_step_weight: float = 10.0
    # λ, the weight of the direction term.
    direction_weight: float = 0.1
    # The weight of an absolute error on x and y, added to the squared error.
    l1_weight: float = 0.0

    # σ of the flow's starting noise, where the screen is 1 wide.
    noise_std: float = 0.3
    # σ of the noise added to the state's x and y in training.
    state_noise_std: float = 0.0
    # The Beta distribution of the flow time in training.
    time_beta: tuple[float, float] = (1.5, 1.0)
    # Another distribution for chunks that start with a click.
    click_time_beta: tuple[float, float] | None = None

    # Models learn from private screenshots: nothing is uploaded, or made public, unless asked.
    push_to_hub: bool = False
    private: bool | None = True

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("chunk_size", "n_action_steps", "num_steps", "key_step_weight", "noise_std"):
            if not 0 < getattr(self, name) < math.inf:
                raise InputError(f"policy.{name} must be above 0, not {getattr(self, name)}.")
        for name in ("rest_steps", "direction_weight", "l1_weight", "state_noise_std"):
            if not 0 <= getattr(self, name) < math.inf:
                raise InputError(f"policy.{name} must be 0 or more, not {getattr(self, name)}.")
        for name in ("max_state_dim", "max_action_dim"):
            if getattr(self, name) < len(ACTION_NAMES):
                raise InputError(f"policy.{name} must leave room for (x, y, m).")
        if self.step_weighting not in STEP_WEIGHTINGS:
            raise InputError(
                f"policy.step_weighting is one of {STEP_WEIGHTINGS}, not {self.step_weighting!r}."
            )
        if self.network not in NETWORKS:
            raise InputError(f"policy.network is one of {NETWORKS}, not {self.network!r}.")
        if self.network == "pointer" and (self.max_action_dim != len(ACTION_NAMES) or self.num_steps > 10):
            raise InputError(
                "The pointer network takes policy.max_action_dim=3 and at most 10 policy.num_steps."
            )
        if any(mode != NormalizationMode.IDENTITY for mode in self.normalization_mapping.values()):
            raise InputError(
                "policy.normalization_mapping must stay IDENTITY: the screen's size sets the scale."
            )
        for name in ("adapt_to_pi_aloha", "empty_cameras", "rtc_config"):
            if getattr(self, name):
                raise InputError(f"policy.{name} is for robot arms; showui_pi does not support it.")

    def validate_features(self) -> None:
        """Keeps the screen and the state as the only inputs, so that no other column can reach the model."""
        pointer = (len(ACTION_NAMES),)
        width, height = self.resize_imgs_with_padding
        inputs: dict[str, PolicyFeature] = self.input_features
        if not inputs or LESSON_KEY in inputs:  # a cache stands for screenshots that it does not hold
            inputs = {
                SCREEN_KEY: PolicyFeature(FeatureType.VISUAL, (3, height, width)),
                OBS_STATE: PolicyFeature(FeatureType.STATE, pointer),
            }
        outputs: dict[str, PolicyFeature] = self.output_features or {
            ACTION: PolicyFeature(FeatureType.ACTION, pointer)
        }
        images = [key for key, feature in inputs.items() if feature.type is FeatureType.VISUAL]
        if len(images) != 1 and SCREEN_KEY not in images:
            raise InputError(f"showui_pi needs {SCREEN_KEY} or exactly one other image, but found {images}.")
        for key, features in ((OBS_STATE, inputs), (ACTION, outputs)):
            shape = tuple(features[key].shape) if key in features else "nothing"
            if shape != pointer:
                raise InputError(f"showui_pi needs {key} to hold (x, y, m), but found {shape}.")
        screen = SCREEN_KEY if SCREEN_KEY in images else images[0]
        self.input_features: dict[str, PolicyFeature] = {key: inputs[key] for key in (screen, OBS_STATE)}
        self.output_features: dict[str, PolicyFeature] = {ACTION: outputs[ACTION]}

    def get_optimizer_preset(self) -> AdamWConfig:
        adam = super().get_optimizer_preset()
        return MuonConfig(**asdict(adam)) if self.network == "pointer" else adam

    @property
    def screen_key(self) -> str:
        return next(iter(self.image_features))

    @property
    def observation_delta_indices(self) -> None:
        # SmolVLA's [0] means the same, but makes the loader decode each screenshot twice.
        return None

    def _save_pretrained(self, save_directory: Path) -> None:
        # `--policy.path` inherits these fields. Left in, they would upload the next person's run, unasked,
        # over this one's repository. A resume reads them from train_config.json.
        saved = copy(self)
        saved.push_to_hub, saved.repo_id, saved.private = False, None, True
        SmolVLAConfig._save_pretrained(saved, save_directory)
