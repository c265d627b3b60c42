"""Blocks of cells, their addresses, and where they are on the screen."""

from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import State

type Cell = tuple[int, int]
"""Row and column."""


class Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def between(cls, one: Cell, other: Cell) -> "Area":
        (top, bottom), (left, right) = (sorted(ends) for ends in zip(one, other, strict=True))
        return cls(top, left, bottom, right)

    @property
    def first(self) -> Cell:
        return self.top, self.left

    @property
    def last(self) -> Cell:
        return self.bottom, self.right

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    @property
    def cells(self) -> list[Cell]:
        return list(product(self.rows, self.columns))

    @property
    def corners(self) -> list[Cell]:
        return list(product((self.top, self.bottom), (self.left, self.right)))

    def opposite(self, corner: Cell) -> Cell:
        return self.top + self.bottom - corner[0], self.left + self.right - corner[1]

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns


def address(cell: Cell) -> str:
    return f"{ascii_uppercase[cell[1]]}{cell[0] + 1}"


def box(state: State, cell: Cell) -> Rect:
    row, column = Rect(*state["rows"][cell[0]]), Rect(*state["columns"][cell[1]])
    return Rect(column.x, row.y, column.w, row.h)


def selection(state: State) -> Area | None:
    selected = state["model"]["selection"]
    return Area(*selected) if selected else None
