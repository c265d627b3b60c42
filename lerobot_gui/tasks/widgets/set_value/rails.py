"""The paths on which handles move, in the screenshot's pixels. A share of 0 is the first stop, 1 the last."""

import math
from typing import NamedTuple

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.motion import Point, swing
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import NUDGE, State, glide
from lerobot_gui.tasks.widgets.set_value.form import Control

BOW = 5  # px
GRIP = 0.35  # of a handle's size, to each side of its centre: inside it even when it is round


class Line(NamedTuple):
    start: complex
    span: complex

    @property
    def length(self) -> float:
        return abs(self.span)

    def point(self, share: float) -> Point:
        at = self.start + share * self.span
        return at.real, at.imag

    def share(self, point: Point) -> float:
        return ((complex(*point[:2]) - self.start) / self.span).real

    def path(self, start: Point, share: float, rng: np.random.Generator) -> list[Action]:
        return glide(start, self.point(share), rng, BOW)


class Arc(NamedTuple):
    x: float
    y: float
    radius: float
    sweep: float

    @property
    def length(self) -> float:
        return self.radius * math.radians(self.sweep)

    def point(self, share: float) -> Point:
        angle = math.radians((share - 0.5) * self.sweep)
        return self.x + self.radius * math.sin(angle), self.y - self.radius * math.cos(angle)

    def share(self, point: Point) -> float:
        return 0.5 + math.degrees(math.atan2(point[0] - self.x, self.y - point[1])) / self.sweep

    def path(self, start: Point, share: float, rng: np.random.Generator) -> list[Action]:
        """Back onto the arc if need be, and then along it, never across the gap between its ends."""
        here = self.share(start)
        on_arc, back = self.point(here), []
        if math.dist(start[:2], on_arc) > self.radius / 4:
            back = glide(start, on_arc, rng)
        if abs(share - here) * self.length <= NUDGE:
            return glide(start, self.point(share), rng)
        turn = swing(on_arc, self[:2], (share - here) * self.sweep, rng)
        return [*back, *(step._replace(down=True) for step in turn[1:])]


def rail_of(state: State, index: int, control: Control) -> Line | Arc:
    shown = state["controls"][index]
    if control.kind == "dial":
        x, y, radius = shown["arc"]
        return Arc(x, y, radius, control.sweep)
    start, end = complex(*shown["line"][:2]), complex(*shown["line"][2:])
    return Line(start, end - start)


def handles_of(state: State, index: int, control: Control) -> list[Rect]:
    rail, reach = rail_of(state, index, control), GRIP * state["controls"][index]["grip"]
    centres = (rail.point(stop / control.scale.steps) for stop in state["model"][index])
    return [Rect(x, y, 0, 0).grown(reach) for x, y in centres]
