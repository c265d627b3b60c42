"""The data path: from the rows that LeRobot's loader gives to the samples that the policy trains on.

That loader stacks rows of one shape, and samples differ in every size. So they are read in the preprocessor.
"""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lerobot.lerobot_types import TransitionKey
from lerobot.processor import ProcessorStep, ProcessorStepRegistry
from lerobot.utils.constants import OBS_STATE

from lerobot_gui.core.dataset_schema import CACHE_KEY
from lerobot_gui.policies.showui_pointer.backbone import Backbone, shared_backbone
from lerobot_gui.policies.showui_pointer.cache_format import read_sample, sample_file
from lerobot_gui.policies.showui_pointer.samples import SAMPLES_KEY, demonstrations_in, make_samples

if TYPE_CHECKING:
    from lerobot_gui.core.dataset_reader import DatasetReader


@ProcessorStepRegistry.register("showui_pointer_load_samples")
class LoadSamplesStep(ProcessorStep):
    """A cache's row names a sample. A plain dataset's row stands for its episode, which is encoded now."""

    def __init__(self, config: Any = None) -> None:
        self._config = config
        self._dataset = getattr(config, "_runtime_dataset_meta", None)  # LeRobot's `make_policy` sets it

    def __call__(self, transition: dict[Any, Any]) -> dict[Any, Any]:
        episodes = (transition.get(TransitionKey.COMPLEMENTARY_DATA) or {}).get("episode_index")
        if self._dataset is None or episodes is None:  # the policy is acting
            return transition
        observation = transition[TransitionKey.OBSERVATION]
        if CACHE_KEY in observation:
            root, device = Path(self._dataset.root), observation[OBS_STATE].device
            samples = [
                read_sample(sample_file(root, job, number), device).part(part)
                for job, number, part in observation[CACHE_KEY].long().tolist()
            ]
        else:
            samples = [
                sample
                for index in episodes.flatten().tolist()
                for sample in make_samples(demonstrations_in(self._reader.episode(index)), self._backbone)
            ]
        return transition | {TransitionKey.OBSERVATION: observation | {SAMPLES_KEY: samples}}

    def transform_features(self, features: Any) -> Any:
        return features

    @cached_property
    def _reader(self) -> "DatasetReader":
        from lerobot_gui.core.dataset_reader import DatasetReader

        return DatasetReader(str(self._dataset and self._dataset.root))

    @cached_property
    def _backbone(self) -> Backbone:
        return shared_backbone(self._config.vlm_model_name, self._config.device, self._config.dtype)
