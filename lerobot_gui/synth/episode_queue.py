"""Worker processes that each play demonstrations in a browser, and leave them on disk for the writer."""

import pickle
from collections import Counter
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from lerobot_gui.core.episode import Episode
from lerobot_gui.core.output import write_whole
from lerobot_gui.core.parallel import Workers
from lerobot_gui.core.worker_state import kept
from lerobot_gui.synth.demonstrate import demonstrate
from lerobot_gui.synth.recipe import Recipe

LEAD = 8  # episodes for each worker that may wait for the writer


class EpisodeQueue:
    """Keeps the workers ahead of the reader. What an earlier run left in `folder` is not played again.

    An episode is a file, named by its seed, until `discard`. Its count of what was dropped stays.
    """

    def __init__(self, folder: Path, recipe: Recipe, workers: Workers) -> None:
        folder.mkdir(exist_ok=True)
        self._folder, self._recipe, self._lead = folder, recipe, LEAD * workers.count
        self._workers = workers
        self._unplayed = (seed for seed in recipe.seeds if not (folder / f"{seed}.dropped").exists())
        self._playing: dict[int, Future[Any]] = {}
        self._fill()

    def get(self, seed: int) -> Episode:
        """Seeds are to be asked for in order."""
        if seed in self._playing:
            self._workers.finish(self._playing.pop(seed))
            self._fill()
        return pickle.loads((self._folder / f"{seed}.episode").read_bytes())

    def discard(self, seeds: range) -> None:
        for seed in seeds:
            (self._folder / f"{seed}.episode").unlink(missing_ok=True)

    def dropped(self) -> Counter[str]:
        return sum((pickle.loads(file.read_bytes()) for file in self._folder.glob("*.dropped")), Counter())

    def _fill(self) -> None:
        while len(self._playing) < self._lead and (seed := next(self._unplayed, None)) is not None:
            self._playing[seed] = self._workers.submit(partial(_play, self._recipe, seed))


def _play(recipe: Recipe, seed: int, folder: Path) -> list[Path]:
    files = [folder / f"{seed}.episode", folder / f"{seed}.dropped"]
    for file, content in zip(files, demonstrate(kept(Recipe.make_env, recipe), recipe, seed), strict=True):
        write_whole(file, pickle.dumps(content))
    return files
