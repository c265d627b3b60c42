"""The one dataset writer: episodes in, a LeRobotDataset out."""

import pickle
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import datasets
import numpy as np
from lerobot.datasets import LeRobotDataset
from lerobot.utils.constants import ACTION, OBS_STATE
from lerobot.utils.utils import SuppressProgressBars

from lerobot_gui.core.action import ACTION_NAMES, SCREEN_KEY
from lerobot_gui.core.episode import Episode
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import write_whole
from lerobot_gui.core.parallel import in_threads
from lerobot_gui.data.card import save_card
from lerobot_gui.data.stored_screen import StoredScreen

# LeRobot holds on to a little memory for each block of episode metadata, so blocks are few and large.
EPISODES_PER_METADATA_BLOCK = 100
REPO_ID = "local/dataset"
VIDEO_BACKEND = "pyav"  # unused; naming one spares the search for FFmpeg and its warning


def write_dataset(
    folder: Path, episodes: Iterable[Episode], *, size: tuple[int, int], fps: int, rest_steps: int, about: str
) -> None:
    """Writes episodes as they come, one in memory at a time. `about` is the card's description."""
    with DatasetWriter(folder, size=size, fps=fps, rest_steps=rest_steps) as writer:
        for episode in episodes:
            writer.add(episode)
        writer.finish(about)


class DatasetWriter:
    """Writes into a `folder` that `output.staged` gave.

    `rest_steps` says how the episodes end. `resume` goes on from the last `save`, and discards the rest.
    """

    def __init__(
        self, folder: Path, *, size: tuple[int, int], fps: int, rest_steps: int, resume: bool = False
    ) -> None:
        self._folder, self._size = folder, size
        self._saved, self._scratch = folder.with_name("saved"), folder.with_name("scratch")
        self._scratch.mkdir(parents=True, exist_ok=True)
        if resume and self._saved.exists():
            self._roll_back()
            self._reopen()
            return
        if resume:
            shutil.rmtree(folder, ignore_errors=True)
        self._dataset = create_dataset(folder, fps, _features(size, rest_steps))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        # Also after an error: LeRobot would otherwise do it at exit, and bring the discarded folder back.
        self._finalize()

    def __len__(self) -> int:
        return self._dataset.meta.total_episodes

    def announce(self, tasks: Iterable[str]) -> None:
        """Lists instructions ahead. LeRobot otherwise rewrites the whole list for each new one."""
        if unique := list(dict.fromkeys(tasks)):
            self._dataset.meta.save_episode_tasks(unique)

    def add(self, episode: Episode, copies: int = 1) -> None:
        # `add_frame` would decode each PNG and compress it again; `save_episode` takes them as they are.
        frames = list(episode.frames)
        firsts: dict[bytes, int] = {}
        for index, frame in enumerate(frames):
            firsts.setdefault(frame.screen, index)

        def prepare(index: int) -> StoredScreen:
            name = f"Frame {index} of episode {episode.source_id}"
            return StoredScreen(frames[index].screen, self._size, self._scratch / str(index), name)

        screens = dict(zip(firsts, in_threads(prepare, firsts.values()), strict=True))
        columns = {
            SCREEN_KEY: [screens[frame.screen] for frame in frames],
            OBS_STATE: [np.array(frame.state, dtype=np.float32) for frame in frames],
            ACTION: [np.array(frame.action, dtype=np.float32) for frame in frames],
            "task": [frame.task for frame in frames],
            "domain": [episode.domain] * len(frames),
            "category": [episode.category] * len(frames),
            "source_id": [episode.source_id] * len(frames),
            "frame_index": list(range(len(frames))),
            "timestamp": [index / self._dataset.fps for index in range(len(frames))],
            "size": len(frames),
        }
        if "answer" in self._dataset.features:  # a recording that 0.4.0 began has no such column
            columns["answer"] = [str(episode.answer)] * len(frames)
        with SuppressProgressBars():
            for _ in range(copies):
                self._dataset.save_episode(
                    dict.fromkeys(self._dataset.features) | columns | {"episode_index": len(self)}
                )

    def save(self) -> None:
        """Makes the episodes so far outlive a kill.

        LeRobot never returns to a finalised file of frames or episodes, so only those in `meta` need a copy.
        """
        self._finalize()
        files = [path for path in self._folder.rglob("*") if path.is_file()]
        meta = self._folder / "meta"
        copies = {
            path.relative_to(self._folder): path.read_bytes() if path.parent == meta else None
            for path in files
        }
        write_whole(self._saved, pickle.dumps(copies))
        self._reopen()

    def finish(self, about: str) -> None:
        self._finalize()
        if len(self) == 0:
            raise InputError("There are no episodes to write.")
        save_card(self._dataset, about)

    def _finalize(self) -> None:
        self._dataset.meta.finalize()
        self._dataset.finalize()

    def _roll_back(self) -> None:
        copies = pickle.loads(self._saved.read_bytes())
        for path in list(self._folder.rglob("*")):
            if path.is_file() and path.relative_to(self._folder) not in copies:
                path.unlink()
        for name, content in copies.items():
            if content is not None:
                (self._folder / name).write_bytes(content)

    def _reopen(self) -> None:
        with own_cache(self._scratch / "cache"):
            self._dataset = LeRobotDataset.resume(REPO_ID, self._folder, video_backend=VIDEO_BACKEND)


@contextmanager
def own_cache(folder: Path) -> Iterator[None]:
    """Opening a dataset caches a copy of its episode list. This keeps such copies out of the user's cache."""
    shutil.rmtree(folder, ignore_errors=True)
    usual, datasets.config.HF_DATASETS_CACHE = datasets.config.HF_DATASETS_CACHE, folder
    try:
        yield
    finally:
        datasets.config.HF_DATASETS_CACHE = usual


def create_dataset(folder: Path, fps: int, features: dict[str, dict[str, Any]]) -> LeRobotDataset:
    return LeRobotDataset.create(
        REPO_ID,
        fps,
        features,
        root=folder,
        robot_type="desktop",
        use_videos=False,
        video_backend=VIDEO_BACKEND,
        metadata_buffer_size=EPISODES_PER_METADATA_BLOCK,
    )


def pointer_features(rest_steps: int) -> dict[str, dict[str, Any]]:
    pointer = {"dtype": "float32", "shape": (3,), "names": list(ACTION_NAMES)}
    return {OBS_STATE: pointer, ACTION: pointer | {"info": {"rest_steps": rest_steps}}}


def _features(size: tuple[int, int], rest_steps: int) -> dict[str, dict[str, Any]]:
    label = {"dtype": "string", "shape": (1,), "names": None}
    return {
        # PNG, because video codecs smear small text.
        SCREEN_KEY: {
            "dtype": "image",
            "shape": (size[1], size[0], 3),
            "names": ["height", "width", "channels"],
        },
        **pointer_features(rest_steps),
        "domain": label,
        "category": label,
        "answer": label,
        "source_id": label | {"dtype": "int64"},
    }
