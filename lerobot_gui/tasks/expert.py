"""The scripted expert, behind `Agent`'s two calls. Unlike a policy, it reads the page."""

from collections import deque

from PIL import Image

from lerobot_gui.core.action import NO_ACTION, REST_STEPS, Action
from lerobot_gui.core.outcome import REFUSALS, Outcome, Reason
from lerobot_gui.tasks.env import GuiEnv


class Expert:
    """Follows the task's plan, and plans again whenever the pointer is not where it left it."""

    def __init__(self, env: GuiEnv) -> None:
        self._env = env

    @property
    def reason(self) -> Reason | None:
        return self._env.scene.answer

    @property
    def outcome(self) -> Outcome:
        return (
            Outcome.DECLINED
            if self.reason in REFUSALS
            else Outcome.FAILED
            if self.reason
            else Outcome.FINISHED
        )

    def start(self, task: str) -> None:
        self._plan = deque(self._env.solve())
        self._expected = self._env.pointer
        self._recovering = self._env.pointer != NO_ACTION or self._env.scene.closed_loop
        self._rested = 0

    def step(self, screenshot: Image.Image | None = None) -> Action | None:
        env = self._env
        if env.pointer != self._expected:
            self._recovering = True
            self._plan.clear()
        # A first plan that fails is not made good: that would store the expert's own mistake as an example.
        if not self._plan and self._recovering and self.reason not in REFUSALS and not env.verify():
            self._plan = deque(env.solve())
        self._rested = 0 if self._plan else self._rested + 1
        if self._rested > REST_STEPS:
            return None
        self._expected = env.on_screen(self._plan.popleft() if self._plan else env.pointer)
        return self._expected
