"""Carries out one instruction on the real screen."""

import threading
import time
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import MAX_STEPS, TIMEOUT
from lerobot_gui.core.outcome import Outcome
from lerobot_gui.rollout import steps
from lerobot_gui.screens.mouse import PersonError

if TYPE_CHECKING:
    from lerobot_gui.agent import Agent
    from lerobot_gui.screens.desktop import Desktop


MESSAGES = {
    Outcome.FINISHED: "The policy has finished. It does not check the result.",
    Outcome.DECLINED: "The policy did not find what the instruction names, and did not press for it.",
    Outcome.STEP_LIMIT: "The policy had not finished at the step limit. Any drag in hand was cancelled.",
    Outcome.TIME_LIMIT: "The policy had not finished at the time limit. Any drag in hand was cancelled.",
    Outcome.INTERRUPTED: "The mouse was moved, or the run was called off. Any drag in hand was cancelled.",
}


class Result(NamedTuple):
    ending: Outcome
    path: list[Action]
    """What was done, in the pixels of the screenshots."""


class _Run:
    """The desktop, with limits. An action that comes too late is not done."""

    def __init__(
        self, desktop: "Desktop", max_steps: int, timeout: float, stop: threading.Event | None
    ) -> None:
        self._desktop, self._max_steps, self._stop = desktop, max_steps, stop
        self._deadline = time.monotonic() + timeout
        self.path: list[Action] = []

    @property
    def ending(self) -> Outcome | None:
        if self._stop and self._stop.is_set():
            return Outcome.INTERRUPTED
        if time.monotonic() > self._deadline:
            return Outcome.TIME_LIMIT
        return Outcome.STEP_LIMIT if len(self.path) >= self._max_steps else None

    over = False  # the agent may finish with its last step, which only its next answer shows

    def screenshot(self) -> Image.Image:
        return self._desktop.screenshot()

    def on_screen(self, action: Action) -> Action:
        return self._desktop.on_screen(action)

    def act(self, action: Action) -> None:
        self._desktop.act(action)
        self.path.append(self._desktop.pointer)


def perform(
    agent: "Agent",
    desktop: "Desktop",
    task: str,
    max_steps: int = MAX_STEPS,
    timeout: float = TIMEOUT,
    stop: threading.Event | None = None,
) -> Result:
    """However it ends, the button is up, and only a release that the policy chose has dropped anything."""
    agent.start(task, max_steps + 2)  # at its own limit the agent would let go, wherever it is
    desktop.begin()
    run = _Run(desktop, max_steps, timeout, stop)
    try:
        ending = next(filter(None, (run.ending for _ in steps(run, agent))), None)
    except PersonError:
        ending = Outcome.INTERRUPTED
    finally:
        desktop.cancel()
    return Result(ending or agent.outcome or Outcome.FINISHED, run.path)


def plan(agent: "Agent", screen: Image.Image, task: str, max_steps: int = MAX_STEPS) -> Result:
    """What `perform` would do if the screen did not respond."""
    path = agent.plan(screen, task, max_steps)
    return Result(agent.outcome or Outcome.FINISHED, path)
