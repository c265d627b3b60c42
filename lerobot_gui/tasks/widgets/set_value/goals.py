"""The verifier and the expert. Every request comes down to stops for the handles of one control."""

import math

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.widgets.goal import Goal, Press, State, glide
from lerobot_gui.tasks.widgets.set_value.form import Control
from lerobot_gui.tasks.widgets.set_value.rails import handles_of, rail_of
from lerobot_gui.tasks.widgets.set_value.requests import Request
from lerobot_gui.tasks.wording import Phrase

OVERSHOOT = 3  # px past an end that is asked for


class SetStops(Goal):
    def __init__(
        self, state: State, index: int, control: Control, request: Request, phrase: Phrase, pointed: Phrase
    ) -> None:
        self.start, self.index, self.control = state["model"], index, control
        self.targets, self.tolerance = request.targets, request.tolerance
        self.phrase, self.pointed = phrase, pointed

    def reached(self, state: State) -> bool:
        return not self._left(state) and not self.spoiled(state)

    def spoiled(self, state: State) -> bool:
        return any(
            stop != self.start[index][handle]
            for index, stops in enumerate(state["model"])
            for handle, stop in enumerate(stops)
            if index != self.index or handle not in self.targets
        )

    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        before = press.state if press else state
        handle, boxes = self._next(before), handles_of(before, self.index, self.control)
        if press is None:
            if handle is None:
                return []
            start = boxes[handle].centre
            rail = rail_of(state, self.index, self.control)
            return [Action(*start, True), *rail.path(start, self._aim(handle, rail.length), rng)]
        if handle is None or not boxes[handle].holds(press.point):
            return [*glide(pointer, press.point, rng), Action(press.point[0], press.point[1], False)]
        return self._steer(state, pointer, handle, rng) or [pointer.released()]

    def _left(self, state: State) -> list[int]:
        stops = state["model"][self.index]
        return [at for at, target in self.targets.items() if abs(stops[at] - target) > self.tolerance]

    def _next(self, state: State) -> int | None:
        """The handle to drag. None if the two of a range cover each other, so that a press may get either."""
        stops, left = state["model"][self.index], self._left(state)
        if len(stops) == 2:
            low, high = (each.centre for each in handles_of(state, self.index, self.control))
            if math.dist(low, high) < 0.7 * state["controls"][self.index]["grip"]:
                return None
            if len(left) == 2 and self.targets[0] > stops[1] - self.control.gap:
                return 1
        return left[0] if left else None

    def _aim(self, handle: int, length: float) -> float:
        share = round(self.targets[handle]) / self.control.scale.steps
        return share + OVERSHOOT / length * ((share == 1) - (share == 0))

    def _steer(self, state: State, pointer: Action, handle: int, rng: np.random.Generator) -> list[Action]:
        if handle not in self._left(state):
            return []
        rail, steps = rail_of(state, self.index, self.control), self.control.scale.steps
        here, aim = rail.share(pointer), self._aim(handle, rail.length)
        if abs(aim - here) > state["controls"][self.index]["grip"] / rail.length + 1 / steps:
            return rail.path(pointer, aim, rng)
        # A little short, and never by the same amount, or rounding to pixels could make it jump to and fro.
        error = round(self.targets[handle]) - state["model"][self.index][handle]
        return rail.path(pointer, here + (error - math.copysign(rng.uniform(0.1, 0.4), error)) / steps, rng)
