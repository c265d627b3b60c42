"""A wrong step in a demonstration, so that the data holds the expert's recovery from it."""

import cmath

import numpy as np

from lerobot_gui.core.action import Action

MISS = (10, 160)  # px, on a screen 1080 px high


class Perturbation:
    """Spoils one of a plan's `steps`: the grab misses, the pointer veers, or it veers and lets go."""

    def __init__(self, rng: np.random.Generator, steps: int, screen_height: int) -> None:
        self._countdown = 0 if rng.random() < 0.25 else int(rng.integers(max(steps, 1)))
        self._lets_go = self._countdown > 0 and rng.random() < 0.4
        distance = np.exp(rng.uniform(*np.log(MISS))) * screen_height / 1080
        self._miss = cmath.rect(distance, rng.uniform(0, 2 * np.pi))

    def __call__(self, action: Action) -> Action:
        self._countdown -= 1
        if self._countdown != -1:
            return action
        return Action(
            action.x + self._miss.real, action.y + self._miss.imag, action.down and not self._lets_go
        )
