"""A recording's folder as DuckTrack saves it. AgentNet's tool is derived from it, and saves the same."""

import itertools
import math
from pathlib import Path
from typing import Any

from lerobot_gui.core.errors import InputError, check_range
from lerobot_gui.core.event import Event
from lerobot_gui.core.region import Region
from lerobot_gui.core.source import is_text, read_json_lines, read_json_object
from lerobot_gui.data.mouse_log import Line

EVENTS, METADATA = "events.jsonl", "metadata.json"
OTHERS = {"scroll": "scroll", "press": "key", "pause": "pause", "resume": "pause"}
STOPPING = 1.5  # s before the video stops, within which a click or a key is what stopped it


class DuckTrack:
    def __init__(self, folder: Path) -> None:
        self._folder, about = folder, read_json_object(folder / METADATA)
        try:
            timings = about.get("obs_record_state_timings", {})
            self.offset = float(
                about.get("video_start_timestamp") or timings["OBS_WEBSOCKET_OUTPUT_STARTED"][0]
            )
            check_range("Its start", self.offset, 0, 2**53)
            self._stop = float(timings.get("OBS_WEBSOCKET_OUTPUT_STOPPING", [math.inf])[-1])
            self.region = Region(0, 0, int(about["screen_width"]), int(about["screen_height"]))
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise InputError(
                f"{folder / METADATA} lacks the screen's size or the video's start: {error!r}"
            ) from error

    @staticmethod
    def holds_one(folder: Path) -> bool:
        return all((folder / name).is_file() for name in (EVENTS, METADATA))

    def instruction(self) -> str:
        named, described = self._folder / "task_name.json", self._folder / "README.md"
        text = read_json_object(named).get("task_name") if named.is_file() else None
        try:
            text = text or (described.is_file() and described.read_text("utf-8-sig"))
        except UnicodeError as error:
            raise InputError(f"{described} is not UTF-8. Save it so, or pass --task.") from error
        if not is_text(text):
            raise InputError(f"{self._folder} has neither a task's name nor a description. Pass --task.")
        return " ".join(str(text).split())

    def lines(self, task: str | None) -> list[Line]:
        """On the recorder's clock, without the keys or the two clicks that stopped it."""
        task, lines, last = task or self.instruction(), list[Line](), Event(0, 0, 0, False)
        for number, row in enumerate(read_json_lines(self._folder / EVENTS), 1):
            name = f"Event {number} of {self._folder.name}/{EVENTS}"
            try:
                event = _event(row, last)
            except (LookupError, TypeError, ValueError) as error:
                raise InputError(f"{name} is not one of DuckTrack's: {error!r}") from error
            if event:
                lines.append(Line(name, last := event, task, ""))
        lines.sort(key=lambda each: each.event.time)  # the mouse and the keyboard are heard by two threads
        return lines[: self._end([each.event for each in lines])]

    def _end(self, events: list[Event]) -> int:
        late = [at for at, each in enumerate(events) if each.time > self._stop - STOPPING]
        if keys := [at for at in late if events[at].other == "key"]:
            return keys[0]
        pairs = enumerate(itertools.pairwise([Event(0, 0, 0, False), *events]))
        presses = [at for at, (a, b) in pairs if b.down > a.down or b.other.endswith(" down")]
        return presses[-2:][0] if presses and presses[-1] in late else len(events)


def _event(row: dict[str, Any], last: Event) -> Event | None:
    time, kind = float(row["time_stamp"]), row["action"]
    if kind == "release":  # of a key, which may be the one that started the recorder
        return None
    x, y = (float(row[axis]) for axis in "xy") if kind in ("move", "click", "scroll") else last[1:3]
    if not all(map(math.isfinite, (time, x, y))):
        raise ValueError("not a finite number")
    if kind != "click":
        return Event(time, x, y, last.down, "" if kind == "move" else OTHERS[kind])
    if row["button"] == "left":
        return Event(time, x, y, bool(row["pressed"]))
    return Event(time, x, y, last.down, f"{row['button']} {'down' if row['pressed'] else 'up'}")
