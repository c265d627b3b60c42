"""The expert and the verifier: one area is to be scrolled to within a span of offsets."""

import math
from collections.abc import Iterator

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import Goal, Press, State, glide

SLACK = 4  # px by which another scrollbar's content may have moved
PACE = (0.25, 0.45, 0.6)  # views that a step scrolls by, as the search gathers speed
OVERRUN = 5  # px that the pointer goes past an end


class Scroll(Goal):
    """To a place that the scrollbar itself shows, so the expert goes straight there."""

    def __init__(self, state: State, at: int, axis: int, span: tuple[float, float], aim: float) -> None:
        """`span` holds the offsets that are accepted, and `aim` is the expert's."""
        self.start, self.at, self.axis, self.span = state["model"], at, axis, span
        area = state["areas"][at]
        self.view, self.range = area["view"][2 + axis], area["range"]
        self.gear = area["range"] / area["travel"]  # px of content for each of the thumb
        self.aim = min(max(aim, 0), self.range)

    def offset(self, state: State) -> float:
        return float(state["model"][self.at][0])

    def reached(self, state: State) -> bool:
        return self.span[0] <= self.offset(state) <= self.span[1] and not self.spoiled(state)

    def spoiled(self, state: State) -> bool:
        moved = np.abs(np.subtract(state["model"], self.start))
        moved[self.at, 0] = 0
        return bool(moved.max() > SLACK)

    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        if press is None:
            start = self._thumb(state).centre
            return [Action(*start, True), *self.steps(start, self.offset(state), rng)]
        axis, offset = self.axis, self.offset(state)
        if not self._thumb(press.state).holds(press.point):
            back = glide(pointer, press.point, rng) if self.spoiled(state) else []
            return [*back, (back or [pointer])[-1].released()]
        here, moved = list(press.point), offset - self.offset(press.state)
        here[axis] += moved / self.gear
        ignored = not moved and abs(pointer[axis] - here[axis]) > 3 and 0 < offset < self.range
        if ignored or (self.reached(state) and self.settled(offset)):
            return [pointer.released()]
        if 0 < offset < self.range:  # past an end, the pointer has left the thumb behind
            here[axis] = pointer[axis]
        steps = self.steps(here, offset, rng)
        return [pointer.released()] if not steps or math.dist(steps[-1][:2], pointer[:2]) < 0.01 else steps

    def settled(self, offset: float) -> bool:
        return abs(offset - self.aim) <= max(1.5 * self.gear, 0.01 * self.range)

    def steps(self, start: Point, offset: float, rng: np.random.Generator) -> list[Action]:
        """From `start`, where the pointer holds the thumb at this offset."""
        end = self._pointer_at(start, offset, self.aim)
        overrun = OVERRUN * ((self.aim == self.range) - (self.aim == 0))
        end[self.axis] += overrun
        return glide(start, end, rng, bow=4)

    def _pointer_at(self, start: Point, offset: float, wanted: float) -> list[float]:
        """At least half a pixel away, as a scrollbar may count in whole ones."""
        point, move = list(start[:2]), (wanted - offset) / self.gear
        point[self.axis] += math.copysign(max(abs(move), 0.5), move)
        return point

    def _thumb(self, state: State) -> Rect:
        return Rect(*state["areas"][self.at]["thumb"])


class Search(Scroll):
    """To an entry. Until it shows, the expert keeps a pace that skips nothing, however far off it is."""

    def __init__(
        self, state: State, at: int, axis: int, span: tuple[float, float], aim: float, entry: int
    ) -> None:
        super().__init__(state, at, axis, span, aim)
        self.entry = state["areas"][at]["entries"][entry]

    def settled(self, offset: float) -> bool:
        return abs(offset - self.aim) <= max(1.5 * self.gear, self._ease())

    def foresight(self, state: State) -> int | None:
        return None if self._shows(self.offset(state)) else 2

    def _shows(self, offset: float) -> bool:
        return bool(self.entry[1] > offset and self.entry[0] < offset + self.view)

    def steps(self, start: Point, offset: float, rng: np.random.Generator) -> list[Action]:
        points = [self._pointer_at(start, offset, each) for each in self._offsets(offset)]
        return [Action(x, y, True) for x, y in points]

    def _ease(self) -> float:
        """How near to its aim is near enough."""
        return 0.4 * min(self.aim - self.span[0], self.span[1] - self.aim)

    def _offsets(self, offset: float) -> Iterator[float]:
        paces = iter(PACE)
        while left := self.aim - offset:
            step = next(paces, PACE[-1]) * self.view
            if self._shows(offset):
                step = min(step, 0.3 * self.view, max(0.55 * abs(left), self.gear), abs(left))
            offset = min(max(offset + math.copysign(step, left), 0), self.range)
            yield offset
            if abs(self.aim - offset) <= max(0.6 * self._ease(), 0.5 * self.gear):
                return
