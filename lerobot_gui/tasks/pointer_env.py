"""What every environment shares: the spaces, the pointer, and when an episode ends."""

import io
from abc import ABC, abstractmethod
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from lerobot_gui.core.action import NO_ACTION, REST_STEPS, Action, FinishRule
from lerobot_gui.core.defaults import FPS
from lerobot_gui.core.image import check_size, land, to_rgb

Observation = dict[str, Any]


class PointerEnv(gym.Env[Observation, ArrayLike], ABC):
    """Observes the screenshot and the previous action; takes (x, y, m) in pixels.

    An episode ends when the pointer rests after a release, or at the step limit. Only then is the verifier
    asked, so passing over the goal earns nothing.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": FPS}  # noqa: RUF012

    changes_by_itself = True
    """Whether the screen may change while the pointer rests. If not, such a step keeps its screenshot."""

    def __init__(self, width: int, height: int, most_steps: int, render_mode: str | None) -> None:
        check_size(width, height)
        self.size, self.render_mode = (width, height), render_mode
        self._max_episode_steps = most_steps
        last = np.array([width - 1, height - 1, 1], dtype=np.float32)
        self.action_space = gym.spaces.Box(np.array(NO_ACTION, dtype=np.float32), last)
        screen = gym.spaces.Box(0, 255, (height, width, 3), np.uint8)
        self.observation_space = gym.spaces.Dict(
            pixels=gym.spaces.Dict(screen=screen), agent_pos=gym.spaces.Box(self.action_space.low, last)
        )

    @abstractmethod
    def _open(self, seed: int) -> int:
        """Sets a seed's episode up, and returns its step limit."""

    @abstractmethod
    def _apply(self, action: Action) -> None: ...

    @abstractmethod
    def _capture(self) -> bytes: ...

    @abstractmethod
    def verify(self) -> bool: ...

    @property
    @abstractmethod
    def task_description(self) -> str: ...

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.begin(int(self.np_random.integers(2**62)) if seed is None else seed)
        return self._observe(), {"is_success": False}

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self.act(action)
        success = self.over and self.verify()
        return (
            self._observe(),
            float(success),
            self.rested,
            self.over and not self.rested,
            {"is_success": success},
        )

    def begin(self, seed: int) -> None:
        """`reset` without the screenshot, which is most of its cost."""
        self.pointer = NO_ACTION
        self._rule = FinishRule()
        self._steps = 0
        self._png: bytes | None = None
        self._step_limit = self._open(seed)

    def act(self, action: ArrayLike) -> None:
        """`step` without the screenshot and the verdict."""
        before, self.pointer = self.pointer, self.on_screen(action)
        self._apply(self.pointer)
        self._rule.observe(self.pointer.down)
        self._steps += 1
        if self.pointer != before or self.pointer.down or self.changes_by_itself:
            self._png = None

    def on_screen(self, action: ArrayLike) -> Action:
        """Where an action would leave the pointer."""
        return land(action, self.pointer, self.size)

    @property
    def rested(self) -> bool:
        """After a release, or without ever having come onto the screen, which is how a policy declines."""
        return self._rule.finished or (self.pointer == NO_ACTION and self._steps > REST_STEPS)

    @property
    def over(self) -> bool:
        return self.rested or self._steps >= self._step_limit

    @property
    def png(self) -> bytes:
        """The screen as it is."""
        if self._png is None:
            self._png = self._capture()
        return self._png

    def screenshot(self) -> Image.Image:
        return Image.open(io.BytesIO(self.png))  # Pillow decodes it only if it is looked at

    def render(self) -> Any:
        return self._decode()

    def _observe(self) -> Observation:
        return {"pixels": {"screen": self._decode()}, "agent_pos": np.array(self.pointer, dtype=np.float32)}

    def _decode(self) -> NDArray[np.uint8]:
        return np.array(to_rgb(self.screenshot()))
