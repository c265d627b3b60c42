"""Runs an agent on a live screen, within limits."""

import threading
import time
from collections.abc import Callable

from PIL import Image

from lerobot_gui.core.action import Action
from lerobot_gui.core.chord import Chord
from lerobot_gui.core.outcome import Outcome
from lerobot_gui.rollout import AgentLike, steps
from lerobot_gui.screens.hand import PersonError
from lerobot_gui.screens.live import LiveScreen
from lerobot_gui.screens.signals import unwinding_on_signals


class Performance:
    """A live screen as the rollout loop sees it. An action that comes too late is not done."""

    over = False  # the agent may finish with its last step, which only its next answer shows

    def __init__(
        self, screen: LiveScreen, max_steps: int, timeout: float, stop: threading.Event | None = None
    ) -> None:
        self._screen, self._max_steps, self._stop = screen, max_steps, stop
        self._deadline = time.monotonic() + timeout
        self._seen: Image.Image | None = None
        self.path: list[Action] = []

    def run(self, agent: AgentLike, chord: Chord, has_decided: Callable[[], bool]) -> Outcome | None:
        """Why it was cut short, if it was. Only a release that the agent chose has dropped anything.

        While the agent `has_decided` its next step, no time is spent on a look. A double click needs that.
        """
        self._has_decided = has_decided
        with unwinding_on_signals():
            self._screen.begin(chord)
            self._screen.guard()
            try:
                return next(filter(None, (self._limit() for _ in steps(self, agent))), None)
            except PersonError:
                return Outcome.INTERRUPTED
            finally:
                self._screen.cancel()

    def _limit(self) -> Outcome | None:
        if self._stop and self._stop.is_set():
            return Outcome.INTERRUPTED
        if time.monotonic() > self._deadline:
            return Outcome.TIME_LIMIT
        return Outcome.STEP_LIMIT if len(self.path) >= self._max_steps else None

    def screenshot(self) -> Image.Image:
        if self._seen is None or not self._has_decided():
            self._screen.settle()
            self._seen = self._screen.screenshot()
        return self._seen

    def on_screen(self, action: Action) -> Action:
        return self._screen.on_screen(action)

    def act(self, action: Action) -> None:
        self._screen.act(action, settle=False)
        self.path.append(self._screen.pointer)
