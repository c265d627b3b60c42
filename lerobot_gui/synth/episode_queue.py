"""Worker processes that each play demonstrations in a browser, and leave them on disk for the writer."""

import pickle
from collections import Counter
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from pathlib import Path
from typing import Self

from lerobot_gui.core.episode import Episode
from lerobot_gui.core.errors import BrowserError
from lerobot_gui.core.output import write_whole
from lerobot_gui.core.parallel import worker_pool
from lerobot_gui.synth.demonstrate import demonstrate
from lerobot_gui.synth.recipe import Recipe
from lerobot_gui.tasks.env import GuiEnv

LEAD = 8  # episodes for each worker that may wait for the writer


class EpisodeQueue:
    """Keeps the workers ahead of the reader. What an earlier run left in `folder` is not played again.

    An episode is a file, named by its seed, until `discard`. Its count of what was dropped stays.
    """

    def __init__(self, folder: Path, recipe: Recipe, workers: int) -> None:
        folder.mkdir(exist_ok=True)
        self._folder, self._recipe, self._lead = folder, recipe, LEAD * workers
        self._pool = worker_pool(workers)
        self._unplayed = (seed for seed in recipe.seeds if not (folder / f"{seed}.dropped").exists())
        self._playing: dict[int, Future[None]] = {}
        self._fill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def get(self, seed: int) -> Episode:
        """Seeds are to be asked for in order."""
        try:
            if seed in self._playing:
                self._playing.pop(seed).result()
                self._fill()
        except BrokenProcessPool as error:
            raise BrowserError("A worker was killed, perhaps for memory. Try fewer --workers.") from error
        return pickle.loads((self._folder / f"{seed}.episode").read_bytes())

    def discard(self, seeds: range) -> None:
        for seed in seeds:
            (self._folder / f"{seed}.episode").unlink(missing_ok=True)

    def dropped(self) -> Counter[str]:
        return sum((pickle.loads(file.read_bytes()) for file in self._folder.glob("*.dropped")), Counter())

    def _fill(self) -> None:
        while len(self._playing) < self._lead and (seed := next(self._unplayed, None)) is not None:
            self._playing[seed] = self._pool.submit(_play, self._folder, self._recipe, seed)


@cache
def _env(recipe: Recipe) -> GuiEnv:
    """A worker's one browser. It ends with the process."""
    return recipe.make_env()


def _play(folder: Path, recipe: Recipe, seed: int) -> None:
    episode, dropped = demonstrate(_env(recipe), recipe, seed)
    write_whole(folder / f"{seed}.episode", pickle.dumps(episode))
    write_whole(folder / f"{seed}.dropped", pickle.dumps(dropped))
