"""Carries out one instruction on the real screen."""

import threading
import time
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import MAX_STEPS, TIMEOUT
from lerobot_gui.rollout import steps
from lerobot_gui.screens.mouse import PersonError

if TYPE_CHECKING:
    from lerobot_gui.agent import Agent
    from lerobot_gui.screens.desktop import Desktop


class Ending(StrEnum):
    FINISHED = "finished"
    DECLINED = "declined"
    STEP_LIMIT = "step_limit"
    TIME_LIMIT = "time_limit"
    INTERRUPTED = "interrupted"


MESSAGES = {
    Ending.FINISHED: "The policy has finished. It does not check the result.",
    Ending.DECLINED: "The policy did not find what the instruction names, and did not press for it.",
    Ending.STEP_LIMIT: "The policy had not finished at the step limit. Any drag in hand was cancelled.",
    Ending.TIME_LIMIT: "The policy had not finished at the time limit. Any drag in hand was cancelled.",
    Ending.INTERRUPTED: "The mouse was moved, or the run was called off. Any drag in hand was cancelled.",
}


class Outcome(NamedTuple):
    ending: Ending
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
    def ending(self) -> Ending | None:
        if self._stop and self._stop.is_set():
            return Ending.INTERRUPTED
        if time.monotonic() > self._deadline:
            return Ending.TIME_LIMIT
        return Ending.STEP_LIMIT if len(self.path) >= self._max_steps else None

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
) -> Outcome:
    """However it ends, the button is up, and only a release that the policy chose has dropped anything."""
    agent.start(task, max_steps + 2)  # at its own limit the agent would let go, wherever it is
    desktop.begin()
    run = _Run(desktop, max_steps, timeout, stop)
    try:
        ending = next(filter(None, (run.ending for _ in steps(run, agent))), None)
    except PersonError:
        ending = Ending.INTERRUPTED
    finally:
        desktop.cancel()
    return Outcome(ending or _own_ending(agent), run.path)


def plan(agent: "Agent", screen: Image.Image, task: str, max_steps: int = MAX_STEPS) -> Outcome:
    """What `perform` would do if the screen did not respond."""
    path = agent.plan(screen, task, max_steps)
    return Outcome(_own_ending(agent), path)


def _own_ending(agent: "Agent") -> Ending:
    return Ending.DECLINED if agent.declined else Ending.STEP_LIMIT if agent.timed_out else Ending.FINISHED
