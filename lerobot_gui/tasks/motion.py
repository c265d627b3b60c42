"""Pointer paths that move as a hand does."""

import cmath
import math
from collections.abc import Callable, Sequence

import numpy as np

from lerobot_gui.core.action import Action

Point = Sequence[float]


def click(point: Point) -> list[Action]:
    return [Action(point[0], point[1], True), Action(point[0], point[1], False)]


def drag(start: Point, end: Point, rng: np.random.Generator, max_bow: float) -> list[Action]:
    """Presses at `start` and releases at `end`, easing in and out along an arc at most `max_bow` px deep."""
    origin, move = complex(*start), complex(*end) - complex(*start)
    bow = rng.uniform(-1, 1) * min(0.1, max_bow / max(abs(move), 1.0))
    return _eased(lambda along: origin + move * complex(along, 4 * bow * along * (1 - along)), abs(move))


def swing(start: Point, centre: Point, degrees: float, rng: np.random.Generator) -> list[Action]:
    """Drags clockwise around `centre`, on a radius that swells or shrinks a little on the way."""
    pivot, arm, angle = complex(*centre), complex(*start) - complex(*centre), math.radians(degrees)
    swell = rng.uniform(-0.04, 0.1)
    return _eased(
        lambda along: pivot + arm * cmath.rect(1 + 4 * swell * along * (1 - along), angle * along),
        abs(arm * angle),
    )


def _eased(curve: Callable[[float], complex], length: float) -> list[Action]:
    steps = min(21, round(6 + 0.7 * math.sqrt(length)))
    points = (curve((1 - math.cos(math.pi * step / (steps - 1))) / 2) for step in range(steps))
    return [Action(point.real, point.imag, step < steps - 1) for step, point in enumerate(points)]
