"""The pointer action, its names in a dataset, and the rule that says when a policy has finished."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

ACTION_NAMES = ("x.pos", "y.pos", "button.pos")
SCREEN_KEY = "observation.images.screen"

BUTTON_THRESHOLD = 0.5
"""A button value above this is down."""

STILL = 5
"""Pixels that a click may move while the button is down."""

REST_STEPS = 3
"""Steps with the button up, after the release itself, that end an episode. Pen lifts are shorter."""


class Action(NamedTuple):
    """Move to (x, y), in pixels of the screenshot, then set the button."""

    x: float
    y: float
    down: bool

    @classmethod
    def from_vector(cls, vector: Iterable[float]) -> Self:
        x, y, m = map(float, vector)
        return cls(x, y, m > BUTTON_THRESHOLD)

    def released(self) -> Self:
        return self._replace(down=False)


NO_ACTION = Action(-1.0, -1.0, False)
"""The state before the first action."""


def to_json(path: Iterable[Action]) -> list[list[float]]:
    return [[round(x, 2), round(y, 2), int(down)] for x, y, down in path]


@dataclass
class FinishRule:
    """Follows the button: finished once a release is followed by `rest_steps` more steps with it up."""

    rest_steps: int = REST_STEPS
    pressed: bool = False
    _steps_up: int = 0

    def observe(self, down: bool) -> None:
        self.pressed |= down
        self._steps_up = 0 if down else self._steps_up + 1

    @property
    def finished(self) -> bool:
        return self.pressed and self._steps_up > self.rest_steps
