"""Splits a path into strokes, each from a press to its release."""

import itertools
import math
from collections.abc import Sequence
from typing import Protocol

from lerobot_gui.core.action import NO_ACTION, STILL, Action

type Stroke = Sequence[Action]
"""The last of a path may still be held."""

DRAWING_STROKES = 3
"""A path with this many drags is one drawing."""


class HasButton(Protocol):
    @property
    def down(self) -> bool: ...


def spans(path: Sequence[HasButton]) -> list[slice]:
    """Where each stroke is among actions or mouse events."""
    runs = (list(run) for down, run in itertools.groupby(range(len(path)), lambda at: path[at].down) if down)
    return [slice(run[0], min(run[-1] + 2, len(path))) for run in runs]


def strokes(path: Sequence[Action]) -> list[Stroke]:
    return [path[span] for span in spans(path)]


def distance(a: Sequence[float], b: Sequence[float]) -> float:
    return math.dist(a[:2], b[:2])


def reach(stroke: Stroke) -> float:
    """How far it gets from its press."""
    return max(distance(step, stroke[0]) for step in stroke)


def is_drag(stroke: Stroke) -> bool:
    return reach(stroke) > STILL


class ClickCounter:
    """Counts a press as the next click of a double or triple one if it follows a click at once, on the spot.

    It goes by steps and not by the clock, so a slow policy clicks as a fast one does.
    """

    def __init__(self) -> None:
        self._recent: list[Action] = []
        self._count, self._press = 0, NO_ACTION

    def observe(self, action: Action) -> int:
        """The number of the click that this step is part of, or was last made."""
        recent = self._recent = [*self._recent[-2:], action]
        if action.down and not (len(recent) > 1 and recent[-2].down):
            again = len(recent) == 3 and recent[0].down and not is_drag([self._press, *recent])
            self._count, self._press = self._count % 3 + 1 if again else 1, action
        return self._count
