"""A dataset of lessons for the pointer recipe: the frozen VLM's outputs, without the screenshots.

Each row names a part of a lesson, and the lessons are files beside the rows. A batch of episodes, or a
scene, is one worker's job. It leaves a note when it is done, so a stopped run goes on.
"""

import json
import math
import os
import shutil
from collections.abc import Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import cv2
import numpy as np
import torch
from lerobot.datasets import LeRobotDataset
from lerobot.utils.constants import ACTION, OBS_STATE
from lerobot.utils.utils import SuppressProgressBars
from tqdm import tqdm

from lerobot_gui import __version__
from lerobot_gui.action import NO_ACTION, REST_STEPS
from lerobot_gui.cores import cores, in_workers
from lerobot_gui.data.card import save_card
from lerobot_gui.data.episode import TEST_SPLIT
from lerobot_gui.data.reader import DatasetReader
from lerobot_gui.data.writer import REPO_ID, VIDEO_BACKEND, pointer_features
from lerobot_gui.dataset_contract import LESSON_KEY
from lerobot_gui.errors import InputError
from lerobot_gui.output import keep_unfinished, staged, write_whole
from lerobot_gui.policy.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policy.hardware import choose_device
from lerobot_gui.policy.pointer.backbone import Backbone
from lerobot_gui.policy.pointer.lessons import GESTURES_PER_SAMPLE, Shown, lessons_from, shown_in
from lerobot_gui.policy.pointer.syllabus import CACHE_FORMAT, CacheInfo, lesson_file
from lerobot_gui.tasks.settings import FPS

if TYPE_CHECKING:  # datasets are cached without a browser installed
    from lerobot_gui.data.sketches import Sketches
    from lerobot_gui.tasks.env import GuiEnv

EPISODES_PER_JOB = 16
WORKERS = 4  # each holds the backbone, in 1.5 GB


class Stored(NamedTuple):
    source: str
    episodes: range

    def show(self) -> list[Shown]:
        return [each for index in self.episodes for each in shown_in(_reader(self.source).episode(index))]


class Scene(NamedTuple):
    recipe: "Sketches"
    seed: int

    def show(self) -> list[Shown]:
        from lerobot_gui.data.sketches import sketch

        return sketch(_env(self.recipe), self.recipe, self.seed)


def write_cache(
    sources: Sequence[str],
    entries: Sequence[dict[str, Any]],
    root: Path,
    backbone: str | None = None,
    device: str | None = None,
    workers: int | None = None,
) -> None:
    """`entries` are the fields of `Sketches`."""
    backbone, device = backbone or ShowUIPiConfig.vlm_model_name, choose_device(device)
    readers = list(map(DatasetReader, sources))
    jobs: list[Stored | Scene] = [
        Stored(source, reader.indices[start : start + EPISODES_PER_JOB])
        for source, reader in zip(sources, readers, strict=True)
        for start in reader.indices[::EPISODES_PER_JOB]
    ]
    if entries:
        from lerobot_gui.data.sketches import Sketches

        recipes = [Sketches(**entry) for entry in entries]
        jobs += [Scene(each, each.seed + scene) for each in recipes for scene in range(each.scenes)]
    workers = min(workers or min(cores(), WORKERS), len(jobs))
    sizes = [(reader.source.name, reader.meta.total_frames) for reader in readers]
    job = f"lerobot-gui {__version__} cache {json.dumps([sizes, entries, backbone])}"

    with staged(root, job) as folder:
        work = folder.with_name("lessons")
        work.mkdir(exist_ok=True)
        left = {number: each for number, each in enumerate(jobs) if not _note(work, number).exists()}
        settings = backbone, device, max(1, cores() // workers)
        calls = [partial(_work, work, number, each, *settings) for number, each in left.items()]
        with closing(in_workers(workers, calls)) as running:
            for _ in tqdm(running, initial=len(jobs) - len(left), total=len(jobs), unit="job"):
                keep_unfinished(folder, job)
        notes = [json.loads(_note(work, number).read_bytes()) for number in range(len(jobs))]
        rest_steps = max([reader.rest_steps for reader in readers] + [REST_STEPS] * bool(entries))
        _finish(folder, work, notes, rest_steps, _origin(readers, entries))


def _origin(readers: Sequence[DatasetReader], entries: Sequence[dict[str, Any]]) -> str:
    lines = [f"- the dataset {reader.source.label}" for reader in readers]
    lines += [f"- the expert's plans, not played or verified, for `{json.dumps(entry)}`" for entry in entries]
    return "\n".join(lines) + (TEST_SPLIT if any(reader.is_test_split for reader in readers) else "")


def _finish(folder: Path, work: Path, notes: list[Any], rest_steps: int, origin: str) -> None:
    rows = [
        (batch, number, part)
        for batch, note in enumerate(notes)
        for number, gestures in enumerate(note["gestures"])
        for part in range(math.ceil(gestures / GESTURES_PER_SAMPLE))
    ]
    if not rows:
        raise InputError("Every gesture in the data went wrong, so there is nothing to learn from.")
    if len({note["info"]["fingerprint"] for note in notes}) > 1:
        raise InputError(f"The backbone changed while the cache was made. Delete {work.parents[1]}.")
    shutil.rmtree(folder, ignore_errors=True)
    column = {"dtype": "int64", "shape": (3,), "names": ["batch", "lesson", "part"], "info": notes[0]["info"]}
    features = pointer_features(rest_steps) | {LESSON_KEY: column}
    dataset = LeRobotDataset.create(
        REPO_ID,
        FPS,
        features,
        root=folder,
        robot_type="desktop",
        use_videos=False,
        video_backend=VIDEO_BACKEND,
    )
    nothing = np.array(NO_ACTION, np.float32)
    for row in rows:
        dataset.add_frame(
            {OBS_STATE: nothing, ACTION: nothing, LESSON_KEY: np.array(row), "task": "A lesson"}
        )
    with SuppressProgressBars():
        dataset.save_episode()
    dataset.finalize()
    counts = [gestures for note in notes for gestures in note["gestures"]]
    save_card(
        dataset,
        f"A cache for the pointer recipe, made by lerobot-gui {__version__}: {len(counts)} screenshots, as "
        f"the frozen VLM sees them, with {sum(counts)} gestures. It holds every line of text on them, so it "
        f"is as private as they are. The state and action columns are empty. It comes from:\n\n{origin}",
    )
    # Linked, not moved: a kill here leaves the finished jobs where the next run looks for them.
    shutil.copytree(work / "lessons", folder / "lessons", copy_function=os.link)


def _note(work: Path, number: int) -> Path:
    return work / f"{number}.json"


_reader = cache(DatasetReader)
_backbone = cache(Backbone)
_open: dict["Sketches", "GuiEnv"] = {}


def _env(recipe: "Sketches") -> "GuiEnv":
    """A worker keeps one browser open."""
    if recipe not in _open:
        while _open:
            _open.popitem()[1].close()
        _open[recipe] = recipe.make_env()
    return _open[recipe]


def _work(work: Path, number: int, job: Stored | Scene, name: str, device: str, threads: int) -> None:
    torch.set_num_threads(threads)
    cv2.setNumThreads(threads)
    backbone, gestures = _backbone(name, device), []
    for index, lesson in enumerate(lessons_from(job.show(), backbone)):
        file = lesson_file(work, number, index)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(lesson.to_bytes())
        gestures.append(len(lesson.paths.kind))
    info = CacheInfo(CACHE_FORMAT, backbone.fingerprint, backbone.widths)._asdict()
    write_whole(_note(work, number), json.dumps({"gestures": gestures, "info": info}).encode())
