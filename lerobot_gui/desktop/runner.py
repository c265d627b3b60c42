"""`Agent.perform` as a function that gives a pair."""

import threading
from typing import TYPE_CHECKING, NamedTuple

from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import MAX_STEPS, TIMEOUT
from lerobot_gui.core.outcome import Outcome

if TYPE_CHECKING:
    from lerobot_gui.agent import Agent
    from lerobot_gui.screens.desktop import Desktop


class Performance(NamedTuple):
    ending: Outcome
    path: list[Action]


def perform(
    agent: "Agent",
    desktop: "Desktop",
    task: str,
    max_steps: int = MAX_STEPS,
    timeout: float = TIMEOUT,
    stop: threading.Event | None = None,
) -> Performance:
    result = agent.perform(desktop, task, max_steps=max_steps, timeout=timeout, stop=stop)
    return Performance(result.outcome, result.path)
