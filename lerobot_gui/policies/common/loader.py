"""The data path of a policy that trains on samples, and not on the rows that LeRobot's loader gives.

That loader stacks rows of one shape, and samples differ in every size. So they are read in the preprocessor.
"""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
from lerobot.lerobot_types import TransitionKey
from lerobot.processor import ProcessorStep, make_default_pre_post_processors
from lerobot.processor.factory import load_pretrained_policy_processors
from lerobot.utils.constants import OBS_STATE

from lerobot_gui.core.dataset_schema import CACHE_KEY, SAMPLES_KEY, sample_file
from lerobot_gui.core.episode import Episode

if TYPE_CHECKING:
    from lerobot_gui.core.dataset_reader import DatasetReader


class SampleLoader(ProcessorStep):
    """A cache's row names a sample. A plain dataset's row stands for its episode, which is encoded now."""

    def __init__(self, config: Any = None) -> None:
        self._config = config
        self._dataset = getattr(config, "_runtime_dataset_meta", None)  # LeRobot's `make_policy` sets it

    @abstractmethod
    def _read(self, file: Path, part: int, device: torch.device) -> Any: ...

    @abstractmethod
    def _encode(self, episode: Episode) -> Iterable[Any]: ...

    def __call__(self, transition: dict[Any, Any]) -> dict[Any, Any]:
        episodes = (transition.get(TransitionKey.COMPLEMENTARY_DATA) or {}).get("episode_index")
        if self._dataset is None or episodes is None:  # the policy is acting
            return transition
        observation = transition[TransitionKey.OBSERVATION]
        if CACHE_KEY in observation:
            root, device = Path(self._dataset.root), observation[OBS_STATE].device
            samples = [
                self._read(sample_file(root, job, number), part, device)
                for job, number, part in observation[CACHE_KEY].long().tolist()
            ]
        else:
            indices = episodes.flatten().tolist()
            samples = [sample for index in indices for sample in self._encode(self._reader.episode(index))]
        return transition | {TransitionKey.OBSERVATION: observation | {SAMPLES_KEY: samples}}

    def transform_features(self, features: Any) -> Any:
        return features

    @cached_property
    def _reader(self) -> "DatasetReader":
        from lerobot_gui.core.dataset_reader import DatasetReader

        return DatasetReader(str(self._dataset and self._dataset.root))

    @classmethod
    def processors(cls, config: Any, dataset_stats: Any = None) -> tuple[Any, Any]:
        """The pipelines that are saved with a checkpoint, with this step last before the policy."""
        config.validate_features()
        return cls._added_to(config, *make_default_pre_post_processors(config))

    @classmethod
    def saved_processors(
        cls, config: Any, pretrained_path: str | Path, dataset_stats: Any, dataset_meta: Any, **files: Any
    ) -> tuple[Any, Any]:
        files["trust_remote_code"] = config.trust_remote_code
        return cls._added_to(config, *load_pretrained_policy_processors(pretrained_path, **files))

    @classmethod
    def _added_to(cls, config: Any, preprocessor: Any, postprocessor: Any) -> tuple[Any, Any]:
        """A saved step names no dataset, so it gives way to one for the dataset of this run."""
        preprocessor.steps = [
            *(step for step in preprocessor.steps if not isinstance(step, cls)),
            cls(config),
        ]
        return preprocessor, postprocessor
