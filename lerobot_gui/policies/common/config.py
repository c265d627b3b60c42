"""The `--policy.*` flags that both policy types have. The defaults are the paper's."""

import math
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path

from lerobot.configs import FeatureType, NormalizationMode, PolicyFeature, PreTrainedConfig
from lerobot.utils.constants import ACTION, OBS_STATE

from lerobot_gui.core.action import ACTION_NAMES, SCREEN_KEY
from lerobot_gui.core.dataset_schema import CACHE_KEY
from lerobot_gui.core.defaults import BACKBONE
from lerobot_gui.core.errors import InputError
from lerobot_gui.policies.common.hardware import choose_device

STEP_WEIGHTINGS = ("gesture", "slots")
PAPER_CANVAS = (1024, 576)


@dataclass
class GuiPolicyConfig(PreTrainedConfig):
    # The pretrained VLM: a Hub id or a folder.
    vlm_model_name: str = BACKBONE
    # The longest instruction, in tokens. A longer one is refused, never cut.
    tokenizer_max_length: int = 512
    normalization_mapping: dict[str, NormalizationMode] = field(
        default_factory=lambda: dict.fromkeys(("VISUAL", "STATE", "ACTION"), NormalizationMode.IDENTITY)
    )

    # Steps predicted at once.
    chunk_size: int = 20
    # Steps executed before the next look at the screen.
    n_action_steps: int = 1
    # Steps with the button up, after a release, that mean "finished"; 0 finishes at the first release.
    # Training raises it to what the dataset's episodes show.
    rest_steps: int = 0

    # Every so many of the expert's layers, one attends to the chunk's earlier steps as well.
    self_attn_every_n_layers: int = 2
    # The range of the periods in the flow time's embedding.
    min_period: float = 4e-3
    max_period: float = 4.0
    # Compile each kind of layer for training.
    compile_layers: bool = False

    # Euler steps from the noise to a chunk.
    num_steps: int = 10
    # σ of the flow's starting noise, in model units.
    noise_std: float = 0.3
    # σ of the noise added to the state's x and y in training.
    state_noise_std: float = 0.0
    # The Beta distribution of the flow time in training.
    time_beta: tuple[float, float] = (1.5, 1.0)
    # Another distribution for chunks that start with a click.
    click_time_beta: tuple[float, float] | None = None

    # "gesture" weights the place of each press and release; "slots" the chunk's ends (the authors' release).
    step_weighting: str = "gesture"
    # The weight w of those steps. All others weigh 1.
    key_step_weight: float = 10.0
    # λ, the weight of the direction term.
    direction_weight: float = 0.1
    # The weight of an absolute error on x and y, added to the squared error.
    l1_weight: float = 0.0

    # Models learn from private screenshots: nothing is uploaded, or made public, unless asked.
    push_to_hub: bool = False
    private: bool | None = True

    def __post_init__(self) -> None:
        self.device: str | None = self.device or choose_device(None)
        super().__post_init__()
        for name in ("chunk_size", "n_action_steps", "num_steps", "key_step_weight", "noise_std"):
            if not 0 < getattr(self, name) < math.inf:
                raise InputError(f"policy.{name} must be above 0, not {getattr(self, name)}.")
        for name in ("rest_steps", "direction_weight", "l1_weight", "state_noise_std"):
            if not 0 <= getattr(self, name) < math.inf:
                raise InputError(f"policy.{name} must be 0 or more, not {getattr(self, name)}.")
        if self.step_weighting not in STEP_WEIGHTINGS:
            raise InputError(
                f"policy.step_weighting is one of {STEP_WEIGHTINGS}, not {self.step_weighting!r}."
            )
        if any(mode != NormalizationMode.IDENTITY for mode in self.normalization_mapping.values()):
            raise InputError(
                "policy.normalization_mapping must stay IDENTITY: the screen's size sets the scale."
            )

    def validate_features(self) -> None:
        """Keeps the screen and the state as the only inputs, so that no other column can reach the model."""
        pointer = (len(ACTION_NAMES),)
        inputs: dict[str, PolicyFeature] = self.input_features
        if not inputs or CACHE_KEY in inputs:  # a cache stands for screenshots that it does not hold
            inputs = {
                SCREEN_KEY: PolicyFeature(FeatureType.VISUAL, (3, *reversed(PAPER_CANVAS))),
                OBS_STATE: PolicyFeature(FeatureType.STATE, pointer),
            }
        outputs: dict[str, PolicyFeature] = self.output_features or {
            ACTION: PolicyFeature(FeatureType.ACTION, pointer)
        }
        images = [key for key, feature in inputs.items() if feature.type is FeatureType.VISUAL]
        if len(images) != 1 and SCREEN_KEY not in images:
            raise InputError(
                f"{self.type} needs {SCREEN_KEY} or exactly one other image, but found {images}."
            )
        for key, features in ((OBS_STATE, inputs), (ACTION, outputs)):
            shape = tuple(features[key].shape) if key in features else "nothing"
            if shape != pointer:
                raise InputError(f"{self.type} needs {key} to hold (x, y, m), but found {shape}.")
        screen = SCREEN_KEY if SCREEN_KEY in images else images[0]
        self.input_features: dict[str, PolicyFeature] = {key: inputs[key] for key in (screen, OBS_STATE)}
        self.output_features: dict[str, PolicyFeature] = {ACTION: outputs[ACTION]}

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
        PreTrainedConfig._save_pretrained(saved, save_directory)
