"""Many instructions for one scene, with the expert's plan for each and only the screenshots it aims from.

The plans are not played, so no verifier sees them. That makes a gesture some thirty times cheaper than a
demonstration.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from lerobot_gui.action import NO_ACTION, Action
from lerobot_gui.errors import InputError
from lerobot_gui.policy.pointer.gestures import gestures_of
from lerobot_gui.policy.pointer.lessons import Shown
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.settings import BENCHMARK, HEIGHT, WIDTH
from lerobot_gui.tasks.task import GoalTask

SCREENS_PER_SCENE = 3
REPEATS = 3  # of one gesture under different instructions


@dataclass(frozen=True)
class Sketches:
    """One entry of a cache's recipe."""

    task: str
    scenes: int
    instructions: int = 16
    absent: float = 0.0
    split: str = "train"
    seed: int = 0
    width: int = WIDTH
    height: int = HEIGHT

    def __post_init__(self) -> None:
        if self.task == BENCHMARK or self.split == "test":
            raise InputError("A cache is for training, so it takes neither the benchmark nor the test split.")
        self.make_env().check_trainable()

    def make_env(self) -> GuiEnv:
        return GuiEnv(self.task, self.split, self.width, self.height)


def sketch(env: GuiEnv, recipe: Sketches, seed: int) -> list[Shown]:
    env.begin(seed)
    scene, state = env.scene, env.state()
    screens: dict[tuple[Action, ...], bytes] = {(): env.png}
    rng = SceneRandom(np.random.PCG64(seed), env.split)
    shown = []
    seen: Counter[object] = Counter()
    for number in range(recipe.instructions if isinstance(scene, GoalTask) else 1):
        absent = False
        if number and isinstance(scene, GoalTask):
            rng = SceneRandom(rng.bit_generator, env.split)  # which may deal the same words again
            scene.vary(rng)
            if scene.named and rng.chance(recipe.absent):
                absent = scene.name_absent(rng, env.draw_another(number))
        plan = [NO_ACTION] if absent else scene.solve(state, rng)
        for gesture in gestures_of([NO_ACTION, *plan[:-1]], plan):
            before = tuple(plan[: gesture.seen_at])
            if before not in screens and len(screens) < SCREENS_PER_SCENE:
                env.begin(seed)
                for action in before:
                    env.act(action)
                screens[before] = env.png
            same = before, gesture.actions[0], gesture.actions[-1]
            seen[same] += not absent
            if before in screens and seen[same] <= REPEATS:
                shown.append(Shown(screens[before], scene.instruction, gesture))
    return shown
