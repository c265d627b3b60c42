"""The tasks as a Gymnasium environment."""

import io
from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from lerobot_gui.action import NO_ACTION, REST_STEPS, Action, FinishRule
from lerobot_gui.errors import InputError
from lerobot_gui.screen import check_size, to_rgb
from lerobot_gui.tasks.browser import Browser
from lerobot_gui.tasks.catalog import find_tasks
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.settings import (
    BENCHMARK,
    BENCHMARK_SIZE,
    FPS,
    HEIGHT,
    MIN_SIDE,
    SPLITS,
    WIDTH,
    default_split,
)
from lerobot_gui.tasks.task import PageState, Task

Observation = dict[str, Any]
FAR_SEEDS = 2**40


class GuiEnv(gym.Env[Observation, ArrayLike]):
    """Observes the screenshot and the previous action; takes (x, y, m) in pixels.

    An episode ends when the pointer rests after a release, or at the step limit. Only then is the verifier
    asked, so passing over the goal earns nothing.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": FPS}  # noqa: RUF012

    def __init__(
        self,
        task: str | Sequence[type[Task]] = "slider",
        split: str | None = None,
        width: int = WIDTH,
        height: int = HEIGHT,
        render_mode: str | None = "rgb_array",
    ) -> None:
        split = split or default_split(task, "validation")
        if split not in SPLITS:
            raise InputError(f"There is no split {split!r}. Choose from {', '.join(SPLITS)}.")
        if min(width, height) < MIN_SIDE:
            raise InputError(f"Tasks need a screen of {MIN_SIDE} px or more a side, not {width}×{height}.")
        check_size(width, height)
        if task == BENCHMARK and (width, height) != (WIDTH, HEIGHT):
            raise InputError(
                f"The benchmark is fixed at {WIDTH}×{HEIGHT}. Name its domains to change the size."
            )
        self.tasks = find_tasks(task) if isinstance(task, str) else list(task)
        self.split, self.size, self.render_mode = split, (width, height), render_mode
        self.task = task if isinstance(task, str) else ",".join(kind.category for kind in self.tasks)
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

    def draw(self, seed: int) -> Task:
        """A seed's scene. Seeds take the tasks in turn, and give unrelated scenes in different splits."""
        seed, scene_rng, _ = self._streams(seed)
        return self.tasks[seed % len(self.tasks)](
            SceneRandom(scene_rng.bit_generator, self.split), *self.size
        )

    def draw_another(self, number: int) -> Task:
        """One of the many other scenes of this episode's category."""
        rng, _ = self._generators(self.seed + number * len(self.tasks) * FAR_SEEDS)
        return type(self.scene)(SceneRandom(rng.bit_generator, self.split), *self.size)

    def begin(self, seed: int) -> None:
        """`reset` without the screenshot, which is most of its cost."""
        self.scene = self.draw(seed)
        self.seed, _, self._expert_rng = self._streams(seed)
        self.pointer = NO_ACTION
        self._rule = FinishRule()
        self._steps = 0
        self._png: bytes | None = None
        self.browser.open(self.scene.page, self.scene.layout)

    def act(self, action: ArrayLike) -> None:
        """`step` without the screenshot and the verdict."""
        self.pointer = self.on_screen(action)
        self.browser.act(self.pointer)
        self._rule.observe(self.pointer.down)
        self._steps += 1
        self._png = None

    def on_screen(self, action: ArrayLike) -> Action:
        """Where an action would leave the pointer."""
        vector = np.asarray(action, dtype=np.float32)
        if vector.shape != (3,) or not np.isfinite(vector).all():
            raise InputError(f"An action is three finite numbers, (x, y, m), not {action!r}.")
        step = Action.from_vector(vector)
        if step == NO_ACTION:
            return self.pointer.released()
        x, y = np.clip(step[:2], 0, np.subtract(self.size, 1)).tolist()
        return Action(x, y, step.down)

    @property
    def rested(self) -> bool:
        """After a release, or without ever having come onto the screen, which is how a policy declines."""
        return self._rule.finished or (self.pointer == NO_ACTION and self._steps > REST_STEPS)

    @property
    def over(self) -> bool:
        return self.rested or self._steps >= self.scene.max_steps

    @property
    def task_description(self) -> str:
        return self.scene.instruction if hasattr(self, "scene") else ""

    @property
    def png(self) -> bytes:
        """The screen as it is."""
        if self._png is None:
            self._png = self.browser.screenshot()
        return self._png

    def state(self) -> PageState:
        return {"pointer": self.pointer} | self.browser.state()

    def verify(self) -> bool:
        """The verifier's verdict on the page as it is. A drag still in hand has achieved nothing."""
        return not self.pointer.down and self.scene.verify(self.state())

    def solve(self) -> list[Action]:
        """The expert's steps from the page as it is."""
        return self.scene.solve(self.state(), self._expert_rng)

    def render(self) -> Any:
        return self._decode()

    def close(self) -> None:
        if self._browser is not None:
            self._browser.close()
            self._browser = None

    def _streams(self, seed: int) -> tuple[int, np.random.Generator, np.random.Generator]:
        """The seed, within the benchmark if this is it, and its generators for the scene and the expert."""
        seed = seed % BENCHMARK_SIZE if self.task == BENCHMARK else seed
        scene, expert = self._generators(seed)
        return seed, scene, expert

    def _generators(self, seed: int) -> list[np.random.Generator]:
        return np.random.default_rng([SPLITS.index(self.split), seed]).spawn(2)

    def _observe(self) -> Observation:
        return {"pixels": {"screen": self._decode()}, "agent_pos": np.array(self.pointer, dtype=np.float32)}

    def _decode(self) -> NDArray[np.uint8]:
        return np.array(to_rgb(Image.open(io.BytesIO(self.png))))
