"""The expert and the verifier of any resizing: an edge or a corner is dragged until measures are met."""

import math
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import DragGoal, Press, State
from lerobot_gui.tasks.widgets.resize_pane.layout import AXIS, Edge, Layout

SLACK = 2  # CSS px by which anything else may shift, as libraries round
CLOSE = 1.1  # CSS px from its aim at which the expert lets go


class Measure(NamedTuple):
    """What is asked of one side."""

    error: Callable[[Layout], float]
    """How far the side has yet to move, right or down, to where the expert puts it."""
    low: float
    high: float
    """The errors that are accepted."""


class Resize(DragGoal):
    bow = 5

    def __init__(
        self, start: Layout, pane: int, measures: Mapping[str, Measure], free: Collection[Edge], along: float
    ) -> None:
        """`free` are the edges that may move. `along` is where on its side the expert takes hold."""
        self.start, self.pane, self.measures, self.along = start, pane, measures, along
        self.sides = "".join(sorted(measures, key=lambda side: -AXIS[side]))
        self.free = {edge for each in free for edge in start.linked(*each)}
        if self.sides not in start.state["grips"][pane]:
            self.bow = 0  # a corner stands in for the edge

    def errors(self, layout: Layout) -> dict[str, float]:
        return {side: measure.error(layout) for side, measure in self.measures.items()}

    def reached(self, state: State) -> bool:
        layout = self.start.at(state)
        met = all(each.low <= each.error(layout) <= each.high for each in self.measures.values())
        return met and not self.spoiled(state)

    def spoiled(self, state: State) -> bool:
        before, now = self.start.settings(), self.start.at(state).settings()
        slack = SLACK * self.start.ratio
        return any(abs(now[edge] - before[edge]) > slack for edge in before if edge not in self.free)

    def handle(self, state: State) -> Rect | None:
        layout = self.start.at(state)
        grip, hold = layout.grip(self.pane, self.sides), layout.hold(self.pane, self.sides, self.along)
        if not (
            grip and hold and layout.whole.covers(hold) and layout.allows(self.pane, self.errors(layout))
        ):
            return None
        w, h = min(hold.x - grip.x, grip.right - hold.x), min(hold.y - grip.y, grip.bottom - hold.y)
        return Rect(hold.x - w, hold.y - h, 2 * w, 2 * h)

    def destination(self, state: State, pointer: Point, press: Press) -> Point:
        layout, before = self.start.at(state), self.start.at(press.state)
        errors, planned = self.errors(layout), self.errors(before)
        close = CLOSE * layout.ratio
        if self.reached(state) and all(abs(error) <= close for error in errors.values()):
            return pointer
        direct, corrected = list(press.point[:2]), list(pointer[:2])
        for side in self.measures:
            direct[AXIS[side]] += planned[side]
            corrected[AXIS[side]] += errors[side]
        if math.dist(direct, pointer[:2]) > 6 * layout.ratio:
            return direct
        stuck = self.spoiled(state) or (state["model"] == press.state["model"] and pointer != press.point)
        return pointer if stuck else corrected
