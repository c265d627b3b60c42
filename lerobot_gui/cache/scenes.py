"""Many instructions for one scene, with the expert's plan for each and only the screenshots it aims from.

The plans are not played, so no verifier sees them. That makes a gesture some thirty times cheaper than a
demonstration.
"""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.defaults import BENCHMARKS, HEIGHT, WIDTH
from lerobot_gui.core.errors import InputError, check_range
from lerobot_gui.core.recipe_file import decode, read_yaml
from lerobot_gui.policies.showui_pointer.gestures import gestures_of
from lerobot_gui.policies.showui_pointer.samples import Demonstration
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import GoalTask

SCREENS_PER_SCENE = 3
REPEATS = 3  # of one gesture under different instructions


@dataclass(frozen=True)
class SceneRecipe:
    """One entry of a cache's recipe."""

    task: str
    scenes: int
    instructions: int = 16
    absent: float = 0.0
    played: float = 0.5
    stops: int = 2
    icons: int = 0
    drawings: int = 0
    split: str = "train"
    seed: int = 0
    width: int = WIDTH
    height: int = HEIGHT

    def __post_init__(self) -> None:
        check_range("scenes", self.scenes, 1, 10**6)
        check_range("instructions", self.instructions, 1, 1024)
        check_range("absent", self.absent, 0, 1)
        check_range("played", self.played, 0, 1)
        check_range("stops", self.stops, 0, 100)
        check_range("icons", self.icons, 0, 1024)
        check_range("drawings", self.drawings, 0, 1024)
        check_range("seed", self.seed, 0, 2**32)
        if self.task in BENCHMARKS or self.split == "test":
            raise InputError("A cache is for training, so it takes neither the benchmark nor the test split.")
        self.make_env().check_trainable()

    def make_env(self) -> GuiEnv:
        return GuiEnv(self.task, self.split, self.width, self.height)


def read_recipes(file: Path) -> list[SceneRecipe]:
    entries = read_yaml(file)
    if not isinstance(entries, list) or not entries:
        raise InputError(f"{file} should hold a list of entries, such as `- {{task: files, scenes: 100}}`.")
    return [
        decode(SceneRecipe, entry, f"Entry {number} of {file}") for number, entry in enumerate(entries, 1)
    ]


def plan_scene(env: GuiEnv, recipe: SceneRecipe, seed: int) -> list[Demonstration]:
    env.begin(seed)
    scene, state = env.scene, env.state()
    screens: dict[tuple[Action, ...], bytes] = {(): env.png}
    rng = SceneRandom(np.random.PCG64(seed), env.split)
    demonstrations = []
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
                demonstrations.append(Demonstration(screens[before], scene.instruction, gesture))
    return demonstrations
