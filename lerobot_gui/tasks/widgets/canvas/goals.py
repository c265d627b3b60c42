"""What all goals on a canvas share, and those that move, connect or draw between shapes."""

import itertools
import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.motion import Point, click
from lerobot_gui.tasks.widgets.canvas import shapes
from lerobot_gui.tasks.widgets.canvas.scene import Scene
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import Goal, Press, State, glide

# In CSS pixels.
UNMOVED = 1
HANDLES = 48  # how far those of a selection may reach beyond it
SLIP = 8  # by which a dragged shape may lag behind the pointer
TOUCHING = 6  # between a line's end and its shape


def boxes_of(state: State) -> list[Rect]:
    return [Rect(*each) for each in state["model"]["boxes"]]


class CanvasGoal(Goal):
    """One drag. The expert takes a wrong one back to where it began, which mostly leaves no trace."""

    bow = 14.0
    moves: int | None = None
    """The shape that may move."""

    def __init__(self, scene: Scene, state: State) -> None:
        self.scene, self.ratio, self.first = scene, scene.ratio, state["model"]
        self.boxes, self.paper = boxes_of(state), Rect(*state["paper"])

    @abstractmethod
    def met(self, model: dict[str, Any]) -> bool:
        """Whether what was asked for is there, whatever else has changed."""

    @abstractmethod
    def start(self, state: State) -> Point | None:
        """Where to press."""

    @abstractmethod
    def end(self, state: State, pointer: Point, press: Press) -> Point | None:
        """Where the pointer should be. None if this press cannot lead to the goal."""

    def reached(self, state: State) -> bool:
        return self.met(state["model"]) and not self.spoiled(state)

    def spoiled(self, state: State) -> bool:
        model = state["model"]
        added = any(model[key] != self.first[key] for key in ("links", "drawn"))
        return (
            self.disturbed(state) or model["tool"] != self.first["tool"] or (added and not self.adds(model))
        )

    def adds(self, model: dict[str, Any]) -> bool:
        """Whether the links and drawings are those asked for."""
        return False

    def disturbed(self, state: State) -> bool:
        for at, (now, before) in enumerate(zip(boxes_of(state), self.boxes, strict=True)):
            changes = np.abs(np.subtract(now, before))
            if changes[2 if at == self.moves else 0 :].max() > UNMOVED * self.ratio:
                return True
        return False

    def path(
        self, state: State, pointer: Point, press: Press, rng: np.random.Generator
    ) -> list[Action] | None:
        """The steps that are left with the button held."""
        end = self.end(state, pointer, press)
        return None if end is None else glide(pointer, end, rng, self.bow)

    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        if press is None:
            if (start := self.start(state)) is None:
                return []
            if state["selected"] not in ([], [self.moves]) and self._near_selection(state, start):
                return self._deselect(state)
            return [
                Action(start[0], start[1], True),
                *(self.path(state, start, Press(start, state), rng) or []),
            ]
        steps = None if self.disturbed(state) else self.path(state, pointer[:2], press, rng)
        if steps is None:
            return [*glide(pointer, press.point, rng), Action(press.point[0], press.point[1], False)]
        return steps or [pointer.released()]

    def _near_selection(self, state: State, point: Point) -> bool:
        """Whether a press there might drag the selection or one of its handles."""
        boxes = boxes_of(state)
        return shapes.bounds(boxes[at] for at in state["selected"]).distance(point) < HANDLES * self.ratio

    def _deselect(self, state: State) -> list[Action]:
        spots = (
            self.paper.at(*each) for each in itertools.product(np.linspace(0.05, 0.95, 7).tolist(), repeat=2)
        )
        free = [
            (min(box.distance(spot) for box in boxes_of(state)), spot)
            for spot in spots
            if not self._near_selection(state, spot)
        ]
        return click(max(free)[1]) if free and max(free)[0] > 14 * self.ratio else []


class Move(CanvasGoal):
    moves: int

    def __init__(
        self, scene: Scene, state: State, at: int, aim: Point, accepts: Callable[[Rect], bool]
    ) -> None:
        """`aim` is where the expert puts the shape's centre."""
        super().__init__(scene, state)
        self.moves, self.aim, self.accepts = at, aim, accepts

    def met(self, model: dict[str, Any]) -> bool:
        return self.accepts(Rect(*model["boxes"][self.moves]))

    def start(self, state: State) -> Point | None:
        others = boxes_of(state)
        box = others.pop(self.moves)
        for point in itertools.starmap(box.at, ((0.5, 0.5), (0.35, 0.6), (0.65, 0.6), (0.5, 0.3))):
            if self.paper.grown(-3).holds(point) and all(
                each.distance(point) > 3 * self.ratio for each in others
            ):
                return point
        return None

    def end(self, state: State, pointer: Point, press: Press) -> Point | None:
        before, now = (boxes_of(each)[self.moves] for each in (press.state, state))
        stuck = now == before and math.dist(pointer, press.point) > SLIP * self.ratio
        if stuck or not before.holds(press.point):
            return None
        expected = np.add(press.point, np.subtract(self.aim, before.centre)).tolist()
        if math.dist(pointer, expected) > SLIP * self.ratio:
            return expected
        error = np.subtract(self.aim, now.centre)
        if np.abs(error).max() <= self.ratio + 0.1:
            return pointer
        corrected = np.add(pointer, error).tolist()
        return corrected if math.dist(corrected, expected) <= SLIP * self.ratio else pointer


class Connect(CanvasGoal):
    def __init__(self, scene: Scene, state: State, source: int, target: int) -> None:
        super().__init__(scene, state)
        self.source, self.target = source, target

    def met(self, model: dict[str, Any]) -> bool:
        return sorted(model["links"]) == sorted([*self.first["links"], [self.source, self.target]])

    def adds(self, model: dict[str, Any]) -> bool:
        return self.met(model) and not model["drawn"]

    def start(self, state: State) -> Point:
        return Rect(*state["ports"][self.source]["output"]).centre

    def end(self, state: State, pointer: Point, press: Press) -> Point | None:
        if not Rect(*press.state["ports"][self.source]["output"]).holds(press.point):
            return None
        return Rect(*state["ports"][self.target]["input"]).centre


class Line(CanvasGoal):
    """Each end lies on its shape or touches it. Only an arrow has a direction."""

    bow = 4.0

    def __init__(self, scene: Scene, state: State, source: int, target: int) -> None:
        super().__init__(scene, state)
        self.pair = [source, target]
        self.orders = [self.pair] if scene.gesture == "arrow" else [self.pair, self.pair[::-1]]

    def met(self, model: dict[str, Any]) -> bool:
        return len(drawn := model["drawn"]) == 1 and any(
            self._is_on(a, drawn[0]["start"]) and self._is_on(b, drawn[0]["end"]) for a, b in self.orders
        )

    def adds(self, model: dict[str, Any]) -> bool:
        return drew(model, self.first) and self.met(model)

    def start(self, state: State) -> Point:
        return self.boxes[self.pair[0]].centre

    def end(self, state: State, pointer: Point, press: Press) -> Point | None:
        return next((self.boxes[b].centre for a, b in self.orders if self._is_on(a, press.point)), None)

    def _is_on(self, at: int, point: Sequence[float]) -> bool:
        return shapes.distance(self.scene.shapes[at].outline(self.boxes[at]), point) <= TOUCHING * self.ratio


def drew(model: dict[str, Any], first: dict[str, Any]) -> bool:
    """Whether all that was added is one drawing, with the tool that was active."""
    return [each["tool"] for each in model["drawn"]] == [first["tool"]] and model["links"] == first["links"]
