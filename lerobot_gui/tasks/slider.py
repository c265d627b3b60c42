"""The slider puzzle: drag a knob until the piece that follows it fills the gap in a picture."""

from pathlib import Path

import numpy as np

from lerobot_gui.action import Action
from lerobot_gui.tasks.motion import drag
from lerobot_gui.tasks.task import PageState, Task

TOLERANCE = 6  # px
INSTRUCTIONS = (
    "Drag the slider to complete the puzzle",
    "Slide the piece into the gap",
    "Move the slider until the piece fits the picture",
    "Solve the slider puzzle",
    "Drag the knob to the right so that the puzzle piece fills the hole",
    "Fit the missing piece into place with the slider",
)
TITLES = ("Daily puzzle", "Complete the picture", "Picture slide", "Find the gap", "Jigsaw break")
FONTS = ("sans-serif", "serif", "monospace")


class Slider(Task):
    category = "slider"
    domain = "puzzles"
    page = Path(__file__).parent / "pages/slider.html"

    def __init__(self, rng: np.random.Generator, width: int, height: int) -> None:
        # Lengths are in hundredths of the picture's width; the card around it is 110 by 98 at most.
        unit = min(width, height) * rng.uniform(0.40, 0.62) / 100
        if min(width, height) < 600:
            unit *= 1.35
        piece = round(unit * rng.uniform(12, 16))
        picture = (round(100 * unit), round(unit * rng.uniform(52, 62)))
        self.gap = round(rng.uniform(2 * piece, picture[0] - 1.4 * piece))
        self.instruction = str(rng.choice(INSTRUCTIONS))
        self.layout = {
            "unit": unit,
            "left": round(rng.uniform(0.02, 0.98) * (width - 110 * unit)),
            "top": round(rng.uniform(0.1, 0.98) * (height - 98 * unit)),
            "picture": picture,
            "piece": piece,
            "gap": (self.gap, round(rng.uniform(0.4 * piece, picture[1] - 1.2 * piece))),
            "title": str(rng.choice(TITLES)),
            "font": str(rng.choice(FONTS)),
            "dark": bool(rng.random() < 0.4),
            "hue": int(rng.integers(360)),
            "round": bool(rng.random() < 0.5),
            "pictureSeed": int(rng.integers(1, 2**31 - 1)),
        }

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        x, y = state["knob"]
        return drag((x, y), (x + self.gap - state["offset"], y), rng, max_bow=self.layout["piece"] / 4)

    def verify(self, state: PageState) -> bool:
        return abs(state["offset"] - self.gap) <= TOLERANCE
