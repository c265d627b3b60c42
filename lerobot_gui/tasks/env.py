"""The tasks as a Gymnasium environment."""

import io
from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from lerobot_gui.action import NO_ACTION, Action, FinishRule
from lerobot_gui.errors import InputError
from lerobot_gui.screen import check_size, to_rgb
from lerobot_gui.tasks.browser import Browser
from lerobot_gui.tasks.catalog import find_tasks
from lerobot_gui.tasks.settings import FPS, HEIGHT, MIN_SIDE, SPLITS, WIDTH
from lerobot_gui.tasks.task import Task

Observation = dict[str, Any]


class GuiEnv(gym.Env[Observation, ArrayLike]):
    """Observes the screenshot and the previous action; takes (x, y, m) in pixels.

    An episode ends when the pointer rests after a release, or at the step limit. Only then is the verifier
    asked, so passing over the goal earns nothing.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": FPS}  # noqa: RUF012

    def __init__(
        self,
        task: str | Sequence[type[Task]] = "slider",
        split: str = "validation",
        width: int = WIDTH,
        height: int = HEIGHT,
        render_mode: str | None = "rgb_array",
    ) -> None:
        if split not in SPLITS:
            raise InputError(f"There is no split {split!r}. Choose from {', '.join(SPLITS)}.")
        if min(width, height) < MIN_SIDE:
            raise InputError(f"Tasks need a screen of {MIN_SIDE} px or more a side, not {width}×{height}.")
        check_size(width, height)
        self.tasks = find_tasks(task) if isinstance(task, str) else list(task)
        self.split, self.size, self.render_mode = split, (width, height), render_mode
        self.task = ",".join(kind.category for kind in self.tasks)
        self.task_description = ""
        self._max_episode_steps = max(kind.max_steps for kind in self.tasks)
        self._browser: Browser | None = None

        last = np.array([width - 1, height - 1, 1], dtype=np.float32)
        self.action_space = gym.spaces.Box(np.array(NO_ACTION, dtype=np.float32), last)
        screen = gym.spaces.Box(0, 255, (height, width, 3), np.uint8)
        self.observation_space = gym.spaces.Dict(
            pixels=gym.spaces.Dict(screen=screen), agent_pos=gym.spaces.Box(self.action_space.low, last)
        )

    @property
    def browser(self) -> Browser:
        if self._browser is None:
            self._browser = Browser(*self.size)
        return self._browser

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Seeds take the tasks in turn. The same seed gives unrelated scenes in different splits."""
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**62))
        scene_rng, self._expert_rng = np.random.default_rng([SPLITS.index(self.split), seed]).spawn(2)
        self.scene = self.tasks[seed % len(self.tasks)](scene_rng, *self.size)
        self.task_description = self.scene.instruction
        self.pointer = NO_ACTION
        self._rule = FinishRule()
        self._steps = 0
        self.browser.open(self.scene.page, self.scene.layout)
        return self._observe(), {"is_success": False}

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        vector = np.asarray(action, dtype=np.float32)
        if vector.shape != (3,) or not np.isfinite(vector).all():
            raise InputError(f"An action is three finite numbers, (x, y, m), not {action!r}.")
        step = Action.from_vector(vector)
        if step == NO_ACTION:
            self.pointer = self.pointer.released()
        else:
            x, y = np.clip(step[:2], 0, np.subtract(self.size, 1)).tolist()
            self.pointer = Action(x, y, step.down)
        self.browser.act(self.pointer)
        self._rule.observe(self.pointer.down)
        self._steps += 1

        terminated = self._rule.finished
        truncated = not terminated and self._steps >= self.scene.max_steps
        success = (terminated or truncated) and self.verify()
        return self._observe(), float(success), terminated, truncated, {"is_success": success}

    def verify(self) -> bool:
        """The verifier's verdict on the page as it is. A drag still in hand has achieved nothing."""
        return not self.pointer.down and self.scene.verify(self.browser.state())

    def solve(self) -> list[Action]:
        """The expert's steps from the page as it is."""
        return self.scene.solve(self.browser.state(), self._expert_rng)

    def render(self) -> Any:
        return self._decode()

    def close(self) -> None:
        if self._browser is not None:
            self._browser.close()
            self._browser = None

    def _observe(self) -> Observation:
        self.png = self.browser.screenshot()
        return {"pixels": {"screen": self._decode()}, "agent_pos": np.array(self.pointer, dtype=np.float32)}

    def _decode(self) -> NDArray[np.uint8]:
        return np.array(to_rgb(Image.open(io.BytesIO(self.png))))
