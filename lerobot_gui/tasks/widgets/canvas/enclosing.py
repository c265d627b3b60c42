"""Goals that go around shapes: a rubber band, a drawn box and a free lasso."""

import cmath
import itertools
import math
from typing import Any

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.canvas import shapes
from lerobot_gui.tasks.widgets.canvas.goals import CanvasGoal, drew
from lerobot_gui.tasks.widgets.canvas.scene import CLEARANCE, Scene
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import Press, State

# In CSS pixels.
GRAZE = 2  # by which a box may cut into a shape
LOOSE = 40  # by which a box may stand off, or by half the size of what it holds if that is more


class Band(CanvasGoal):
    """The expert's band covers the group and touches nothing else, so it suits either rule of selection."""

    bow = 6.0

    def __init__(self, rng: SceneRandom, scene: Scene, state: State) -> None:
        super().__init__(scene, state)
        self.group = sorted(scene.group)
        self.inner = shapes.bounds(self.boxes[at] for at in self.group)
        self.others = [each for at, each in enumerate(self.boxes) if at not in self.group]
        wishes = range(rng.between(10, 18), CLEARANCE, -1)
        self.margin = self.ratio * next(
            (each for each in wishes if scene.can_enclose(self.group, each)), CLEARANCE
        )
        self.corner = rng.pick([(0, 0)] * 5 + [(1, 0), (0, 1), (1, 1)])

    def met(self, model: dict[str, Any]) -> bool:
        return model["selected"] == self.group

    def start(self, state: State) -> Point:
        return self.inner.grown(self.margin).at(*self.corner)

    def end(self, state: State, pointer: Point, press: Press) -> Point | None:
        far = (float(at < middle) for at, middle in zip(press.point, self.inner.centre, strict=True))
        end = self.inner.grown(self.margin).at(*far)
        return end if self.paper.holds(press.point) and self.fits(shapes.spanned(press.point, end)) else None

    def fits(self, box: Rect) -> bool:
        graze = GRAZE * self.ratio
        return box.grown(graze).covers(self.inner) and not any(map(box.grown(-graze).overlaps, self.others))


class Box(Band):
    def met(self, model: dict[str, Any]) -> bool:
        return len(drawn := model["drawn"]) == 1 and self.fits(
            shapes.spanned(drawn[0]["start"], drawn[0]["end"])
        )

    def adds(self, model: dict[str, Any]) -> bool:
        return drew(model, self.first) and self.met(model)

    def fits(self, box: Rect) -> bool:
        loosest = self.inner.grown(max(LOOSE * self.ratio, min(self.inner[2:]) / 2))
        return super().fits(box) and loosest.covers(box)


class Lasso(Band):
    """How far round the expert has come is the angle that the trail has swept about the group."""

    def __init__(self, rng: SceneRandom, scene: Scene, state: State) -> None:
        super().__init__(rng, scene, state)
        self.curve = shapes.loop([self.boxes[at] for at in self.group], self.margin)
        corners = [complex(*each) for each in self.curve]
        self.middle, self.sense = sum(corners) / len(corners), rng.pick((1, -1))
        sides = list(itertools.pairwise([*corners, corners[0]]))
        stride = sum(abs(b - a) for a, b in sides) / 16
        points = [
            a + (b - a) * step / steps
            for a, b in sides
            for steps in [math.ceil(abs(b - a) / stride)]
            for step in range(steps)
        ]
        self.stops = self._thinned(points)
        self.first_stop = rng.pick(self.stops)

    def _thinned(self, points: list[complex]) -> list[complex]:
        """Leaves out those that are so near the last that the loop hardly changes."""
        kept = points[:1]
        for point, following in itertools.pairwise([*points[1:], points[0]]):
            if abs(following - kept[-1]) > 1.3 * self.margin:
                kept.append(point)
        return kept

    def start(self, state: State) -> Point:
        return self.first_stop.real, self.first_stop.imag

    def path(
        self, state: State, pointer: Point, press: Press, rng: np.random.Generator
    ) -> list[Action] | None:
        if not self.paper.holds(press.point) or shapes.distance(self.curve, press.point) > 2 * self.margin:
            return []
        trail = [complex(*each) for each in (press.point, *state["trail"][1:], pointer)]
        swept = sum(self._turn(a, b) for a, b in itertools.pairwise(trail))
        ahead = sorted((self._turn(trail[0], each) % math.tau, each.real, each.imag) for each in self.stops)
        return [Action(x, y, True) for angle, x, y in ahead if swept + 0.004 < angle < math.tau - 0.004]

    def _turn(self, start: complex, end: complex) -> float:
        return self.sense * cmath.phase((end - self.middle) * (start - self.middle).conjugate())
