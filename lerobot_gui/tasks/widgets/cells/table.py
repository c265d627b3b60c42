"""A table of figures with headings and row labels, laid out in a grid that fits its panel."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import Any

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.cells.area import Area, Cell
from lerobot_gui.tasks.widgets.widget import Panel

PADDING = 17  # px of a column that its text cannot use
MARGIN = 8  # px kept for borders, and for a handle on the last cell
NARROW = 280  # px, below which a panel gets small type and short names
MOST_ROWS, MOST_COLUMNS = 24, 14


def text_width(text: str, font_size: int) -> int:
    """Px of a column that holds it in most fonts. The adapters report the texts that it did not hold."""
    ems = sum(1 if each >= "\u3000" or each in "MWmw%" else 0.72 if each.isupper() else 0.62 for each in text)
    return round(ems * font_size) + PADDING


def draw_format(rng: SceneRandom, narrow: bool) -> tuple[int, Callable[[int], str]]:
    """How many digits a column's numbers have, and how they are written."""
    if narrow:
        return 3, str
    currency, prefix = rng.pick("$$€£"), rng.word().upper()[:2]
    formats: list[tuple[int, Callable[[int], str]]] = [
        *[(rng.between(2, 5), str)] * 3,
        (rng.between(4, 6), lambda number: f"{number:,}"),
        (rng.between(3, 5), lambda number: f"{number / 100:.2f}"),
        (rng.between(3, 5), lambda number: f"{currency}{number:,}"),
        (4, lambda number: f"{currency}{number / 100:.2f}"),
        (3, lambda number: f"{number / 10:.1f}%"),
        (3, lambda number: f"{'-' * (number % 3 == 0)}{number / 10:.1f}"),
        (4, lambda number: f"{prefix}-{number}"),
    ]
    return rng.pick(formats)


def draw_numbers(rng: SceneRandom, digits: int, count: int) -> list[int]:
    """Many differ from another by one digit."""
    numbers: list[int] = []
    for _ in range(count):
        if numbers and rng.chance(0.35):
            numbers.append(int(labels.twin(rng, str(rng.pick(numbers)), ()).split()[0]))
        else:
            numbers.append(rng.between(10 ** (digits - 1), 10**digits - 1))
    return rng.some(numbers, count)


def draw_names(rng: SceneRandom, count: int, longest: int) -> list[str]:
    """Unrelated names or a numbered series. At times, one of them stands twice."""
    stem, start = rng.word().title(), rng.pick((1, 1, rng.between(2, 40), rng.between(2008, 2024)))
    names = [f"{stem} {start + at}" for at in range(count)]
    if len(names[-1]) > longest or rng.chance(0.75):
        names = labels.labels(rng, count, longest)
    if count > 3 and rng.chance(0.25):
        one, other = rng.some(range(min(count, 7)), 2)
        names[one] = names[other]
    return names


class Table:
    data: Area
    """Where the figures are: right of the labels, and below the headings."""
    labels: dict[int, str]
    """By row."""
    headings: dict[int, str]
    """By column."""
    gaps: dict[Cell, Area]
    """Empty cells that wait to be filled, by the cell that they follow."""

    def __init__(self, rng: SceneRandom, panel: Panel) -> None:
        self._rng, self._narrow = rng, panel.width < NARROW
        self._font_size = 11 if self._narrow else panel.font_size - rng.between(0, 2)
        row_height = max(23, self._font_size + rng.between(9, 12 if panel.height < 300 else 20))
        self.lettered = rng.chance(0.55) or panel.implementation.toolkit == "calc"
        self.numbered = self.lettered or rng.chance(0.1 if self._narrow else 0.5)
        gutter = self.numbered * (22 if self._narrow else rng.between(32, 50))
        room = min(MOST_ROWS, (panel.height - MARGIN) // row_height - 1)
        top = self.lettered * (1 + (room > 9 and rng.chance(0.25)) * rng.between(1, 2))
        count = rng.between(max(min(5, room - top), (room - top) * 0.6), room - top)

        self.cells: list[list[str]] = [[] for _ in range(room if self.lettered else count)]
        self._columns: list[dict[str, str | int]] = []
        self._free, self._rows = panel.width - MARGIN - gutter, range(top, top + count)
        self._draw_columns()
        self._draw_gaps()
        self.spec: dict[str, Any] = {
            "cells": self.cells,
            "columns": self._columns,
            "headingRow": top - 1 if self.lettered else None,
            "gutter": gutter,
            "rowHeight": row_height,
            "fontSize": self._font_size,
            "selection": self._draw_selection(),
            "fill": rng.chance(0.95 if self.lettered else 0.7),
        }

    def text(self, cell: Cell) -> str:
        return self.cells[cell[0]][cell[1]]

    @property
    def grid(self) -> Area:
        return Area(0, 0, len(self.cells) - 1, len(self.cells[0]) - 1)

    def _width(self, texts: list[str]) -> int:
        return max(text_width(each, self._font_size) for each in texts)

    def _add(self, heading: str, texts: list[str], width: int, align: str = "left") -> None:
        column = dict(zip(self._rows, texts, strict=False)) | {self._rows[0] - 1: heading}
        for at, row in enumerate(self.cells):
            row.append(column.get(at, ""))
        title = ascii_uppercase[len(self._columns)] if self.lettered else heading
        self._columns.append({"title": title, "width": width, "align": align})
        self._free -= width

    def _draw_columns(self) -> None:
        rng, count, free = self._rng, len(self._rows), self._free
        if self.lettered and free > 500 and rng.chance(0.2):
            self._add("", [], rng.between(30, 70))
        names = draw_names(rng, count, 5 if self._narrow else rng.between(8, min(22, max(8, free // 36))))
        self.labels = dict(zip(self._rows, names, strict=True))
        corner = rng.pick(("", *[labels.label(rng, 4 if self._narrow else 8)] * 3))
        self._add(corner, names, min(self._width([corner, *names]), round(free * 0.38)))

        left, self.headings = len(self._columns), {}
        shared = draw_format(rng, self._narrow) if rng.chance(0.5) else None
        align, slack = rng.pick(("right", "right", "center", "left")), rng.between(0, min(24, free // 30))
        headings = draw_names(rng, 10, 4 if self._narrow else 6 if free < 400 else rng.between(7, 12))
        if rng.chance(0.15):
            year = rng.between(1995, 2026)
            headings = [str(year + at) for at in range(10)]
        for heading in headings[: rng.between(4, 10)]:
            digits, write = shared or draw_format(rng, self._narrow)
            texts = [write(each) for each in draw_numbers(rng, digits, count)]
            width = self._width([heading, *texts]) + slack
            if len(self.headings) < 2:
                width = min(width, self._free // (2 - len(self.headings)))
            if width > self._free:
                break
            self.headings[len(self._columns)] = heading
            self._add(heading, texts, width, align)
        self.data = Area(self._rows[0], left, self._rows[-1], len(self._columns) - 1)
        for _ in range(rng.between(0, 2)):
            column, (one, other) = rng.pick(self.data.columns), rng.some(self._rows, 2)
            self.cells[one][column] = self.cells[other][column]

        blank = rng.between(56, 100)
        while self.lettered and self._free >= blank and len(self._columns) < MOST_COLUMNS:
            self._add("", [], blank)
        spare = min(self._free // len(self._columns), rng.pick((0, 60, 60)))
        for each in self._columns:
            each["width"] = int(each["width"]) + spare

    def _draw_gaps(self) -> None:
        rng, data, self.gaps = self._rng, self.data, {}
        for _ in range(rng.pick((0, 0, 1, 1, 2))):
            if rng.chance(0.7):
                row, column = rng.pick((data.top, rng.pick(data.rows[:-2]))), rng.pick(data.columns)
                gap = Area(row + 1, column, data.bottom, column)
            else:
                row, column = rng.pick(data.rows), rng.pick(data.columns[:-1][:2])
                gap = Area(row, column + 1, row, data.right)
            self.gaps[row, column] = gap
            for row, column in gap.cells:
                self.cells[row][column] = ""

    def _draw_selection(self) -> Area | None:
        rng = self._rng
        cell = rng.pick([*self.gaps] if self.gaps and rng.chance(0.5) else self.data.cells)
        one = Area.between(cell, cell)
        return rng.pick(
            (None, None, Area(0, 0, 0, 0), one, one, one, one, Area.between(cell, rng.pick(self.grid.cells)))
        )
