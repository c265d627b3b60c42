"""Logs of mouse events, as CSV or JSON Lines."""

import csv
import io
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lerobot_gui.core.errors import InputError
from lerobot_gui.core.event import Event
from lerobot_gui.core.source import is_text, read_json_lines

COLUMNS = ("time", "x", "y", "button")
BUTTONS = dict.fromkeys(("1", "1.0", "1,0", "true", "down"), True) | dict.fromkeys(
    ("0", "0.0", "0,0", "false", "up"), False
)
DELIMITERS = ",;\t"  # as spreadsheets differ by country

type Cells = dict[str, str]


class Line(NamedTuple):
    name: str
    """Where it stands, for errors."""
    event: Event
    task: str
    episode: str
    """Either is empty if it is as before."""


def write_log(file: Path, events: Sequence[Event]) -> None:
    file.parent.mkdir(exist_ok=True)
    with file.open("w", newline="", encoding="utf-8") as stream:
        rows = [(f"{time:.4f}", x, y, int(down), other) for time, x, y, down, other in events]
        csv.writer(stream).writerows([(*COLUMNS, "other"), *rows])


def read_log(file: Path) -> list[Line]:
    rows = _json_rows(file) if file.suffix.lower() in (".jsonl", ".ndjson", ".json") else _csv_rows(file)
    named = [(name, {_clean(key).lower(): _clean(value) for key, value in row}) for name, row in rows]
    commas = any("," in cells.get("time", "") for _, cells in named)
    lines, last = [], Event(-math.inf, 0, 0, False)
    for name, cells in named:
        last = _event(name, cells, last, commas)
        lines.append(Line(name, last, cells.get("task", ""), cells.get("episode", "")))
    return lines


def episodes_of(lines: Iterable[Line], task: str | None) -> list[tuple[str, list[Event]]]:
    """Each one's instruction and events. A new value of `task` or of `episode` starts one."""
    episodes: list[tuple[str, list[Event]]] = []
    label, last = "", Event(-math.inf, 0, 0, False)
    for name, event, own_task, own_label in lines:
        instruction = own_task or (episodes[-1][0] if episodes else task)
        if not is_text(instruction):
            raise InputError(f"{name} has no instruction. Give the log a task column, or pass --task.")
        if not episodes or instruction != episodes[-1][0] or (own_label or label) != label:
            if last.down:
                raise InputError(f"{name} starts an episode while the button is down.")
            # A row that is itself the press needs a screenshot from before it.
            episodes.append((str(instruction), [last._replace(other="")] if episodes and event.down else []))
        episodes[-1][1].append(last := event)
        label = own_label or label
    return episodes


def _clean(value: Any) -> str:
    """pandas writes NaN for an empty cell."""
    return "" if value is None or value != value else " ".join(str(value).split())


def _json_rows(file: Path) -> Iterator[tuple[str, Iterable[tuple[Any, Any]]]]:
    for number, row in enumerate(read_json_lines(file), 1):
        if not isinstance(row, dict):
            raise InputError(f"Event {number} of {file.name} is not a JSON object on a line of its own.")
        yield f"Event {number} of {file.name}", row.items()


def _csv_rows(file: Path) -> Iterator[tuple[str, Iterable[tuple[Any, Any]]]]:
    try:
        lines = io.StringIO(file.read_bytes().decode("utf-8-sig"), newline="").readlines()
        above, delimiter, header = _header(file, lines)
        rows = csv.reader(lines[above + 1 :], delimiter=delimiter, strict=True)
        for row in rows:
            name = f"Line {above + 1 + rows.line_num} of {file.name}"
            if any(each.strip() for each in row[len(header) :]):
                raise InputError(f"{name} has more cells than the header.")
            if any(each.strip() for each in row):
                yield name, zip(header, row, strict=False)
    except (UnicodeError, csv.Error) as error:
        raise InputError(f"{file} is not a CSV file in UTF-8: {error}") from error


def _header(file: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """How many lines stand above it, its delimiter, and its names."""
    for above, line in enumerate(lines):
        for delimiter in DELIMITERS:
            names = [_clean(each).lower() for each in next(csv.reader([line], delimiter=delimiter), [])]
            if set(names) >= set(COLUMNS[:3]):
                return above, delimiter, names
    raise InputError(f"{file.name} has no header with the columns {', '.join(COLUMNS)}.")


def _event(name: str, cells: Cells, last: Event, commas: bool) -> Event:
    """With decimal `commas`, a point could only set off thousands, and is refused."""
    marks = str.maketrans(",.", ".,") if commas else {}
    try:
        time, x, y = numbers = [float(cells[column].translate(marks)) for column in COLUMNS[:3]]
        button = cells.get("button", "").lower()
        event = Event(time, x, y, BUTTONS[button] if button else last.down, cells.get("other", ""))
    except (KeyError, ValueError):
        numbers = [math.nan]
    if not all(map(math.isfinite, numbers)):
        raise InputError(
            f"{name} needs numbers as time, x and y, and 1, 0 or nothing as button: {str(cells)[:120]}."
        )
    if event.time < last.time:
        raise InputError(f"{name} is earlier than the event before it.")
    return event
