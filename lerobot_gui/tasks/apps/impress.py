"""Resizing and rotating the selected shape in LibreOffice Impress. Its own API says what was done."""

import cmath
import math
from pathlib import Path
from typing import Any

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.core.errors import InputError
from lerobot_gui.tasks import names
from lerobot_gui.tasks.apps.bridge import Office
from lerobot_gui.tasks.apps.sandbox import InApplication
from lerobot_gui.tasks.look import Box
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.slides import HANDLES, Resize, Rotate, SlideTask, locate
from lerobot_gui.tasks.task import Goal, PageState, Surface

UNIT = 20  # hundredths of a millimetre in a layout unit, which is about a pixel at 1920×1080
SLIDE = Box(0, 0, 28000 // UNIT, 15750 // UNIT)
ROUNDING = 1.5  # layout units or degrees
COLOURS = (0x729FCF, 0xFFB66C, 0xAFD095, 0xFFA6A6, 0xE0C2CD, 0xFFE994, 0xB4C7DC, 0xDDDDDD)
SETTINGS = {
    "Office.Impress/Misc/NewDoc": {"AutoPilot": "false"},
    "Office.Impress/Grid/Option": {"SnapToGrid": "false"},
    "Office.Impress/Snap/Object": {"Grid": "false", "PageMargin": "false", "SnapLine": "false"},
}


class Impress(Office):
    script = Path(__file__).with_name("uno_bridge.py")
    packages = "libreoffice-impress and python3-uno"
    settings = SETTINGS

    def open(self, layout: dict[str, Any]) -> None:
        self.clear()
        self._ask("open", layout)
        self.desktop.display.wait_until_still(most=8, quiet=0.7)

    def state(self) -> PageState:
        """The model is that of our own slides. `origin` and `scale` take its units to the screen."""
        answer = self._ask("state")
        (left, top, width, _), (x, y, across, _) = answer["window"], answer["view"]
        model = {}
        for name, shape in answer["shapes"].items():
            wide, tall, corner = (complex(*column) / UNIT for column in zip(*shape["frame"], strict=True))
            angle = -shape["angle"]
            centre = corner + complex(abs(wide), abs(tall)) / 2 * cmath.rect(1, math.radians(angle))
            model[name] = {"x": centre.real, "y": centre.imag, "w": abs(wide), "h": abs(tall), "angle": angle}
        zoom = width / across
        return {"model": model, "origin": (left - x * zoom, top - y * zoom), "scale": zoom * UNIT}

    def elements(self) -> list[dict[str, Any]]:
        state = self.state()
        corners = {
            name: [on_screen(state, locate(shape, place)) for place in (-1 - 1j, 1 + 1j)]
            for name, shape in state["model"].items()
        }
        return [
            {"role": "shape", "name": name, "box": [*map(round, a + b)]} for name, (a, b) in corners.items()
        ]


def on_screen(state: PageState, point: complex) -> tuple[float, float]:
    pixel = complex(*state["origin"]) + point * state["scale"]
    return pixel.real, pixel.imag


class ImpressTask(InApplication, SlideTask):
    """The shape is selected already, and for a rotation so is Impress's tool for that."""

    domain = "impress"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        if width < 1280 or height < 720:
            raise InputError(f"Impress's tasks need a screen of 1280×720 or more, not {width}×{height}.")
        self.layout = {"turning": isinstance(self, Rotate), "elements": [], "model": {}}
        for cell in rng.some(SLIDE.inset(40).grid(3, 2), rng.between(3, 5)):
            x, y, w, h = box = cell.inset(16).place(rng, rng.between(240, 340), rng.between(120, 220))
            name, kind = names.title(rng), rng.pick(("rectangle", "rectangle", "ellipse"))
            element = {
                "name": name,
                "kind": kind,
                "colour": rng.pick(COLOURS),
                "box": [UNIT * each for each in box],
            }
            self.layout["elements"].append(element)
            self.layout["model"][name] = {"x": x + w / 2, "y": y + h / 2, "w": w, "h": h, "angle": 0}
        self.layout["selected"] = rng.pick(list(self.layout["model"]))
        self.draw_goal(rng)

    @staticmethod
    def make_surface(width: int, height: int) -> Surface:
        return Impress(width, height)

    @property
    def kind(self) -> str:
        return "shape"

    def changed_at_all(self, state: PageState) -> bool:
        return self.changed(state["model"], self.element)

    def possible(self, goal: Goal) -> bool:
        return goal["element"] == self.layout["selected"] and super().possible(goal)

    def in_view(self, point: complex) -> bool:
        return SLIDE.overlaps(Box(round(point.real), round(point.imag), 1, 1))

    def changed(self, model: dict[str, Any], name: str, *besides: str) -> bool:
        before = self.layout["model"]
        return model.keys() != before.keys() or any(
            abs(value - model[each][field]) > ROUNDING
            for each, shape in before.items()
            for field, value in shape.items()
            if each != name or field not in besides
        )

    @property
    def scale(self) -> float:
        return self._scale

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        """It drags on to the goal from wherever the pointer is, and does not use Undo."""
        if self.verify(state) or self.spoiled(state["model"]):
            return []
        shape, pointer, self._scale = state["model"][self.element], state["pointer"], state["scale"]
        grab = on_screen(state, locate(shape, HANDLES[self.goal.get("handle", "top-right corner")]))
        state = state | {"spots": {self.element: on_screen(state, locate(shape, 0))}}
        start = pointer[:2] if pointer.down else grab
        return self.route(state, start, self.destination(state, grab), rng)[pointer.down :]


class ImpressResize(ImpressTask, Resize):
    category = "impress_resize"
    slack = ROUNDING


class ImpressRotate(ImpressTask, Rotate):
    category = "impress_rotate"
