"""Picture puzzles on a page of our own: a piece that follows a slider, a disc that it turns, a free piece."""

import math
from typing import Any

from lerobot_gui.tasks.drag_task import PAGES, DragTask
from lerobot_gui.tasks.look import Box, draw_look, draw_window
from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState
from lerobot_gui.tasks.worded_task import Referrer
from lerobot_gui.tasks.wording import Phrase, phrase

PIXELS = 6
DEGREES = 8
TITLES = ("Daily puzzle", "Complete the picture", "Picture break", "Put it right", "One more puzzle")


class Puzzle(DragTask):
    """The model is how far the handle has been moved, `x` and `y`; the layout has the `solution`."""

    domain = "puzzles"
    page = PAGES / "puzzle.html"
    bow = 12

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        look = draw_look(rng, width, height)
        window = draw_window(rng, look)
        room: Box = window["content"].inset(8)
        w = rng.between(340, min(660, 1.6 * (room.h - 130)))
        picture = (w, rng.between(0.52 * w, 0.62 * w))
        piece = rng.between(0.12 * w, 0.16 * w)
        self.layout = {
            "look": look,
            "window": window,
            "kind": self.category,
            "card": room.place(rng, w + 36, picture[1] + 128),
            "size": picture,
            "piece": piece,
            "travel": w - piece,
            "title": rng.pick(TITLES),
            "picture": rng.picture(),
            "gallery": [rng.picture() for _ in range(rng.between(0, 10))],
            "model": {"x": 0, "y": 0},
        }
        self.draw_puzzle(rng, *picture, piece)
        self.draw_goal(rng)

    def draw_puzzle(self, rng: SceneRandom, w: int, h: int, piece: int) -> None:
        """Sets the solution, and where the piece starts."""
        self.layout["start"] = (0, rng.between(0.4 * piece, h - 1.2 * piece))
        self.layout["solution"] = (rng.between(2 * piece, w - 1.6 * piece), 0)

    def options(self) -> dict[str, list[str]]:
        return {}

    def say(self, refer: Referrer) -> Phrase:
        if refer.pointed:
            return phrase(f"{self.wording_folder}.solve_from", point=refer.point(refer.press))
        return phrase(f"{self.wording_folder}.solve")

    @property
    def handle(self) -> str:
        return "handle"

    def left_to_move(self, model: dict[str, Any]) -> tuple[float, float]:
        """In screen pixels."""
        x, y = self.layout["solution"]
        return (x - model["x"]) * self.scale, (y - model["y"]) * self.scale

    def destination(self, state: PageState, grab: Point) -> Point:
        dx, dy = self.left_to_move(state["model"])
        return grab[0] + dx, grab[1] + dy

    def spoiled(self, model: dict[str, Any]) -> bool:
        return False

    def reached(self, model: dict[str, Any]) -> bool:
        return math.hypot(*self.left_to_move(model)) <= PIXELS


class Slider(Puzzle):
    category = "slider"
    verbs = ("slide", "slider", "knob")
    wording_folder = "slider"


class RotatePuzzle(Puzzle):
    """The slider's whole travel turns the disc once, clockwise."""

    category = "rotate_puzzle"
    verbs = ("rotate", "turn", "upright", "spin")
    wording_folder = "rotate_puzzle"

    def draw_puzzle(self, rng: SceneRandom, w: int, h: int, piece: int) -> None:
        self.layout["solution"] = (rng.between(0.1 * (w - piece), 0.9 * (w - piece)), 0)

    def reached(self, model: dict[str, Any]) -> bool:
        return 360 * abs(self.layout["solution"][0] - model["x"]) / self.layout["travel"] <= DEGREES


class DragPiece(Puzzle):
    category = "drag_piece"
    bow = 40
    verbs = ("drag", "move", "drop", "put", "place")
    wording_folder = "drag_piece"

    def draw_puzzle(self, rng: SceneRandom, w: int, h: int, piece: int) -> None:
        room = Box(0, 0, w, h).inset(round(0.35 * piece))
        gap = start = room.place(rng, piece, piece)
        while math.dist(gap, start) < 1.9 * piece:
            start = room.place(rng, piece, piece)
        self.layout["start"] = start[:2]
        self.layout["solution"] = (gap.x - start.x, gap.y - start.y)
