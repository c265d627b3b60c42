"""What the protocols on a dataset share."""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PIL import Image

from lerobot_gui.core.episode import Episode
from lerobot_gui.core.image import reading_image
from lerobot_gui.rollout import AgentLike
from lerobot_gui.scoring.baselines import Idle
from lerobot_gui.scoring.protocol import Attempt, Protocol, first_of_each

if TYPE_CHECKING:
    from lerobot_gui.core.dataset_reader import DatasetReader


@dataclass(frozen=True)
class Recorded(Protocol):
    root: str
    episodes: int | None = None
    """For each category. By default, all."""

    @cached_property
    def reader(self) -> "DatasetReader":
        from lerobot_gui.core.dataset_reader import DatasetReader

        return DatasetReader(str(self.root))

    def settings(self) -> dict[str, Any]:
        files = (self.reader.source.get(file) for file in ("meta/info.json", "meta/tasks.parquet"))
        checksum = zlib.crc32(b"".join(file.read_bytes() for file in files))
        return super().settings() | {"root": self.reader.source.label, "data_crc32": f"{checksum:08x}"}

    def stamp(self) -> str:
        return self.reader.stamp()

    def numbers(self) -> Sequence[int]:
        return (
            first_of_each(self.reader.categories(), self.episodes) if self.episodes else self.reader.indices
        )

    def play(self, number: int, agent: AgentLike) -> Attempt:
        with reading_image(f"A screenshot of episode {number} is not a readable image"):
            return self.play_episode(number, agent)

    def play_episode(self, number: int, agent: AgentLike) -> Attempt:
        raise NotImplementedError


def attempt_at(episode: Episode) -> Attempt:
    frames = list(episode.frames)
    reference = [frame.action for frame in frames]
    return Attempt(episode.source_id, episode.domain, episode.category, frames[0].task, reference=reference)


class View(Recorded):
    """Shows the episodes as they are, and scores nothing."""

    name, about, metrics = "view", "The dataset's episodes, as they are stored.", ()

    def expert(self) -> AgentLike:
        return Idle()

    def play_episode(self, number: int, agent: AgentLike) -> Attempt:
        attempt = attempt_at(episode := self.reader.episode(number))
        attempt.path, attempt.reference = attempt.reference, ()
        for frame in episode.frames:
            attempt.animation.add(Image.open(io.BytesIO(frame.screen)))
        return attempt
