"""Splits a path into strokes, each from a press to its release."""

import itertools
import math
from collections.abc import Sequence
from typing import Protocol

from lerobot_gui.core.action import STILL, Action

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
