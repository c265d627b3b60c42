"""Pointer paths that move as a hand does."""

import math

import numpy as np

from lerobot_gui.action import Action

Point = tuple[float, float]


def drag(start: Point, end: Point, rng: np.random.Generator, max_bow: float) -> list[Action]:
    """Presses at `start` and releases at `end`, easing in and out along an arc at most `max_bow` px deep."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    distance = math.hypot(dx, dy)
    steps = min(21, round(6 + 0.7 * math.sqrt(distance)))
    bow = rng.uniform(-1, 1) * min(0.1, max_bow / max(distance, 1.0))
    path = []
    for step in range(steps):
        along = (1 - math.cos(math.pi * step / (steps - 1))) / 2
        aside = 4 * bow * along * (1 - along)
        x, y = start[0] + along * dx - aside * dy, start[1] + along * dy + aside * dx
        path.append(Action(x, y, step < steps - 1))
    return path
