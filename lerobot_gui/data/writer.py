"""The one dataset writer: episodes in, a LeRobotDataset out."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from lerobot.datasets import LeRobotDataset
from lerobot.utils.constants import ACTION, OBS_STATE
from lerobot.utils.utils import SuppressProgressBars
from PIL import Image

from lerobot_gui.action import ACTION_NAMES, SCREEN_KEY
from lerobot_gui.data.card import save_card
from lerobot_gui.data.episode import Episode
from lerobot_gui.errors import InputError
from lerobot_gui.screen import reading_image, to_rgb

# LeRobot holds on to a little memory for each block of episode metadata, so blocks are few and large.
EPISODES_PER_METADATA_BLOCK = 100


def write_dataset(
    folder: Path, episodes: Iterable[Episode], *, size: tuple[int, int], fps: int, rest_steps: int, about: str
) -> None:
    """Writes episodes as they come, one in memory at a time, into a `folder` that `output.staged` gave.

    `rest_steps` says how the episodes end, and `about` is the card's description.
    """
    dataset = LeRobotDataset.create(
        "local/dataset",
        fps,
        _features(size, rest_steps),
        root=folder,
        robot_type="desktop",
        use_videos=False,
        video_backend="pyav",  # unused; naming one spares the search for FFmpeg and its warning
        metadata_buffer_size=EPISODES_PER_METADATA_BLOCK,
    )
    scratch = folder.with_name("frames")
    scratch.mkdir()
    try:
        with SuppressProgressBars():
            for episode in episodes:
                _save_episode(dataset, episode, size, scratch)
    finally:
        # Also after an error: LeRobot would otherwise do it at exit, and bring the discarded folder back.
        dataset.meta.finalize()
        dataset.finalize()
    if dataset.meta.total_episodes == 0:
        raise InputError("There are no episodes to write.")
    save_card(dataset, about)


def _features(size: tuple[int, int], rest_steps: int) -> dict[str, dict[str, Any]]:
    pointer = {"dtype": "float32", "shape": (3,), "names": list(ACTION_NAMES)}
    label = {"dtype": "string", "shape": (1,), "names": None}
    return {
        # PNG, because video codecs smear small text.
        SCREEN_KEY: {
            "dtype": "image",
            "shape": (size[1], size[0], 3),
            "names": ["height", "width", "channels"],
        },
        OBS_STATE: pointer,
        ACTION: pointer | {"info": {"rest_steps": rest_steps}},
        "domain": label,
        "category": label,
        "source_id": label | {"dtype": "int64"},
    }


def _save_episode(dataset: LeRobotDataset, episode: Episode, size: tuple[int, int], scratch: Path) -> None:
    # `add_frame` would decode each PNG and compress it again; `save_episode` takes the files as they are.
    columns: dict[str, Any] = {key: [] for key in ("task", *dataset.features)}
    for index, frame in enumerate(episode.frames):
        file = scratch / f"frame-{index:06d}.png"
        _save_png(frame.screen, file, size, f"Frame {index} of episode {episode.source_id}")
        row = {
            SCREEN_KEY: str(file),
            OBS_STATE: np.array(frame.state, dtype=np.float32),
            ACTION: np.array(frame.action, dtype=np.float32),
            "task": frame.task,
            "domain": episode.domain,
            "category": episode.category,
            "source_id": episode.source_id,
            "frame_index": index,
            "timestamp": index / dataset.fps,
        }
        for key, value in row.items():
            columns[key].append(value)
    dataset.save_episode(
        columns | {"size": len(columns["task"]), "episode_index": dataset.meta.total_episodes}
    )


def _save_png(encoded: bytes, file: Path, size: tuple[int, int], name: str) -> None:
    with reading_image(f"{name} is not a readable image"):
        image: Image.Image = Image.open(io.BytesIO(encoded))
        if image.size != size:
            raise InputError(
                f"{name} is {image.width}×{image.height}, but the dataset is {size[0]}×{size[1]}."
            )
        if as_it_is := (image.format, image.mode) == ("PNG", "RGB"):
            image.verify()
        else:
            image.load()
    if as_it_is:
        file.write_bytes(encoded)
    else:
        to_rgb(image).save(file)
