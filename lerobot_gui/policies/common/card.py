"""The model card saved with every checkpoint."""

from pathlib import Path

from huggingface_hub import ModelCard, ModelCardData

from lerobot_gui.policies.common.config import GuiPolicyConfig


def model_card(config: GuiPolicyConfig, origin: str | None = None) -> ModelCard:
    """`origin` says where converted weights came from. Cards get shared, so they hold no local path."""
    backbone = None if Path(config.vlm_model_name).exists() else config.vlm_model_name
    data = ModelCardData(
        library_name="lerobot",
        pipeline_tag="robotics",
        license=config.license,
        base_model=backbone and backbone.partition("@")[0],
        tags=["lerobot", config.type, "gui", *(config.tags or [])],
    )
    template = Path(__file__).with_name("card_template.md").read_text(encoding="utf-8")
    return ModelCard.from_template(
        data, template_str=template, config=config, backbone=backbone, origin=origin
    )
