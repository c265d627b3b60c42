"""Rotating and resizing one of a slide's elements."""

import cmath
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks import names
from lerobot_gui.tasks.drag_task import PAGES, DragTask
from lerobot_gui.tasks.look import Box, draw_look, draw_window
from lerobot_gui.tasks.motion import Point, click, swing
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import Goal, PageState
from lerobot_gui.tasks.worded_task import Referrer
from lerobot_gui.tasks.wording import Phrase, phrase

DEGREES = 5
FRACTION = 0.05
ANGLES = (15, 20, 25, 30, 40, 45, 50, 60, 70, 75, 80, 90, 100, 110, 120, 135, 150, 180)
FACTORS = (0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 1.2, 1.25, 1.3, 1.4, 1.5, 1.6, 1.75, 2)
# Each handle's place on an element, from its centre, in half widths and half heights.
HANDLES = {
    "left edge": -1,
    "right edge": 1,
    "top edge": -1j,
    "bottom edge": 1j,
    "top-left corner": -1 - 1j,
    "top-right corner": 1 - 1j,
    "bottom-left corner": -1 + 1j,
    "bottom-right corner": 1 + 1j,
}
STALK = 28  # from an element's top edge to its rotation handle

Shape = dict[str, float]


def locate(shape: Shape, place: complex) -> complex:
    """Where one of `HANDLES`' places is on the page."""
    offset = complex(place.real * shape["w"], place.imag * shape["h"]) / 2
    return complex(shape["x"], shape["y"]) + offset * cmath.rect(1, math.radians(shape["angle"]))


def sides_moved_by(place: complex) -> list[str]:
    return [side for side, moves in (("w", place.real), ("h", place.imag)) if moves]


def within_a_half_turn(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


class SlideTask(DragTask):
    """The model gives each element its centre, size and angle. Most editors want it selected first."""

    domain = "slides"
    page = PAGES / "slides.html"
    named = ("element",)

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        look = draw_look(rng, width, height)
        window = draw_window(rng, look, left=rng.between(120, 200), right=rng.pick((0, 220, 260)), tall=True)
        stage: Box = window["content"].inset(rng.between(14, 30))
        w = min(stage.w, round(stage.h * rng.pick((16 / 9, 16 / 9, 1.6))))
        h = min(stage.h, round(w * 0.66))
        slide = Box(stage.x + (stage.w - w) // 2, stage.y + (stage.h - h) // 2, w, h)
        cells = slide.inset(8).grid(rng.between(2, 3) if w > 800 else 2, 2)
        elements, model = [], {}
        for cell in rng.some(cells, rng.between(3, len(cells))):
            kind = rng.pick(("title", "text box", "picture", "picture", "shape", "shape", "chart"))
            room = cell.cut("top", STALK)[1].inset(10)
            tallest = 0.55 if kind == "title" else 0.8
            box = room.place(
                rng,
                rng.between(max(120, 0.4 * room.w), 0.75 * room.w),
                rng.between(max(60, (tallest - 0.3) * room.h), max(70, tallest * room.h)),
            )
            name = names.title(rng)
            elements.append({"name": name, "kind": kind, "picture": rng.picture()})
            angle = rng.pick((-12, -6, 5, 10)) if rng.chance(0.12) else 0
            model[name] = {
                "x": box.x + box.w / 2,
                "y": box.y + box.h / 2,
                "w": box.w,
                "h": box.h,
                "angle": angle,
            }
        selected = rng.pick(list(model)) if rng.chance(0.75) else None
        self.layout = {
            "look": look,
            "window": window,
            "slide": slide,
            "elements": elements,
            "handles": {name: (place.real, place.imag) for name, place in HANDLES.items()},
            "stalk": STALK,
            "allHandles": rng.chance(0.35),
            "selected": selected,
            "thumbnails": [rng.picture() for _ in range(rng.between(2, 8))],
            "model": model,
        }
        if not (selected and rng.chance(0.5) and self.draw_goal(rng, element=selected)):
            self.draw_goal(rng)

    @property
    def element(self) -> str:
        return self.goal["element"]

    @property
    def kind(self) -> str:
        return next(each["kind"] for each in self.layout["elements"] if each["name"] == self.element)

    def words(self, rng: SceneRandom) -> dict[str, str]:
        style = rng.pick(
            ("{name}", "the {kind} {name}", 'the {kind} "{name}"', "the {name} {kind}", '"{name}"')
        )
        return self.goal | {"element": style.format(name=self.element, kind=self.kind)}

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        steps = super().solve(state, rng)
        if not steps or state["pointer"].down or self.spoiled(state["model"]):
            return steps
        if not self.in_view(complex(*state["spots"][self.handle]) / self.scale):  # dragged under a panel
            return click(state["spots"]["undo"])
        if not self.layout["allHandles"] and state["selected"] != self.element:
            return click(state["spots"][self.element]) + steps
        return steps

    def in_view(self, point: complex) -> bool:
        return (
            self.layout["window"]["content"]
            .inset(6)
            .overlaps(Box(round(point.real), round(point.imag), 1, 1))
        )


class Rotate(SlideTask):
    category = "rotate"
    angles: Sequence[int] = ANGLES
    verbs = ("rotate", "turn", "spin", "tilt")
    wording_folder = "rotate"

    def options(self) -> dict[str, list[str]]:
        return {
            "element": list(self.layout["model"]),
            "direction": ["clockwise", "counter-clockwise"],
            "degrees": [str(angle) for angle in self.angles],
        }

    def words(self, rng: SceneRandom) -> dict[str, str]:
        others = ("counter-clockwise", "counter-clockwise", "counterclockwise", "anticlockwise")
        return super().words(rng) | ({} if self.turn(self.goal) > 0 else {"direction": rng.pick(others)})

    def allow_any_amount(self) -> None:
        self.angles = range(3 * DEGREES, 181)

    def say(self, refer: Referrer) -> Phrase:
        direction = phrase("rotate.clockwise" if self.turn(self.goal) > 0 else "rotate.anticlockwise")
        turn: dict[str, str | Phrase] = {"direction": direction, "degrees": self.goal["degrees"]}
        if refer.pointed:
            return phrase("rotate.turn_from", point=refer.point(refer.press), **turn)
        return phrase("rotate.turn", element=refer.thing("element", self.kind), **turn)

    @staticmethod
    def turn(goal: Goal) -> float:
        return float(goal["degrees"]) * (1 if goal["direction"] == "clockwise" else -1)

    def possible(self, goal: Goal) -> bool:
        shape = self.layout["model"][goal["element"]]
        angles = shape["angle"] + np.linspace(0, self.turn(goal), 7)
        knob = -1j * (1 + 2 * STALK / shape["h"])
        return all(self.in_view(locate(shape | {"angle": angle}, knob)) for angle in angles)

    @property
    def handle(self) -> str:
        return f"{self.element}/rotate"

    def left_to_turn(self, model: dict[str, Any]) -> float:
        turned = model[self.element]["angle"] - self.layout["model"][self.element]["angle"]
        return within_a_half_turn(self.turn(self.goal) - turned)

    def destination(self, state: PageState, grab: Point) -> Point:
        centre = complex(*state["spots"][self.element])
        end = centre + (complex(*grab) - centre) * cmath.rect(
            1, math.radians(self.left_to_turn(state["model"]))
        )
        return end.real, end.imag

    def route(self, state: PageState, start: Point, end: Point, rng: np.random.Generator) -> list[Action]:
        centre = state["spots"][self.element]
        arm, goal = (complex(*point) - complex(*centre) for point in (start, end))
        degrees = math.degrees(cmath.phase(goal * arm.conjugate()))
        if abs(degrees) > 150 and degrees * self.turn(self.goal) < 0:  # a half turn goes the stated way
            degrees -= math.copysign(360, degrees)
        return swing(start, centre, degrees, rng)

    def spoiled(self, model: dict[str, Any]) -> bool:
        return self.changed(model, self.element, "angle")

    def reached(self, model: dict[str, Any]) -> bool:
        return not self.spoiled(model) and abs(self.left_to_turn(model)) <= DEGREES


class Resize(SlideTask):
    category = "resize"
    factors: Sequence[float] = FACTORS
    slack = 0.5  # by which the opposite handle may slide
    verbs = ("resize", "scale", "shrink", "enlarge", "stretch", "drag")
    wording_folder = "resize"

    def options(self) -> dict[str, list[str]]:
        return {
            "element": list(self.layout["model"]),
            "handle": list(HANDLES),
            "factor": list(map(str, self.factors)),
        }

    def words(self, rng: SceneRandom) -> dict[str, str]:
        place, factor = HANDLES[self.goal["handle"]], float(self.goal["factor"])
        return super().words(rng) | {
            "measure": "size" if place.real and place.imag else "width" if place.real else "height",
            "percent": f"{100 * factor:.0f}",
            "Verb": "Shrink" if factor < 1 else rng.pick(("Enlarge", "Stretch")),
        }

    def allow_any_amount(self) -> None:
        self.factors = [percent / 100 for percent in range(40, 201) if abs(percent - 100) >= 15]

    def say(self, refer: Referrer) -> Phrase:
        words, factor = self.words(refer.rng), float(self.goal["factor"])
        way = phrase(
            "resize.larger" if factor > 1 else "resize.smaller", percent=round(100 * abs(factor - 1))
        )
        handle = f"handle at {refer.point(refer.press)}" if refer.pointed else self.goal["handle"]
        parts: dict[str, str | Phrase] = {"element": refer.thing("element", self.kind), "handle": handle}
        parts["measure"] = words["measure"]
        if refer.rng.chance(0.25):
            return phrase("resize.change", change=way, **parts)
        if refer.rng.chance(0.5):
            return phrase("resize.to_percent", percent=words["percent"], **parts)
        return phrase("resize.by_factor", factor=f"{factor:g}", **parts)

    def corner(self, goal: Goal) -> complex:
        """Where the goal puts the handle."""
        shape, place = self.layout["model"][goal["element"]], HANDLES[goal["handle"]]
        return locate(shape, place * (2 * float(goal["factor"]) - 1))

    def possible(self, goal: Goal) -> bool:
        shape, place = self.layout["model"][goal["element"]], HANDLES[goal["handle"]]
        shortest = min(shape[side] for side in sides_moved_by(place))
        return shortest * float(goal["factor"]) >= 60 and self.in_view(self.corner(goal))

    @property
    def handle(self) -> str:
        return f"{self.element}/{self.goal['handle']}"

    def destination(self, state: PageState, grab: Point) -> Point:
        now = locate(state["model"][self.element], HANDLES[self.goal["handle"]])
        end = complex(*grab) + (self.corner(self.goal) - now) * self.scale
        return end.real, end.imag

    def spoiled(self, model: dict[str, Any]) -> bool:
        now, before = model[self.element], self.layout["model"][self.element]
        place = HANDLES[self.goal["handle"]]
        slid = abs(locate(now, -place) - locate(before, -place)) > self.slack
        return slid or self.changed(model, self.element, "x", "y", *sides_moved_by(place))

    def reached(self, model: dict[str, Any]) -> bool:
        now, before = model[self.element], self.layout["model"][self.element]
        place, factor = HANDLES[self.goal["handle"]], float(self.goal["factor"])
        return not self.spoiled(model) and all(
            abs(now[side] / (factor * before[side]) - 1) <= FRACTION for side in sides_moved_by(place)
        )
