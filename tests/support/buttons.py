"""A click task, written against the same interface as the package's own tasks."""

import os
from pathlib import Path

import psutil

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.task import Task


class Buttons(Task):
    category = "buttons"
    domain = "clicks"
    page = Path(__file__).with_name("buttons.html")
    labels = ("Save", "Open", "Quit")

    def __init__(self, rng, width, height):
        self.target = str(rng.choice(self.labels))
        self.instruction = f"Click {self.target}"
        self.layout = {
            "buttons": [
                {"label": label, "x": rng.uniform(0.05, 0.8) * width, "y": (0.1 + 0.3 * row) * height}
                for row, label in enumerate(self.labels)
            ],
            "hue": int(rng.integers(360)),
        }

    def solve(self, state, rng):
        x, y = state["centres"][self.target]
        return [Action(x, y, True), Action(x, y, False)]

    def verify(self, state):
        return state["clicked"] == [self.target]


class OnlySave(Buttons):
    """Its expert is right only by chance."""

    def solve(self, state, rng):
        x, y = state["centres"]["Save"]
        return [Action(x, y, True), Action(x, y, False)]


class Impossible(Buttons):
    def verify(self, state):
        return False


class CrashesOnce(Buttons):
    """Kills the browser that plays it, unless the file named in CRASHED exists."""

    def solve(self, state, rng):
        if not (marker := Path(os.environ["CRASHED"])).exists():
            marker.touch()
            for child in psutil.Process().children(recursive=True):
                if "chrom" in child.name():
                    child.kill()
        return super().solve(state, rng)
