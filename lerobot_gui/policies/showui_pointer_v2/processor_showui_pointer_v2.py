"""The pipelines saved with a checkpoint. In training, the last step turns a dataset's rows into samples."""

from pathlib import Path

import torch
from lerobot.processor import ProcessorStepRegistry

from lerobot_gui.core.episode import Episode
from lerobot_gui.policies.common.loader import SampleLoader
from lerobot_gui.policies.showui_pointer_v2.demonstration import from_episode
from lerobot_gui.policies.showui_pointer_v2.ocr import shared_ocr
from lerobot_gui.policies.showui_pointer_v2.samples import Sample, make_sample, read_sample


@ProcessorStepRegistry.register("showui_pointer_v2_load_samples")
class LoadSamplesStep(SampleLoader):
    def _read(self, file: Path, part: int, device: torch.device) -> Sample:
        return read_sample(file)

    def _encode(self, episode: Episode) -> list[Sample]:
        return [make_sample(*from_episode(episode), shared_ocr(torch.get_num_threads()))]


make_showui_pointer_v2_pre_post_processors = LoadSamplesStep.processors
make_showui_pointer_v2_pre_post_processors_from_pretrained = LoadSamplesStep.saved_processors
