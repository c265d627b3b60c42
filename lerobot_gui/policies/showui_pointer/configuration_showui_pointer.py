"""`--policy.type=showui_pointer`. The defaults are those of the shipped weights."""

from dataclasses import dataclass

from lerobot.configs import PreTrainedConfig

from lerobot_gui.policies.common.decoder_config import DecoderPolicyConfig


@PreTrainedConfig.register_subclass("showui_pointer")
@dataclass
class ShowUIPointerConfig(DecoderPolicyConfig):
    # Of the frozen backbone that the policy was trained with. Training sets it.
    vlm_fingerprint: str | None = None
