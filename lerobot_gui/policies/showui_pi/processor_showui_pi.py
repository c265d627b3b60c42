"""The pipelines saved with a checkpoint. They scale nothing: the policy itself maps pixels to model units."""

from typing import Any

from lerobot.policies.smolvla.processor_smolvla import make_smolvla_pre_post_processors
from lerobot.processor import TokenizerProcessorStep

from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig


def make_showui_pi_pre_post_processors(config: ShowUIPiConfig, dataset_stats: Any = None) -> tuple[Any, Any]:
    """SmolVLA's pipelines, without dataset statistics and without cutting instructions short."""
    config.validate_features()
    preprocessor, postprocessor = make_smolvla_pre_post_processors(config)
    for step in preprocessor.steps:
        if isinstance(step, TokenizerProcessorStep):
            step.truncation = False
    return preprocessor, postprocessor
