"""`--policy.type=showui_pi`. The defaults are the paper's model."""

import math
from dataclasses import dataclass

from draccus.utils import DecodingError
from lerobot.configs import PreTrainedConfig
from lerobot.policies.smolvla.configuration_smolvla import SmolVLAConfig

from lerobot_gui.core.action import ACTION_NAMES
from lerobot_gui.core.errors import InputError, check_range
from lerobot_gui.policies.common.config import PAPER_CANVAS, GuiPolicyConfig


class PointerCheckpointError(DecodingError):
    """LeRobot's commands print a `DecodingError` without a traceback."""


@PreTrainedConfig.register_subclass("showui_pi")
@dataclass
class ShowUIPiConfig(GuiPolicyConfig, SmolVLAConfig):
    # The (width, height) that every screenshot is fitted into.
    resize_imgs_with_padding: tuple[int, int] = PAPER_CANVAS
    max_action_dim: int = len(ACTION_NAMES)

    load_vlm_weights: bool = True
    freeze_vision_encoder: bool = False
    train_expert_only: bool = False
    # Keep only the vision encoder's first layers, as `num_vlm_layers` does with the text layers.
    num_vision_layers: int | None = None
    # Leave the words' embeddings as they are. In a model that is cut down, they are most of the weights.
    freeze_embeddings: bool = False
    # Recompute the vision encoder in the backward pass: slower, in much less memory.
    gradient_checkpointing: bool = False
    # Act through captured CUDA graphs. That code has never run on a GPU.
    cuda_graphs: bool = False

    # Not settings: every checkpoint of 0.3.0 and 0.4.0 has these two, and LeRobot refuses an unknown field.
    network: str = "paper"
    vlm_fingerprint: str | None = None

    def __post_init__(self) -> None:
        if self.network != "paper":
            raise PointerCheckpointError(
                (),
                "The pointer policy now has the type showui_pointer. In a recipe, name that type and leave "
                "`network` out. For a checkpoint or a run, use the result of "
                "`lerobot-gui convert checkpoint --source=OLD --root=NEW`.",
            )
        super().__post_init__()
        for name in ("max_state_dim", "max_action_dim"):
            if getattr(self, name) < len(ACTION_NAMES):
                raise InputError(f"policy.{name} must leave room for (x, y, m).")
        if self.num_vision_layers is not None:
            check_range("policy.num_vision_layers", self.num_vision_layers, 1, math.inf)
        for name in ("adapt_to_pi_aloha", "empty_cameras", "rtc_config"):
            if getattr(self, name):
                raise InputError(f"policy.{name} is for robot arms; showui_pi does not support it.")
