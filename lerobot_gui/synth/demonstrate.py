"""One verified demonstration: parse the page's elements, propose an instruction, execute it, verify."""

from collections import Counter

import numpy as np

from lerobot_gui.core.episode import Episode
from lerobot_gui.core.errors import InputError, SurfaceError
from lerobot_gui.rollout import play
from lerobot_gui.synth.perturbation import Perturbation
from lerobot_gui.synth.proposals import Dropped, propose
from lerobot_gui.synth.recipe import Recipe
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert
from lerobot_gui.tasks.task import GoalTask

MAX_SCENES = 20
PROPOSALS_PER_SCENE = 5
MAX_BROWSER_FAILURES = 2
SPARE_SEEDS = 2**32
REJECTED = "episodes that the verifier rejected"
BROWSER_FAILED = "episodes in which the browser failed"


def demonstrate(env: GuiEnv, recipe: Recipe, seed: int) -> tuple[Episode, Counter[str]]:
    """The episode for a seed, and a count of what was dropped on the way.

    A scene that yields none is replaced by one of the same category from far up the seeds, so that no
    episode depends on another.
    """
    dropped: Counter[str] = Counter()
    scenes = 0
    while scenes < MAX_SCENES:
        try:
            if episode := _try(env, recipe, seed + scenes * len(env.tasks) * SPARE_SEEDS, dropped):
                return episode, dropped
            scenes += 1
        except SurfaceError:
            env.close()  # the next try starts a new one
            dropped[BROWSER_FAILED] += 1
            if dropped[BROWSER_FAILED] > MAX_BROWSER_FAILURES:
                raise
    raise InputError(
        f"{scenes} scenes of {env.scene.category} in a row gave no episode: {describe(dropped)}."
    )


def describe(dropped: Counter[str]) -> str:
    return "; ".join(f"{reason}: {count}" for reason, count in sorted(dropped.items())) or "nothing"


def _try(env: GuiEnv, recipe: Recipe, seed: int, dropped: Counter[str]) -> Episode | None:
    env.begin(seed)
    rng = np.random.default_rng(seed)
    if recipe.llm_url and not _take_proposal(env, recipe, rng, dropped):
        return None
    perturbation = (
        Perturbation(rng, len(env.solve()), recipe.height)
        if rng.random() < recipe.recoveries and not env.scene.answer
        else None
    )
    episode, success = play(env, Expert(env), perturbation)
    if success and env.rested:
        return episode
    dropped[REJECTED] += 1
    return None


def _take_proposal(env: GuiEnv, recipe: Recipe, rng: np.random.Generator, dropped: Counter[str]) -> bool:
    assert isinstance(env.scene, GoalTask) and recipe.llm_url and recipe.llm_model  # the recipe has checked
    elements = env.surface.elements()
    for _ in range(PROPOSALS_PER_SCENE):
        try:
            propose(recipe.llm_url, recipe.llm_model, env.scene, elements, int(rng.integers(2**31)))
            return True
        except Dropped as reason:
            dropped[str(reason)] += 1
    return False
