"""`--policy.type=showui_pointer_v2`."""

from dataclasses import dataclass

from lerobot.configs import PreTrainedConfig

from lerobot_gui.core.action import REST_STEPS
from lerobot_gui.core.errors import check_range
from lerobot_gui.policies.common.decoder_config import DecoderPolicyConfig


@PreTrainedConfig.register_subclass("showui_pointer_v2")
@dataclass
class ShowUIPointerV2Config(DecoderPolicyConfig):
    # The pretrained text encoder. Its first `text_layers` are fine-tuned, and its embeddings are frozen.
    vlm_model_name: str = "sentence-transformers/all-MiniLM-L6-v2"
    text_layers: int = 3
    # Of those embeddings and of the OCR that the policy was trained with. Training sets them.
    text_fingerprint: str | None = None
    ocr_fingerprint: str | None = None
    tokenizer_max_length: int = 256
    rest_steps: int = REST_STEPS

    # The least confidence at which it begins an instruction, presses again, and says that it has finished.
    act_threshold: float = 0.3
    continue_threshold: float = 0.3
    finish_threshold: float = 0.5
    # Candidates for a coordinate agree within this many heights of the text, or within their own spread.
    agreement: float = 0.8
    # It lets go within this many px of its goal, or when the tracker is this sure that it should.
    arrival_px: float = 0.4
    release_threshold: float = 0.8
    # After the first steps of a drag, a goal that is nearer, in px, is reached in one step.
    nudge_px: float = 48.0
    gentle_steps: int = 3
    # A gesture whose ends are this near an earlier one's, in px, would repeat it, and is not made.
    repeat_px: float = 4.0
    # The most gestures of one instruction, and the most steps and turns back of one drag.
    max_gestures: int = 6
    max_drag_steps: int = 70
    max_reversals: int = 8

    # Instructions of one scene in a step of training.
    instructions_per_scene: int = 12
    # The text encoder's learning rate, as a share of the rest's.
    text_lr_scale: float = 0.08
    # The weight of the likelihood with tempered mixture weights. It speeds learning, and blurs confidence.
    tempered_weight: float = 0.25
    optimizer_lr: float = 2e-3

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("act_threshold", "continue_threshold", "finish_threshold", "release_threshold"):
            check_range(f"policy.{name}", getattr(self, name), 0, 1)
        check_range("policy.n_action_steps", self.n_action_steps, 1, 1)
        check_range("policy.rest_steps", self.rest_steps, 2, 100)  # it checks its work while it rests
        check_range("policy.instructions_per_scene", self.instructions_per_scene, 1, 1024)
