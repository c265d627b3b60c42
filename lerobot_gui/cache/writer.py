"""Writes a cache: the pointer policy's samples as files, and a dataset whose rows name them.

Some episodes of a dataset, or one scene, are a worker's job. It leaves a note when it is done, so a stopped
run goes on.
"""

import json
import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from lerobot.utils.constants import ACTION, OBS_STATE
from lerobot.utils.utils import SuppressProgressBars
from tqdm import tqdm

from lerobot_gui.cache.earlier import CachedEpisodes, cached_episodes
from lerobot_gui.cache.jobs import ElementEncoder, FeatureEncoder, Job, Scene, StoredEpisodes
from lerobot_gui.cache.scenes import SceneRecipe, read_recipes
from lerobot_gui.core.action import NO_ACTION, REST_STEPS
from lerobot_gui.core.dataset_reader import ColumnReader, DatasetReader
from lerobot_gui.core.dataset_schema import CACHE_FOLDER, CACHE_KEY, cache_info_of, sample_file
from lerobot_gui.core.defaults import BACKBONE, CACHE_POLICIES, FPS, MODEL_WORKERS
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import keep_unfinished, staged, write_whole
from lerobot_gui.core.parallel import Workers, cores
from lerobot_gui.core.version import __version__
from lerobot_gui.data.card import save_card
from lerobot_gui.data.writer import create_dataset, pointer_features
from lerobot_gui.policies.common.hardware import choose_device

EPISODES_PER_JOB = 16

type Encoder = FeatureEncoder | ElementEncoder


def write_cache(
    sources: Sequence[str],
    recipe_file: Path | None,
    root: Path,
    backbone: str | None = None,
    device: str | None = None,
    workers: int | None = None,
    policy_type: str = CACHE_POLICIES[0],
    round_number: int = 0,
    cluster: str | None = None,
) -> None:
    encoder: Encoder = ElementEncoder()
    if policy_type == CACHE_POLICIES[0]:
        encoder = FeatureEncoder(backbone := backbone or BACKBONE, choose_device(device))
    elif backbone or device:
        raise InputError(f"A cache for {policy_type} is made by its OCR on the CPU: give no model or device.")
    recipes = [
        replace(each, seed=each.seed + round_number * each.scenes)
        for each in (read_recipes(recipe_file) if recipe_file else [])
    ]
    for recipe in recipes:
        encoder.check(recipe)
    readers = list(map(ColumnReader, sources))
    if held_out := [reader.source.name for reader in readers if reader.is_test_split]:
        raise InputError(f"{held_out[0]} is a test split, and a cache is for training.")
    jobs = [job for reader in readers for job in _jobs_of(reader, encoder)]
    jobs += [Scene(each, each.seed + scene) for each in recipes for scene in range(each.scenes)]
    workers = min(workers or min(cores(), MODEL_WORKERS), len(jobs))
    stamps = partial(_stamps, sources)
    job = f"lerobot-gui {__version__} cache {stamps()} {json.dumps([list(map(asdict, recipes)), backbone])}"

    with staged(root, job) as folder:
        work = folder.with_name("jobs")
        work.mkdir(exist_ok=True)
        left = {number: each for number, each in enumerate(jobs) if not _note(work, number).exists()}
        for number, each in list(left.items()):
            if isinstance(each, CachedEpisodes):  # which are only linked
                _work(number, left.pop(number), encoder, torch.get_num_threads(), work)
                keep_unfinished(folder, job)
        with Workers(work, workers, cluster, stamps) as pool:
            running = pool.run(partial(_work, *each, encoder, pool.threads) for each in left.items())
            for _ in tqdm(running, initial=len(jobs) - len(left), total=len(jobs), unit="job"):
                keep_unfinished(folder, job)
        notes = [json.loads(_note(work, number).read_bytes()) for number in range(len(jobs))]
        rest_steps = max([reader.rest_steps for reader in readers] + [REST_STEPS] * bool(recipes))
        _finish(folder, work, notes, rest_steps, policy_type, _origin(readers, recipes))


def _stamps(sources: Sequence[str]) -> str:
    return json.dumps([(each, ColumnReader(each).stamp()) for each in sources])


def _jobs_of(reader: ColumnReader, encoder: Encoder) -> list[Job | CachedEpisodes]:
    name, indices = reader.source.name, reader.indices
    if (info := cache_info_of(reader.meta)) is None:
        DatasetReader(name)  # which refuses one whose screenshots cannot be read
        return [
            StoredEpisodes(name, indices[at : at + EPISODES_PER_JOB]) for at in indices[::EPISODES_PER_JOB]
        ]
    if any(info.get(key) != encoder.info()[key] for key in ("format", "fingerprint")):
        raise InputError(f"{name} is a cache with {info}, and this one would have {encoder.info()}.")
    return list(cached_episodes(reader))


def _origin(readers: Sequence[ColumnReader], recipes: Sequence[SceneRecipe]) -> str:
    lines = [f"- the dataset {reader.source.label}" for reader in readers]
    lines += [
        f"- the expert's plans, not played or verified, for `{json.dumps(asdict(each))}`" for each in recipes
    ]
    return "\n".join(lines)


def _finish(
    folder: Path, work: Path, notes: list[Any], rest_steps: int, policy_type: str, origin: str
) -> None:
    """Each episode or scene of the sources becomes an episode, so that LeRobot counts and splits those."""
    episodes: dict[tuple[int, int], list[tuple[int, int, int]]] = defaultdict(list)
    for job, note in enumerate(notes):
        for number, (episode, parts, *_) in enumerate(note["samples"]):
            episodes[job, episode] += [(job, number, part) for part in range(parts)]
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
    samples = sum(len(note["samples"]) for note in notes)
    save_card(
        dataset,
        f"A cache for {policy_type}, made by lerobot-gui {__version__}: {samples} samples. "
        "It holds every line of text on their screenshots, so it "
        f"is as private as they are. The state and action columns are empty. It comes from:\n\n{origin}",
    )
    # Linked, not moved: a kill here leaves the finished jobs where the next run looks for them.
    shutil.copytree(work / CACHE_FOLDER, folder / CACHE_FOLDER, copy_function=os.link)


def _note(work: Path, number: int) -> Path:
    return work / f"{number}.json"


def _work(number: int, job: Job | CachedEpisodes, encoder: Encoder, threads: int, work: Path) -> list[Path]:
    torch.set_num_threads(threads)
    cv2.setNumThreads(threads)
    file = partial(sample_file, work, number)
    written = job.write(file) if isinstance(job, CachedEpisodes) else encoder.write(job, file)
    write_whole(_note(work, number), json.dumps({"samples": written, "info": encoder.info()}).encode())
    return [*map(file, range(len(written))), _note(work, number)]
