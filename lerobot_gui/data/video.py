"""A screen video's frames, by their times and in their true colours."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import av
from PIL import Image

from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import check_size


class Video:
    """Its times are known before any picture is decoded. They are in seconds from the first frame."""

    def __init__(self, file: Path) -> None:
        self.file = file
        with self._open() as (container, stream):
            packets = (
                each for each in container.demux(stream) if each.pts is not None and not each.is_discard
            )
            if not (stamps := sorted((each.pts, each.duration or 0) for each in packets)):
                raise InputError(f"{file} has no frames with times.")
            self.size: tuple[int, int] = stream.width, stream.height
            self._first, self._base = stamps[0][0], stream.time_base
        check_size(*self.size)
        self.times, self.end = [self._time(pts) for pts, _ in stamps], self._time(sum(stamps[-1]))

    def frames(self, wanted: Collection[float]) -> Iterator[tuple[float, Image.Image]]:
        with self._open() as (container, stream):
            stream.thread_type = "AUTO"
            # PyAV's own conversion takes every video for BT.601. FFmpeg's filters read what it says it is.
            graph = av.filter.Graph()
            graph.link_nodes(graph.add_buffer(stream), graph.add("format", "rgb24"), graph.add("buffersink"))
            for in_turn, frame in zip(self.times, container.decode(stream), strict=False):
                # An AVI file has times for the order in which frames are stored, not that in which they show.
                if (time := in_turn if container.format.name == "avi" else self._time(frame.pts)) in wanted:
                    graph.vpush(frame)
                    yield time, graph.vpull().to_image()

    def _time(self, pts: int) -> float:
        return float((pts - self._first) * self._base)

    @contextmanager
    def _open(self) -> Iterator[tuple[Any, Any]]:
        try:
            # From a stream and with no protocol allowed, a playlist posing as a video can open nothing.
            with (
                self.file.open("rb") as file,
                av.open(file, "r", container_options={"protocol_whitelist": "none"}) as container,
            ):
                if not container.streams.video:
                    raise InputError(f"{self.file} holds no picture.")
                yield container, container.streams.video[0]
        except av.FFmpegError as error:
            raise InputError(f"Cannot read the video {self.file}: {error.strerror}.") from error
