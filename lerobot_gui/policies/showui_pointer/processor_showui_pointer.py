"""The pipelines saved with a checkpoint. In training, the last step turns a dataset's rows into samples."""

from pathlib import Path
from typing import Any

from lerobot.processor import make_default_pre_post_processors
from lerobot.processor.factory import load_pretrained_policy_processors

from lerobot_gui.policies.showui_pointer.configuration_showui_pointer import ShowUIPointerConfig
from lerobot_gui.policies.showui_pointer.loader import LoadSamplesStep


def make_showui_pointer_pre_post_processors(
    config: ShowUIPointerConfig, dataset_stats: Any = None
) -> tuple[Any, Any]:
    config.validate_features()
    return _with_loader(config, *make_default_pre_post_processors(config))


def make_showui_pointer_pre_post_processors_from_pretrained(
    config: ShowUIPointerConfig,
    pretrained_path: str | Path,
    dataset_stats: Any,
    dataset_meta: Any,
    **files: Any,
) -> tuple[Any, Any]:
    files["trust_remote_code"] = config.trust_remote_code
    return _with_loader(config, *load_pretrained_policy_processors(pretrained_path, **files))


def _with_loader(config: ShowUIPointerConfig, preprocessor: Any, postprocessor: Any) -> tuple[Any, Any]:
    """A saved step names no dataset, so it gives way to one for the dataset of this run."""
    steps = [step for step in preprocessor.steps if not isinstance(step, LoadSamplesStep)]
    preprocessor.steps = [*steps, LoadSamplesStep(config)]
    return preprocessor, postprocessor
