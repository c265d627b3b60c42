"""Boxes and points, in the screenshot's pixels."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lerobot_gui.tasks.motion import Point

ROUGHNESS = 20
"""Px by which a planner's point may be off."""


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> tuple[float, float]:
        """The point at these shares of its width and height."""
        return self.x + across * self.w, self.y + down * self.h

    def grown(self, margin: float) -> "Rect":
        return Rect(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)

    def distance(self, point: Point) -> float:
        """0 inside."""
        x, y = point[:2]
        return math.hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))

    def holds(self, point: Point) -> bool:
        return self.distance(point) == 0

    def covers(self, other: "Rect") -> bool:
        return self.holds(other[:2]) and self.holds((other.right, other.bottom))

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )


def rough_point(rng: np.random.Generator, target: Rect | Point, rivals: Iterable[Rect] = ()) -> str:
    """As a planner gives it: up to 20 px from the target's centre, and nearer to it than to any rival."""
    box, others = target if isinstance(target, Rect) else Rect(target[0], target[1], 0, 0), list(rivals)
    for radius in (*rng.uniform(0, ROUGHNESS - 1, 20), 0):
        angle = rng.uniform(0, 2 * math.pi)
        x, y = (
            round(each) for each in np.add(box.centre, (radius * math.cos(angle), radius * math.sin(angle)))
        )
        if min(x, y) >= 0 and all(each.distance((x, y)) > 1.5 * box.distance((x, y)) + 1 for each in others):
            break
    return f"({x}, {y})"
