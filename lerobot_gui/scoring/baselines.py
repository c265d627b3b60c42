"""Policies that look at nothing, to show what a score is worth."""

from collections.abc import Callable, Iterable

from PIL import Image

from lerobot_gui.core.action import NO_ACTION, Action


class Idle:
    def start(self, task: str) -> None:
        self._state = NO_ACTION

    def step(self, screenshot: Image.Image) -> Action:
        return self._state


class Echo(Idle):
    """Repeats its state. It scores well where that is the true previous action, and is idle elsewhere."""

    def set_state(self, state: Action) -> None:
        self._state = state


class Scripted:
    """Plays what `script` gives when an episode starts."""

    def __init__(self, script: Callable[[], Iterable[Action]]) -> None:
        self._script = script

    def start(self, task: str) -> None:
        self._steps = iter(self._script())

    def step(self, screenshot: Image.Image) -> Action | None:
        return next(self._steps, None)
