"""The lessons behind the rows of a training dataset, whether it is a cache or a plain one."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor

from lerobot_gui.dataset_contract import LESSON_KEY, cache_info_of
from lerobot_gui.errors import InputError
from lerobot_gui.policy.pointer.backbone import Backbone
from lerobot_gui.policy.pointer.lessons import Lesson, lessons_from, shown_in

CACHE_FORMAT = 2
FORMATS = (1, CACHE_FORMAT)
"""Format 1 has one more tensor in each lesson, which is not read."""


class CacheInfo(NamedTuple):
    """What a cache says of itself, in the `info` of its lesson column."""

    format: int
    fingerprint: str
    widths: tuple[int, int]


def lesson_file(root: Path, batch: int, number: int) -> Path:
    return root / "lessons" / f"{batch // 1000:03d}" / f"{batch:06d}-{number:02d}.safetensors"


class Syllabus:
    """A cached row is a lesson, ready made. A plain row stands for its episode, sensed there and then."""

    def __init__(self, meta: Any, backbone: Callable[[], Backbone]) -> None:
        self._root, self._backbone = Path(meta.root), backbone
        self.cache: CacheInfo | None = None
        if (info := cache_info_of(meta)) is None:
            from lerobot_gui.data.reader import DatasetReader

            self._reader = DatasetReader(str(meta.root))
        elif info.get("format") in FORMATS and info.keys() >= set(CacheInfo._fields):
            self.cache = CacheInfo(CACHE_FORMAT, info["fingerprint"], tuple(info["widths"]))
        else:
            raise InputError(f"{meta.root} is a cache with {info}. This version reads formats {FORMATS}.")

    def lessons(self, batch: Mapping[str, Tensor], device: torch.device) -> list[Lesson]:
        if self.cache:
            return [
                Lesson.load(lesson_file(self._root, *place), device).part(part)
                for *place, part in batch[LESSON_KEY].long().tolist()
            ]
        with torch.autocast(device.type, enabled=False):
            return [
                lesson
                for index in batch["episode_index"].flatten().tolist()
                for lesson in lessons_from(shown_in(self._reader.episode(index)), self._backbone())
            ]
