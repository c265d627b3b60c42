"""The live tasks as a Gymnasium environment."""

from collections.abc import Callable, Sequence

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import (
    BENCHMARK,
    BENCHMARKS,
    HEIGHT,
    PLAIN,
    SPLITS,
    WIDGET_BENCHMARK,
    WIDTH,
    WORDINGS,
    default_split,
)
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.outcome import REFUSALS
from lerobot_gui.tasks.catalog import find_tasks
from lerobot_gui.tasks.pointer_env import PointerEnv
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState, Surface, Task

FAR_SEEDS = 2**40
REFUSAL_EVERY = 6
"""Of a category's episodes in the widget benchmark, one in this many is to be refused."""


class GuiEnv(PointerEnv):
    def __init__(
        self,
        task: str | Sequence[type[Task]] = "slider",
        split: str | None = None,
        width: int = WIDTH,
        height: int = HEIGHT,
        render_mode: str | None = "rgb_array",
        wording: str = PLAIN,
    ) -> None:
        split = split or default_split(task, "validation")
        for kind, given, choices in (("split", split, SPLITS), ("wording", wording, WORDINGS)):
            if given not in choices:
                raise InputError(f"There is no {kind} {given!r}. Choose from {', '.join(choices)}.")
        self.benchmark_size = BENCHMARKS.get(task) if isinstance(task, str) else None
        if self.benchmark_size and (width, height) != (WIDTH, HEIGHT):
            raise InputError(
                f"The benchmark is fixed at {WIDTH}×{HEIGHT}. Name its domains to change the size."
            )
        if task == BENCHMARK and wording != PLAIN:
            raise InputError("The 505 tasks keep their plain wording. Name their domains to change it.")
        self.tasks = find_tasks(task) if isinstance(task, str) else list(task)
        if len(sizes := {kind.size for kind in self.tasks}) > 1:
            raise InputError("These tasks need screens of different sizes. Run them apart.")
        least = [max(kind.min_size[side] for kind in self.tasks) for side in (0, 1)]
        if (fixed := sizes.pop()) is None and (width < least[0] or height < least[1]):
            raise InputError(
                f"These tasks need a screen of {least[0]}×{least[1]} px or more, not {width}×{height}."
            )
        super().__init__(*fixed or (width, height), max(kind.max_steps for kind in self.tasks), render_mode)
        self.split, self.wording = split, wording
        self.task = task if isinstance(task, str) else ",".join(kind.category for kind in self.tasks)
        self._surfaces: dict[Callable[[int, int], Surface], Surface] = {}

    def surface_for(self, kind: type[Task] | Task) -> Surface:
        """The browser or the application that shows such tasks. The first call starts it."""
        if kind.make_surface not in self._surfaces:
            self._surfaces[kind.make_surface] = kind.make_surface(*self.size)
        return self._surfaces[kind.make_surface]

    @property
    def surface(self) -> Surface:
        return self.surface_for(self.scene)

    def draw(self, seed: int) -> Task:
        """A seed's scene. Seeds take the tasks in turn, and give unrelated scenes in different splits."""
        seed, scene_rng, _ = self._streams(seed)
        fixed, (number, place) = self.task == WIDGET_BENCHMARK, divmod(seed // len(self.tasks), REFUSAL_EVERY)
        refusal = number if fixed and place == REFUSAL_EVERY - 1 else None
        rng = SceneRandom(scene_rng.bit_generator, self.split, self.wording, fixed, refusal)
        scene = self.kind_of(seed)(rng, *self.size)
        if self.wording != PLAIN:
            scene.prepare_varied(rng)
        return scene

    def kind_of(self, seed: int) -> type[Task]:
        return self.tasks[self.within_benchmark(seed) % len(self.tasks)]

    def draw_another(self, number: int) -> Task:
        """One of the many other scenes of this episode's category."""
        rng, _ = self._generators(self.seed + number * len(self.tasks) * FAR_SEEDS)
        return type(self.scene)(SceneRandom(rng.bit_generator, self.split), *self.size)

    def check_trainable(self) -> None:
        if outside := [kind.category for kind in self.tasks if not kind.has_expert]:
            raise InputError(f"{outside[0]} has no expert: it is for scoring, and never for training.")

    def _open(self, seed: int) -> int:
        self.scene = self.draw(seed)
        self.seed, _, self._expert_rng = self._streams(seed)
        self.changes_by_itself = self.scene.real_time
        self.scene.show(self.surface)
        if self.wording != PLAIN:
            self.scene.word_varied(self.state())
        return self.scene.max_steps

    def _apply(self, action: Action) -> None:
        self.scene.act(self.surface, action)

    def _capture(self) -> bytes:
        return self.surface.screenshot()

    @property
    def task_description(self) -> str:
        return self.scene.instruction if hasattr(self, "scene") else ""

    def state(self) -> PageState:
        return {"pointer": self.pointer} | self.surface.state()

    def verify(self) -> bool:
        """The verifier's verdict on the page as it is. A drag still in hand has achieved nothing."""
        if self.scene.answer in REFUSALS:
            return not self._rule.pressed
        return not self.pointer.down and self.scene.verify(self.state())

    def wrong_act(self) -> bool | None:
        """Whether something has changed that was not asked for, if the task can tell."""
        return (self.scene.changed_at_all if self.scene.answer else self.scene.wrong_act)(self.state())

    def solve(self) -> list[Action]:
        """The expert's steps from the page as it is."""
        if self.scene.answer in REFUSALS:
            return [self.pointer.released()]
        return self.scene.solve(self.state(), self._expert_rng)

    def close(self) -> None:
        while self._surfaces:
            self._surfaces.popitem()[1].close()

    def within_benchmark(self, seed: int) -> int:
        return seed % self.benchmark_size if self.benchmark_size else seed

    def _streams(self, seed: int) -> tuple[int, np.random.Generator, np.random.Generator]:
        """The seed, within the benchmark if this is it, and its generators for the scene and the expert."""
        seed = self.within_benchmark(seed)
        scene, expert = self._generators(seed)
        return seed, scene, expert

    def _generators(self, seed: int) -> list[np.random.Generator]:
        return np.random.default_rng([SPLITS.index(self.split), seed]).spawn(2)
