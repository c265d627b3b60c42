"""Logs of mouse events, as CSV or JSON Lines."""

import csv
import io
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from lerobot_gui.core.errors import InputError
from lerobot_gui.core.event import Event
from lerobot_gui.core.source import is_text, read_json_lines

COLUMNS = ("time", "x", "y", "button")
BUTTONS = dict.fromkeys(("1", "1.0", "true", "down"), True) | dict.fromkeys(
    ("0", "0.0", "false", "up"), False
)


def write_log(file: Path, events: Sequence[Event]) -> None:
    file.parent.mkdir(exist_ok=True)
    with file.open("w", newline="", encoding="utf-8") as stream:
        rows = [(f"{time:.4f}", x, y, int(down), other) for time, x, y, down, other in events]
        csv.writer(stream).writerows([(*COLUMNS, "other"), *rows])


def read_log(file: Path, task: str | None, offset: float = 0) -> list[tuple[str, list[Event]]]:
    """Each episode's instruction and events. A new value of `task` or of `episode` starts one."""
    episodes: list[tuple[str, list[Event]]] = []
    label, last = "", Event(-math.inf, 0, 0, False)
    for name, row in _rows(file):
        cells = {
            str(key).strip().lower(): "" if value is None else " ".join(str(value).split())
            for key, value in row.items()
        }
        event = _event(name, cells, last, offset)
        instruction = cells.get("task") or (episodes[-1][0] if episodes else task)
        if not is_text(instruction):
            raise InputError(f"{name} has no instruction. Give the log a task column, or pass --task.")
        if not episodes or instruction != episodes[-1][0] or (cells.get("episode") or label) != label:
            if last.down:
                raise InputError(f"{name} starts an episode while the button is down.")
            # A row that is itself the press needs a screenshot from before it.
            episodes.append((str(instruction), [last] if episodes and event.down else []))
        episodes[-1][1].append(last := event)
        label = cells.get("episode") or label
    if not episodes:
        raise InputError(f"{file} holds no events.")
    return episodes


def _rows(file: Path) -> Iterator[tuple[str, dict[Any, Any]]]:
    if file.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        for number, row in enumerate(read_json_lines(file), 1):
            if not isinstance(row, dict):
                raise InputError(f"Event {number} of {file.name} is not a JSON object on a line of its own.")
            yield f"Event {number} of {file.name}", row
        return
    try:
        text = file.read_bytes().decode("utf-8-sig")
        delimiter = max(",;\t", key=text.partition("\n")[0].count)  # as spreadsheets differ by country
        rows = csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
        for row in rows:
            if None in row:
                raise InputError(f"Line {rows.line_num} of {file.name} has more cells than the header.")
            if any(value and value.strip() for value in row.values()):
                yield f"Line {rows.line_num} of {file.name}", row
    except (UnicodeError, csv.Error) as error:
        raise InputError(f"{file} is not a CSV file in UTF-8: {error}") from error


def _event(name: str, cells: dict[str, str], last: Event, offset: float) -> Event:
    try:
        time, x, y = numbers = [float(cells[column]) for column in COLUMNS[:3]]
        button = cells.get("button", "").lower()
        event = Event(time - offset, x, y, BUTTONS[button] if button else last.down, cells.get("other", ""))
    except (KeyError, ValueError):
        numbers = [math.nan]
    if not all(map(math.isfinite, numbers)):
        raise InputError(
            f"{name} needs numbers as time, x and y, and 1, 0 or nothing as button: {str(cells)[:120]}."
        )
    if event.time < last.time:
        raise InputError(f"{name} is earlier than the event before it.")
    return event
