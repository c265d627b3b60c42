"""What is asked of one widget: the words, the expert and the verifier.

A widget's `State` is what its adapter reports. Its `model` is the library's own data, and any change to that
counts as an act. The rest is geometry for the expert, in the screenshot's pixels.
"""

import math
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.motion import Point, drag
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.wording import Phrase

type State = dict[str, Any]

ARRIVED = 0.3  # px
NUDGE = 8  # px that one step may cover


class Press(NamedTuple):
    """Where the button went down, and the widget just before."""

    point: Point
    state: State


class Goal(ABC):
    phrase: Phrase
    """With names, as a person asks for it."""
    pointed: Phrase
    """The same, with rough points in place of the names of things in view."""

    @abstractmethod
    def reached(self, state: State) -> bool:
        """Whether it is done, with nothing else changed."""

    @abstractmethod
    def spoiled(self, state: State) -> bool:
        """Whether something has changed that was not asked for. Falling short or overshooting is not that."""

    @abstractmethod
    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        """The expert's steps until it looks again; none if only Undo can help. `press` is the one held."""

    def foresight(self, state: State) -> int | None:
        """How many of those steps can be told from the screen, if not all."""
        return None


class DragGoal(Goal):
    """One drag, steered by the widget's state: the expert moves, looks, corrects, and only then lets go."""

    bow: float = 12
    """Px by which the path may arc."""

    @abstractmethod
    def handle(self, state: State) -> Rect | None:
        """Where a press takes hold of the right thing. The expert presses at its centre."""

    @abstractmethod
    def destination(self, state: State, pointer: Point, press: Press) -> Point:
        """Where the pointer should be, by the widget as it is now. The expert lets go once it is there."""

    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        if press is None:
            if (handle := self.handle(state)) is None:
                return []
            start = handle.centre
            return [
                Action(*start, True),
                *glide(start, self.destination(state, start, Press(start, state)), rng, self.bow),
            ]
        if (handle := self.handle(press.state)) is None or not handle.holds(press.point):
            return [
                *glide(pointer, press.point, rng),
                Action(press.point[0], press.point[1], False),
            ]  # put it back
        return glide(pointer, self.destination(state, pointer[:2], press), rng) or [pointer.released()]


def glide(start: Point, end: Point, rng: np.random.Generator, bow: float = 0) -> list[Action]:
    """The steps after `start`, with the button held."""
    if (length := math.dist(start[:2], end[:2])) <= NUDGE:
        return [Action(end[0], end[1], True)] * (length > ARRIVED)
    return [step._replace(down=True) for step in drag(start[:2], end[:2], rng, bow)[1:]]
