"""Demonstrations made by the scripted experts and kept only if the verifier accepts them."""

import itertools
import logging
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from lerobot_gui import __version__
from lerobot_gui.action import REST_STEPS
from lerobot_gui.data.episode import Episode
from lerobot_gui.data.writer import write_dataset
from lerobot_gui.errors import InputError
from lerobot_gui.output import staged
from lerobot_gui.rollout import rollout
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert
from lerobot_gui.tasks.settings import FPS

MAX_REJECTED_IN_A_ROW = 20


def synthesise(env: GuiEnv, episodes: int, root: Path, first_seed: int = 0) -> str:
    """Writes `episodes` verified episodes, from `first_seed` up, and returns the card's description."""
    about = (
        f"{episodes} demonstrations of `{env.task}` from the **{env.split}** split of lerobot-gui "
        f"{__version__}'s own task pages, from seed {first_seed} up (`source_id` is the seed). A scripted "
        "expert played each in headless Chromium and the task's verifier accepted it. This is not ScreenDrag."
    )
    with staged(root) as folder:
        verified = itertools.islice(_verified_episodes(env, first_seed), episodes)
        progress = tqdm(verified, total=episodes, unit="episode")
        write_dataset(folder, progress, size=env.size, fps=FPS, rest_steps=REST_STEPS, about=about)
    return about


def _verified_episodes(env: GuiEnv, first_seed: int) -> Iterator[Episode]:
    rejected = 0
    for seed in itertools.count(first_seed):
        episode, success = rollout(env, Expert(env), seed)
        if success:
            rejected = 0
            yield episode
            continue
        logging.getLogger(__name__).warning("The verifier rejected %s, seed %d.", episode.category, seed)
        rejected += 1
        if rejected == MAX_REJECTED_IN_A_ROW:
            raise InputError(f"The verifier rejected {rejected} episodes of {env.task} in a row.")
