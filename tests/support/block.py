"""A drag whose parts are large enough for the tiny model, which sees the screen as 96×48 pixels."""

import math
from pathlib import Path

from lerobot_gui.tasks.motion import drag
from lerobot_gui.tasks.task import Task


class Block(Task):
    category = domain = "block"
    page = Path(__file__).with_name("block.html")

    def __init__(self, rng, width, height):
        start, goal = ([rng.uniform(x, x + 0.2) * width, rng.uniform(0.2, 0.8) * height] for x in (0.2, 0.55))
        self.instruction = "Drag the white block onto the black one"
        self.layout = {"start": start, "goal": goal, "hue": rng.between(0, 359)}

    def solve(self, state, rng):
        return drag(state["at"], self.layout["goal"], rng, max_bow=10)

    def verify(self, state):
        return math.dist(state["at"], self.layout["goal"]) <= 20
