"""The simplest drag: its parts are large enough for a model that sees the screen at a low resolution."""

import math

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.drag_task import PAGES
from lerobot_gui.tasks.motion import drag
from lerobot_gui.tasks.paths import TOLERANCE
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState, Task


class Block(Task):
    category = domain = "block"
    page = PAGES / "block.html"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        start, goal = ([rng.uniform(x, x + 0.2) * width, rng.uniform(0.2, 0.8) * height] for x in (0.2, 0.55))
        self.instruction = "Drag the white block onto the black one"
        self.layout = {"start": start, "goal": goal, "hue": rng.between(0, 359)}

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        return drag(state["at"], self.layout["goal"], rng, max_bow=10)

    def verify(self, state: PageState) -> bool:
        return math.dist(state["at"], self.layout["goal"]) <= TOLERANCE
