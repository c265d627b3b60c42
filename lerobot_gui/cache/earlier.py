"""An earlier cache as a source of a new one. Its samples are taken over as they are."""

import os
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from lerobot_gui.core.dataset_reader import ColumnReader
from lerobot_gui.core.dataset_schema import CACHE_KEY, sample_file
from lerobot_gui.core.source import Source

type Files = Callable[[int], Path]
"""From a sample's number in its job."""


class Written(NamedTuple):
    """Of one sample."""

    episode: int
    rows: int


class CachedEpisodes(NamedTuple):
    source: Source
    samples: list[tuple[str, Written]]

    def write(self, file: Files) -> list[Written]:
        for number, (name, _) in enumerate(self.samples):
            (target := file(number)).parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)
            stored = self.source.get(name).resolve()
            try:
                os.link(stored, target)
            except OSError:  # it is on another disk, or someone else's
                shutil.copyfile(stored, target)
        return [written for _, written in self.samples]


def cached_episodes(reader: ColumnReader) -> Iterator[CachedEpisodes]:
    for rows in reader.column(CACHE_KEY):
        parts = Counter(sample_file(Path(), *row[CACHE_KEY][:2]).as_posix() for row in rows)
        yield CachedEpisodes(reader.source, [(name, Written(0, count)) for name, count in parts.items()])
