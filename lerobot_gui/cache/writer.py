"""Writes a cache: the pointer policy's samples as files, and a dataset whose rows name them.

Some episodes of a dataset, or one scene, are a worker's job. It leaves a note when it is done, so a stopped
run goes on.
"""

import json
import math
import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from lerobot.utils.constants import ACTION, OBS_STATE
from lerobot.utils.utils import SuppressProgressBars
from tqdm import tqdm

from lerobot_gui.cache.scenes import SceneRecipe, plan_scene, read_recipes
from lerobot_gui.core.action import NO_ACTION, REST_STEPS
from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.core.dataset_schema import CACHE_KEY
from lerobot_gui.core.defaults import BACKBONE, FPS, MODEL_WORKERS
from lerobot_gui.core.episode import TEST_SPLIT
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import keep_unfinished, staged, write_whole
from lerobot_gui.core.parallel import cores, in_workers
from lerobot_gui.core.version import __version__
from lerobot_gui.data.card import save_card
from lerobot_gui.data.writer import create_dataset, pointer_features
from lerobot_gui.policies.common.hardware import choose_device
from lerobot_gui.policies.showui_pointer.backbone import Backbone
from lerobot_gui.policies.showui_pointer.cache_format import (
    CACHE_FORMAT,
    FOLDER,
    CacheInfo,
    sample_file,
    write_sample,
)
from lerobot_gui.policies.showui_pointer.samples import (
    GESTURES_PER_SAMPLE,
    Demonstration,
    demonstrations_in,
    make_samples,
)
from lerobot_gui.tasks.env import GuiEnv

EPISODES_PER_JOB = 16


class StoredEpisodes(NamedTuple):
    source: str
    indices: range

    def episodes(self) -> list[list[Demonstration]]:
        return [demonstrations_in(_reader(self.source).episode(index)) for index in self.indices]


class Scene(NamedTuple):
    recipe: SceneRecipe
    seed: int

    def episodes(self) -> list[list[Demonstration]]:
        return [plan_scene(_env(self.recipe), self.recipe, self.seed)]


def write_cache(
    sources: Sequence[str],
    recipe_file: Path | None,
    root: Path,
    backbone: str | None = None,
    device: str | None = None,
    workers: int | None = None,
) -> None:
    backbone, device = backbone or BACKBONE, choose_device(device)
    recipes = read_recipes(recipe_file) if recipe_file else []
    readers = list(map(DatasetReader, sources))
    jobs: list[StoredEpisodes | Scene] = [
        StoredEpisodes(source, reader.indices[start : start + EPISODES_PER_JOB])
        for source, reader in zip(sources, readers, strict=True)
        for start in reader.indices[::EPISODES_PER_JOB]
    ]
    jobs += [Scene(each, each.seed + scene) for each in recipes for scene in range(each.scenes)]
    workers = min(workers or min(cores(), MODEL_WORKERS), len(jobs))
    sizes = [(reader.source.name, reader.meta.total_frames) for reader in readers]
    job = f"lerobot-gui {__version__} cache {json.dumps([sizes, list(map(asdict, recipes)), backbone])}"

    with staged(root, job) as folder:
        work = folder.with_name("jobs")
        work.mkdir(exist_ok=True)
        left = {number: each for number, each in enumerate(jobs) if not _note(work, number).exists()}
        settings = backbone, device, max(1, cores() // workers)
        calls = [partial(_work, work, number, each, *settings) for number, each in left.items()]
        with closing(in_workers(workers, calls)) as running:
            for _ in tqdm(running, initial=len(jobs) - len(left), total=len(jobs), unit="job"):
                keep_unfinished(folder, job)
        notes = [json.loads(_note(work, number).read_bytes()) for number in range(len(jobs))]
        rest_steps = max([reader.rest_steps for reader in readers] + [REST_STEPS] * bool(recipes))
        _finish(folder, work, notes, rest_steps, _origin(readers, recipes))


def _origin(readers: Sequence[DatasetReader], recipes: Sequence[SceneRecipe]) -> str:
    lines = [f"- the dataset {reader.source.label}" for reader in readers]
    lines += [
        f"- the expert's plans, not played or verified, for `{json.dumps(asdict(each))}`" for each in recipes
    ]
    return "\n".join(lines) + (TEST_SPLIT if any(reader.is_test_split for reader in readers) else "")


def _finish(folder: Path, work: Path, notes: list[Any], rest_steps: int, origin: str) -> None:
    """Each episode or scene of the sources becomes an episode, so that LeRobot counts and splits those."""
    episodes: dict[tuple[int, int], list[tuple[int, int, int]]] = defaultdict(list)
    for job, note in enumerate(notes):
        for number, (episode, gestures) in enumerate(note["samples"]):
            episodes[job, episode] += [
                (job, number, part) for part in range(math.ceil(gestures / GESTURES_PER_SAMPLE))
            ]
    if not episodes:
        raise InputError("Every gesture in the data went wrong, so there is nothing to learn from.")
    if len({note["info"]["fingerprint"] for note in notes}) > 1:
        raise InputError(f"The backbone changed while the cache was made. Delete {work.parents[1]}.")
    shutil.rmtree(folder, ignore_errors=True)
    column = {"dtype": "int64", "shape": (3,), "names": ["batch", "lesson", "part"], "info": notes[0]["info"]}
    dataset = create_dataset(folder, FPS, pointer_features(rest_steps) | {CACHE_KEY: column})
    nothing = np.array(NO_ACTION, np.float32)
    for rows in episodes.values():
        for row in rows:
            dataset.add_frame(
                {OBS_STATE: nothing, ACTION: nothing, CACHE_KEY: np.array(row), "task": "Cached"}
            )
        with SuppressProgressBars():
            dataset.save_episode()
    dataset.finalize()
    counts = [gestures for note in notes for _, gestures in note["samples"]]
    save_card(
        dataset,
        f"A cache for showui_pointer, made by lerobot-gui {__version__}: {len(counts)} screenshots, as "
        f"the frozen VLM sees them, with {sum(counts)} gestures. It holds every line of text on them, so it "
        f"is as private as they are. The state and action columns are empty. It comes from:\n\n{origin}",
    )
    # Linked, not moved: a kill here leaves the finished jobs where the next run looks for them.
    shutil.copytree(work / FOLDER, folder / FOLDER, copy_function=os.link)


def _note(work: Path, number: int) -> Path:
    return work / f"{number}.json"


_reader = cache(DatasetReader)
_backbone = cache(Backbone)
_open: dict[SceneRecipe, GuiEnv] = {}


def _env(recipe: SceneRecipe) -> GuiEnv:
    """A worker keeps one browser open."""
    if recipe not in _open:
        while _open:
            _open.popitem()[1].close()
        _open[recipe] = recipe.make_env()
    return _open[recipe]


def _work(work: Path, number: int, job: StoredEpisodes | Scene, name: str, device: str, threads: int) -> None:
    torch.set_num_threads(threads)
    cv2.setNumThreads(threads)
    backbone, episodes = _backbone(name, device), job.episodes()
    owners: dict[bytes, int] = {}  # a screenshot is one sample, of the first episode that shows it
    for episode, demonstrations in enumerate(episodes):
        for each in demonstrations:
            owners.setdefault(each.screen, episode)
    samples = make_samples((each for demonstrations in episodes for each in demonstrations), backbone)
    written = []
    for index, (episode, sample) in enumerate(zip(owners.values(), samples, strict=True)):
        write_sample(sample_file(work, number, index), sample)
        written.append((episode, len(sample.paths.kind)))
    info = CacheInfo(CACHE_FORMAT, backbone.fingerprint, backbone.widths)._asdict()
    write_whole(_note(work, number), json.dumps({"samples": written, "info": info}).encode())
