"""The pipelines saved with a checkpoint. In training, the last step turns a dataset's rows into samples."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import torch
from lerobot.processor import ProcessorStepRegistry

from lerobot_gui.core.episode import Episode
from lerobot_gui.policies.common.loader import SampleLoader
from lerobot_gui.policies.showui_pointer.backbone import Backbone, shared_backbone
from lerobot_gui.policies.showui_pointer.cache_format import read_sample
from lerobot_gui.policies.showui_pointer.samples import Sample, demonstrations_in, make_samples


@ProcessorStepRegistry.register("showui_pointer_load_samples")
class LoadSamplesStep(SampleLoader):
    def _read(self, file: Path, part: int, device: torch.device) -> Sample:
        return read_sample(file, device).part(part)

    def _encode(self, episode: Episode) -> Iterator[Sample]:
        return make_samples(demonstrations_in(episode), self._backbone)

    @cached_property
    def _backbone(self) -> Backbone:
        return shared_backbone(self._config.vlm_model_name, self._config.device, self._config.dtype)


make_showui_pointer_pre_post_processors = LoadSamplesStep.processors
make_showui_pointer_pre_post_processors_from_pretrained = LoadSamplesStep.saved_processors
