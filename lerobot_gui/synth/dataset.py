"""A dataset of demonstrations, made by the scripted experts and kept only if the verifier accepts them."""

import sys
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from lerobot_gui.core.action import REST_STEPS
from lerobot_gui.core.defaults import FPS
from lerobot_gui.core.episode import TEST_SPLIT
from lerobot_gui.core.output import keep_unfinished, staged
from lerobot_gui.core.parallel import Workers, cores
from lerobot_gui.core.version import __version__
from lerobot_gui.synth.demonstrate import describe
from lerobot_gui.synth.episode_queue import EpisodeQueue
from lerobot_gui.synth.recipe import Recipe

SAVE_EVERY = 100  # episodes; until then each also stays in the queue


def synthesise(recipe: Recipe, root: Path, workers: int | None = None, cluster: str | None = None) -> str:
    """Writes the recipe's episodes, going on from where a stopped run was. Returns the card's description."""
    seeds, job = recipe.seeds, f"lerobot-gui {__version__} {recipe.command}"
    workers = min(workers or cores(), len(seeds))
    with (
        staged(root, job, private=False) as folder,
        Workers(waiting := folder.with_name("queue"), workers, cluster) as playing,
    ):
        queue = EpisodeQueue(waiting, recipe, playing)
        from lerobot_gui.data.writer import DatasetWriter  # LeRobot loads while the first episodes are played

        with DatasetWriter(
            folder, size=(recipe.width, recipe.height), fps=FPS, rest_steps=REST_STEPS, resume=True
        ) as writer:
            for seed in tqdm(seeds[len(writer) :], initial=len(writer), total=len(seeds), unit="episode"):
                episode = queue.get(seed)
                keep_unfinished(folder, job)
                writer.add(episode)
                if len(writer) % SAVE_EVERY == 0:
                    writer.save()
                    queue.discard(seeds[len(writer) - SAVE_EVERY : len(writer)])
            dropped = queue.dropped()
            about = _describe(recipe, dropped)
            writer.finish(about)
    print(f"Dropped: {describe(dropped)}", file=sys.stderr)
    return about


def _describe(recipe: Recipe, dropped: Counter[str]) -> str:
    about = (
        f"{len(recipe.seeds)} demonstrations from the **{recipe.split}** split of lerobot-gui "
        f"{__version__}'s own task pages, made by `lerobot-gui {recipe.command}`. `source_id` is each one's "
        "seed. A scripted expert played each in headless Chromium and the task's verifier accepted it. This "
        "is not ScreenDrag.\n\n"
        f"The instructions are from {'a language model' if recipe.llm_url else 'templates'}. "
        f"Dropped: {describe(dropped)}."
    )
    if recipe.recoveries:
        about += (
            f"\n\nIn about {recipe.recoveries:.0%} of the episodes one step was made to go wrong. "
            "`action` is always what the expert meant, and the next `observation.state` is what was done."
        )
    return about + (TEST_SPLIT if recipe.split == "test" else "")
