"""Converts a screen video and a log of mouse events to a dataset."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from lerobot_gui.core.action import REST_STEPS
from lerobot_gui.core.episode import Episode
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import encode_png
from lerobot_gui.core.output import staged
from lerobot_gui.core.parallel import in_threads
from lerobot_gui.core.region import Region
from lerobot_gui.data.ducktrack import EVENTS, DuckTrack
from lerobot_gui.data.mouse_log import Line, episodes_of, read_log
from lerobot_gui.data.resample import Step, UnusableError, check_inside, make_episode, resample
from lerobot_gui.data.video import Video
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
    """Returns the card's description. `source` is a video, or a folder of them or of DuckTrack's folders."""
    with staged(root) as folder:
        plans = [_Plan(*pair, task, offset, region, fps) for pair in _pairs(source, events)]
        first, left_out = plans[0].video, [cause for plan in plans for cause in plan.left_out]
        if other := next((plan.video for plan in plans if plan.video.size != first.size), None):
            raise InputError(f"{other.file.name} and {first.file.name} differ in size. Convert them apart.")
        if not (total := sum(len(plan.episodes) for plan in plans)):
            raise InputError(f"No episode can be used. {left_out[0]}")
        for cause in left_out:
            logging.getLogger(__name__).warning("%s It is left out.", cause)
        about = (
            f"{total} demonstrations from {len(plans)} screen videos with mouse logs, at {fps} steps a "
            "second. Nothing has verified them, and the screenshots keep the videos' compression."
        ) + f" {len(left_out)} more used keys, the wheel or another button, and are left out." * bool(
            left_out
        )

        def episodes() -> Iterator[Episode]:
            shown = (each for plan in plans for each in plan.decode())
            for number, (instruction, steps, screens) in enumerate(tqdm(shown, total=total, unit="episode")):
                yield make_episode(instruction, steps, screens, number)

        write_dataset(folder, episodes(), size=first.size, fps=fps, rest_steps=REST_STEPS, about=about)
    return about


def _pairs(source: Path, events: Path | None) -> list[tuple[Path, Path]]:
    if not source.exists():
        raise InputError(f"There is no video or folder {source}.")
    if not source.is_dir():
        return [(source, events or _log_of(source))]
    if events:
        raise InputError(
            "--events goes with one video as --source. In a folder, each log has its video's name."
        )
    folders = [source, *(each for each in _files(source) if DuckTrack.holds_one(each))]
    if not (
        videos := [each for folder in folders for each in _files(folder) if each.suffix.lower() in VIDEOS]
    ):
        raise InputError(f"{source} holds no video: none ends in {', '.join(VIDEOS)}.")
    pairs = [(each, _log_of(each)) for each in videos]
    if len({log for _, log in pairs}) < len(pairs):
        raise InputError(f"Two videos in {source} would share one log. Give one of them as --source.")
    return pairs


def _files(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if each.name[0] != ".")


def _log_of(video: Path) -> Path:
    if DuckTrack.holds_one(video.parent):
        return video.with_name(EVENTS)
    logs = [each for each in _files(video.parent) if each.stem == video.stem and each.suffix.lower() in LOGS]
    if len(logs) != 1:
        raise InputError(
            f"{video.name} needs one log beside it, {video.stem}.csv or .jsonl; or pass --events."
        )
    return logs[0]


class _Plan:
    """One video's steps, worked out before any picture is decoded."""

    def __init__(
        self, video: Path, log: Path, task: str | None, offset: float, region: Sequence[int] | None, fps: int
    ) -> None:
        self.video = Video(video)
        if log.name == EVENTS and DuckTrack.holds_one(log.parent):
            saved = DuckTrack(log.parent)
            lines, offset, region = saved.lines(task), offset or saved.offset, region or saved.region
        else:
            lines = read_log(log)
        lines = [each._replace(event=each.event._replace(time=each.event.time - offset)) for each in lines]
        shown = Region(*region or (0, 0, *self.video.size))
        self._check(log, lines, shown)
        self.episodes: list[tuple[str, list[Step]]] = []
        self.left_out: list[str] = []
        for number, (instruction, events) in enumerate(episodes_of(lines, task), 1):
            name = f"Episode {number} of {log if log.name == EVENTS else log.name}"
            try:
                self.episodes.append(
                    (instruction, resample(events, self.video.times, fps, shown, self.video.size))
                )
            except UnusableError as error:
                self.left_out.append(f"{name}: {error}")
            except InputError as error:
                raise InputError(f"{name}: {error}") from error

    def _check(self, log: Path, lines: list[Line], region: Region) -> None:
        if not lines:
            raise InputError(f"{log} holds no events.")
        places = [abs(value) for each in lines for value in each.event[1:3]]
        if max(places) <= 1 and any(value % 1 for value in places):
            raise InputError(
                f"{lines[0].name}, and every other, has x and y that look like fractions, not pixels."
            )
        held, end = False, self.video.end
        for name, event, *_ in lines:
            try:
                if held or event.down:
                    if event.time > end + OVERRUN * held:
                        raise InputError(
                            f"It is at {event.time:g} s, and the video ends at {end:g} s. Times are in "
                            "seconds, and --offset is the log's time at the first frame."
                        )
                    check_inside(event, region)
            except InputError as error:
                raise InputError(f"{name}: {error}") from error
            held = event.down

    def decode(self) -> Iterator[tuple[str, list[Step], dict[float, bytes]]]:
        images = self.video.frames({at for _, steps in self.episodes for at, _ in steps})
        pictures = in_threads(lambda each: (each[0], encode_png(each[1])), images)
        screens: dict[float, bytes] = {}
        for task, steps in self.episodes:
            needed = {at for at, _ in steps}
            screens = {at: screen for at, screen in screens.items() if at >= min(needed)}
            while not needed <= screens.keys():
                if (picture := next(pictures, None)) is None:
                    raise InputError(f"{self.video.file} is damaged at {min(needed - screens.keys()):g} s.")
                screens[picture[0]] = picture[1]
            yield task, steps, screens
