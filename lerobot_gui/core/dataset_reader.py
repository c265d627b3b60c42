"""Reads a dataset back as episodes, one at a time, with its screenshots as they are stored."""

import io
import itertools
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
from datasets.exceptions import DatasetGenerationError
from lerobot.datasets import LeRobotDatasetMetadata
from lerobot.datasets.video_utils import decode_video_frames
from lerobot.utils.constants import ACTION, OBS_STATE
from PIL import Image

from lerobot_gui.core.action import Action
from lerobot_gui.core.dataset_schema import check_pointer_columns, rest_steps_of
from lerobot_gui.core.episode import TEST_SPLIT, UNKNOWN, Episode, Frame
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.gesture import is_drag, strokes
from lerobot_gui.core.image import encode_png, reading_image
from lerobot_gui.core.source import Source, read_json_object


class Summary(NamedTuple):
    length: int
    is_click: bool


class ColumnReader:
    """Of any dataset of pointer steps, with screenshots or without."""

    def __init__(self, name: str) -> None:
        self.source = Source(name, "dataset")
        info = self.source.get("meta/info.json")
        read_json_object(info)
        # With a file missing, LeRobot would look for the dataset on the Hub.
        files = [self.source.get(file) for file in ("meta/tasks.parquet", *self.source.files("meta"))]
        if not any(file.match("episodes/*/*.parquet") for file in files):
            raise InputError(f"{name} has no meta/episodes. Was it finalised?")
        with self._reading("meta"):
            self.meta = LeRobotDatasetMetadata("local/source", info.parents[1])
            self.indices = range(self.meta.total_episodes)
            if not self.indices:
                raise InputError(f"{name} has no episodes.")
            check_pointer_columns(self.meta)
            self.rest_steps = rest_steps_of(self.meta)

    @property
    def is_test_split(self) -> bool:
        card = self.source.find("README.md")
        return bool(card and TEST_SPLIT.strip().encode() in card.read_bytes())

    def stamp(self) -> str:
        return self.source.stamp("meta", "data", "videos")

    def column(self, name: str) -> Iterator[list[dict[str, Any]]]:
        for _, indices in itertools.groupby(self.indices, self.meta.get_data_file_path):
            yield from self._rows(list(indices), ["episode_index", "frame_index", name])

    def _rows(self, indices: list[int], columns: list[str] | None = None) -> list[list[dict[str, Any]]]:
        """The rows of each of some episodes that share a file."""
        file = self.meta.get_data_file_path(indices[0]).as_posix()
        episodes: dict[int, list[dict[str, Any]]] = {index: [] for index in indices}
        with self._reading(file):
            table = pq.read_table(
                self.source.get(file), columns=columns, filters=[("episode_index", "in", indices)]
            )
            for row in table.sort_by("frame_index").to_pylist():
                episodes[row["episode_index"]].append(row)
        for index, rows in episodes.items():
            if not rows or len(rows) != self.meta.episodes[index]["length"]:
                raise InputError(f"{file} of {self.source.name} lacks frames of episode {index}.")
        return list(episodes.values())

    @contextmanager
    def _reading(self, part: str) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except (pa.ArrowException, DatasetGenerationError, ValueError, KeyError, TypeError) as error:
            raise InputError(f"Cannot read {part} of {self.source.name}: {error!r}") from error


class DatasetReader(ColumnReader):
    """`LeRobotDataset` would first copy every screenshot into a cache, and give them back as tensors."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        if len(self.meta.camera_keys) != 1:
            raise InputError(f"{name} should have one image, not {self.meta.camera_keys}.")
        self._screen_key = self.meta.camera_keys[0]
        self.tasks: dict[int, str] = dict(
            zip(self.meta.tasks["task_index"], self.meta.tasks.index, strict=True)
        )
        if not 0 < self.meta.fps < math.inf:
            raise InputError(f"meta/info.json of {name} gives {self.meta.fps} frames a second.")
        (rows,) = self._rows([0])
        with self._reading("episode 0"):
            first = self._screen(0, rows[0])
        with reading_image(f"The first screenshot of {name} is not a readable image"):
            self.size = Image.open(io.BytesIO(first)).size

    def summaries(self) -> Iterator[Summary]:
        """Each episode's, without reading a screenshot."""
        for rows in self.column(ACTION):
            path = [Action.from_vector(row[ACTION]) for row in rows]
            yield Summary(len(rows), not any(map(is_drag, strokes(path))))

    def categories(self) -> list[str]:
        if "category" not in self.meta.features:
            return [UNKNOWN] * len(self.indices)
        return [rows[0]["category"] for rows in self.column("category")]

    def episode(self, index: int) -> Episode:
        (rows,) = self._rows([index])
        with self._reading(f"episode {index}"):
            frames = [
                Frame(
                    self._screen(index, row),
                    self.tasks[row["task_index"]],
                    Action.from_vector(row[OBS_STATE]),
                    Action.from_vector(row[ACTION]),
                )
                for row in rows
            ]
        first = rows[0]
        return Episode(
            frames,
            first.get("domain", UNKNOWN),
            first.get("category", UNKNOWN),
            first.get("source_id", index),
            first.get("answer", UNKNOWN),
        )

    def _screen(self, index: int, row: dict[str, Any]) -> bytes:
        if not self.meta.video_keys:
            return bytes(row[self._screen_key]["bytes"])
        video = self.source.get(self.meta.get_video_file_path(index, self._screen_key).as_posix())
        time = self.meta.episodes[index][f"videos/{self._screen_key}/from_timestamp"] + row["timestamp"]
        (pixels,) = decode_video_frames(video, [time], 0.5 / self.meta.fps, "pyav", return_uint8=True)
        return encode_png(Image.fromarray(pixels.permute(1, 2, 0).numpy()))
