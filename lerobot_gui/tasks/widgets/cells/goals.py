"""The expert and the verifier of a selection and of a fill."""

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.motion import Point, click
from lerobot_gui.tasks.widgets.cells.area import Area, Cell, box, selection
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import Goal, Press, State, glide

BOW = 10  # px


def begin(start: Point, end: Point, rng: np.random.Generator) -> list[Action]:
    return [Action(start[0], start[1], True), *glide(start, end, rng, BOW)]


def finish(pointer: Action, end: Point, rng: np.random.Generator) -> list[Action]:
    return glide(pointer, end, rng) or [pointer.released()]


def holds_handle(press: Press) -> bool:
    return bool(press.state["handle"]) and Rect(*press.state["handle"]).holds(press.point)


def ignores_click(state: State, area: Area) -> bool:
    """Whether this is one cell, which can be selected only after a click on another."""
    return area.first == area.last and state.get("anchor") == [*area.first] and selection(state) != area


class Select(Goal):
    """Exactly the cells from one corner to the other."""

    def __init__(self, state: State, start: Cell, end: Cell) -> None:
        self.cells, self.start, self.area = state["model"]["cells"], start, Area.between(start, end)

    def reached(self, state: State) -> bool:
        return selection(state) == self.area and not state.get("editing") and not self.spoiled(state)

    def spoiled(self, state: State) -> bool:
        return bool(state["model"]["cells"] != self.cells)

    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        if press is None:
            if state.get("editing"):
                return []
            if ignores_click(state, self.area):
                return click(box(state, (abs(self.area.top - 1), self.area.left)).centre)
            return begin(
                box(state, self.start).centre, box(state, self.area.opposite(self.start)).centre, rng
            )
        if holds_handle(press) and (selected := selection(press.state)):
            return finish(pointer, box(state, selected.last).centre, rng)  # where it fills nothing
        for corner in self.area.corners:
            if box(state, corner).holds(press.point):
                return finish(pointer, box(state, self.area.opposite(corner)).centre, rng)
        return [pointer.released()]


class Fill(Goal):
    """Copies of the source, which is one row or one column of cells, as far as `end`."""

    def __init__(self, state: State, source: Area, end: Cell) -> None:
        self.source, self.area = source, Area.between(source.first, end)
        self.select = Select(state, source.first, source.last)
        self.before = state["model"]["cells"]
        self.after = [list(row) for row in self.before]
        for row, column in self.area.cells:
            self.after[row][column] = self.before[min(row, source.bottom)][min(column, source.right)]

    def reached(self, state: State) -> bool:
        return state["model"]["cells"] == self.after and not state.get("editing")

    def spoiled(self, state: State) -> bool:
        cells = state["model"]["cells"]
        return np.shape(cells) != np.shape(self.before) or any(
            text not in allowed
            for rows in zip(cells, self.before, self.after, strict=True)
            for text, *allowed in zip(*rows, strict=True)
        )

    def _is_ready(self, state: State) -> bool:
        """Whether the source is selected, alone or with what a drag that fell short has filled."""
        selected, cells = selection(state), state["model"]["cells"]
        return bool(
            selected
            and state["handle"]
            and not state.get("editing")
            and selected.first == self.source.first
            and selected.holds(self.source.last)
            and self.area.holds(selected.last)
            and all(cells[row][column] == self.after[row][column] for row, column in selected.cells)
        )

    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        end = box(state, self.area.last).centre
        if press is None and self._is_ready(state):
            return begin(Rect(*state["handle"]).centre, end, rng)
        if press and self._is_ready(press.state) and holds_handle(press):
            return finish(pointer, end, rng)
        return self.select.solve(state, pointer, press, rng)
