"""Converts a screen video and a log of mouse events to a dataset."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import av
from tqdm import tqdm

from lerobot_gui.core.action import REST_STEPS
from lerobot_gui.core.episode import Episode
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import check_size, encode_png
from lerobot_gui.core.output import staged
from lerobot_gui.core.parallel import in_threads
from lerobot_gui.core.region import Region
from lerobot_gui.data.mouse_log import read_log
from lerobot_gui.data.resample import UNUSUAL, Step, make_episode, resample
from lerobot_gui.data.writer import write_dataset

VIDEOS = (".mkv", ".mp4", ".mov", ".webm", ".flv", ".ts", ".avi")
LOGS = (".csv", ".jsonl", ".ndjson")
OVERRUN = 2.0  # s by which a release may follow the video's end


def convert_recording(
    source: Path,
    root: Path,
    fps: int,
    events: Path | None = None,
    task: str | None = None,
    offset: float = 0,
    region: Sequence[int] | None = None,
) -> str:
    """Returns the card's description. `source` is a video, or a folder of videos with logs of their names."""
    with staged(root) as folder:
        plans = [_Plan(*pair, task, offset, region, fps) for pair in _pairs(source, events)]
        if other := next((plan for plan in plans if plan.size != plans[0].size), None):
            raise InputError(
                f"{other.video.name} and {plans[0].video.name} differ in size. Convert them apart."
            )
        total = sum(len(plan.episodes) for plan in plans)
        about = (
            f"{total} demonstrations from {len(plans)} screen videos with mouse logs, at {fps} steps a "
            "second. Nothing has verified them, and the screenshots keep the videos' compression."
        )

        def episodes() -> Iterator[Episode]:
            shown = (each for plan in plans for each in plan.decode())
            for number, (instruction, steps, screens) in enumerate(tqdm(shown, total=total, unit="episode")):
                yield make_episode(instruction, steps, screens, number)

        write_dataset(folder, episodes(), size=plans[0].size, fps=fps, rest_steps=REST_STEPS, about=about)
    return about


def _pairs(source: Path, events: Path | None) -> list[tuple[Path, Path]]:
    if source.is_dir() and events:
        raise InputError(
            "--events goes with one video as --source. In a folder, each log has its video's name."
        )
    if not source.exists():
        raise InputError(f"There is no video or folder {source}.")
    files = sorted(
        each for each in (source if source.is_dir() else source.parent).iterdir() if each.name[0] != "."
    )
    videos = [each for each in files if each.suffix.lower() in VIDEOS] if source.is_dir() else [source]
    if not videos:
        raise InputError(f"{source} holds no video: none ends in {', '.join(VIDEOS)}.")
    pairs = []
    for video in videos:
        logs = (
            [events]
            if events
            else [each for each in files if each.stem == video.stem and each.suffix.lower() in LOGS]
        )
        if len(logs) != 1:
            raise InputError(
                f"{video.name} needs one log beside it, {video.stem}.csv or .jsonl; or pass --events."
            )
        pairs.append((video, logs[0]))
    return pairs


class _Plan:
    """One video's steps, worked out from its frames' times before any picture is decoded."""

    def __init__(
        self, video: Path, log: Path, task: str | None, offset: float, region: Sequence[int] | None, fps: int
    ) -> None:
        self.video = video
        with self._open() as (container, stream):
            self.size = stream.width, stream.height
            check_size(*self.size)
            packets = (
                each for each in container.demux(stream) if each.pts is not None and not each.is_discard
            )
            stamps = sorted((each.pts, each.duration or 0) for each in packets)
            if not stamps:
                raise InputError(f"{video} has no frames with times.")
            self._first, self._base = stamps[0][0], stream.time_base
        times, end = [self._time(pts) for pts, _ in stamps], self._time(sum(stamps[-1]))
        shown = Region(*region or (0, 0, *self.size))
        self.episodes: list[tuple[str, list[Step]]] = []
        for instruction, events in read_log(log, task, offset):
            try:
                if (last := max((each.time for each in events if each.down), default=0)) > end + OVERRUN:
                    raise InputError(
                        f"It goes on to {last:g} s, and the video ends at {end:g} s. Times are in "
                        "seconds, and --offset is the log's time at the first frame."
                    )
                self.episodes.append((instruction, resample(events, times, fps, shown, self.size)))
            except InputError as error:
                raise InputError(f"Episode {len(self.episodes) + 1} of {log.name}: {error}") from error
            if any(each.other for each in events):
                logging.getLogger(__name__).warning(
                    "Episode %d of %s: %s", len(self.episodes), log.name, UNUSUAL
                )

    def decode(self) -> Iterator[tuple[str, list[Step], dict[float, bytes]]]:
        wanted = {at for _, steps in self.episodes for at, _ in steps}
        with self._open() as (container, stream):
            stream.thread_type = "AUTO"
            frames = (each for each in container.decode(stream) if self._time(each.pts) in wanted)
            images = ((self._time(each.pts), each.to_image()) for each in frames)
            pictures = in_threads(lambda each: (each[0], encode_png(each[1])), images)
            screens: dict[float, bytes] = {}
            for task, steps in self.episodes:
                needed = {at for at, _ in steps}
                screens = {at: screen for at, screen in screens.items() if at >= min(needed)}
                while not needed <= screens.keys():
                    if (picture := next(pictures, None)) is None:
                        raise InputError(f"{self.video} is damaged at {min(needed - screens.keys()):g} s.")
                    screens[picture[0]] = picture[1]
                yield task, steps, screens

    def _time(self, pts: int) -> float:
        return float((pts - self._first) * self._base)

    @contextmanager
    def _open(self) -> Iterator[tuple[Any, Any]]:
        try:
            # From a stream and with no protocol allowed, a playlist posing as a video can open nothing.
            with (
                self.video.open("rb") as file,
                av.open(file, "r", options={"protocol_whitelist": "none"}) as container,
            ):
                if not container.streams.video:
                    raise InputError(f"{self.video} holds no picture.")
                yield container, container.streams.video[0]
        except av.FFmpegError as error:
            raise InputError(f"Cannot read the video {self.video}: {error.strerror}.") from error
