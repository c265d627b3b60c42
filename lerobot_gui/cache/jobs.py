"""A worker's jobs: some episodes of a dataset, or one scene. Each policy type encodes them in its own way."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from lerobot_gui.cache.earlier import Files, Written
from lerobot_gui.cache.playthrough import Playthrough
from lerobot_gui.cache.scenes import SceneRecipe, plan_scene
from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.core.defaults import HEIGHT, PLAIN, VARIED, WIDTH
from lerobot_gui.core.episode import Episode
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.worker_state import kept
from lerobot_gui.policies.showui_pointer import cache_format
from lerobot_gui.policies.showui_pointer.backbone import Backbone
from lerobot_gui.policies.showui_pointer.samples import GESTURES_PER_SAMPLE, demonstrations_in, make_samples
from lerobot_gui.policies.showui_pointer_v2 import samples
from lerobot_gui.policies.showui_pointer_v2.boxes import Pixels, as_boxes
from lerobot_gui.policies.showui_pointer_v2.demonstration import from_episode
from lerobot_gui.policies.showui_pointer_v2.elements import crop
from lerobot_gui.policies.showui_pointer_v2.ocr import shared_ocr
from lerobot_gui.tasks.glyphs import draw_glyph
from lerobot_gui.tasks.handwriting import Write
from lerobot_gui.tasks.scene_random import SceneRandom


class StoredEpisodes(NamedTuple):
    source: str
    indices: range

    def episodes(self) -> Iterator[Episode]:
        return map(kept(DatasetReader, self.source).episode, self.indices)


class Scene(NamedTuple):
    recipe: SceneRecipe
    seed: int


type Job = StoredEpisodes | Scene


@dataclass(frozen=True)
class FeatureEncoder:
    """For `showui_pointer`: a sample is one screenshot, as the frozen VLM sees it."""

    backbone: str
    device: str

    def check(self, recipe: SceneRecipe) -> None:
        if steered := [kind.category for kind in recipe.make_env().tasks if kind.closed_loop]:
            raise InputError(
                f"The expert of {steered[0]} cannot plan ahead. Run `synth`, and give that as --source."
            )

    def info(self) -> dict[str, Any]:
        backbone = kept(Backbone, self.backbone, self.device)
        return cache_format.CacheInfo(
            cache_format.CACHE_FORMAT, backbone.fingerprint, backbone.widths
        )._asdict()

    def write(self, job: Job, file: Files) -> list[Written]:
        backbone = kept(Backbone, self.backbone, self.device)
        episodes = (
            [plan_scene(kept(SceneRecipe.make_env, job.recipe), job.recipe, job.seed)]
            if isinstance(job, Scene)
            else list(map(demonstrations_in, job.episodes()))
        )
        owners: dict[bytes, int] = {}  # a screenshot is one sample, of the first episode that shows it
        for episode, demonstrations in enumerate(episodes):
            for each in demonstrations:
                owners.setdefault(each.screen, episode)
        made = make_samples((each for demonstrations in episodes for each in demonstrations), backbone)
        written = []
        for number, (episode, sample) in enumerate(zip(owners.values(), made, strict=True)):
            cache_format.write_sample(file(number), sample)
            written.append(Written(episode, math.ceil(len(sample.paths.kind) / GESTURES_PER_SAMPLE)))
        return written


@dataclass(frozen=True)
class ElementEncoder:
    """For `showui_pointer_v2`: a sample is one scene or episode, with its screens' words and shapes."""

    def check(self, recipe: SceneRecipe) -> None:
        if recipe.absent:
            raise InputError(
                "`absent` is for showui_pointer. These scenes always have instructions to refuse."
            )

    def info(self) -> dict[str, Any]:
        return {
            "format": samples.CACHE_FORMAT,
            "fingerprint": shared_ocr(torch.get_num_threads()).fingerprint,
        }

    def write(self, job: Job, file: Files) -> list[Written]:
        ocr, written = shared_ocr(torch.get_num_threads()), []
        found = [_play(*job)] if isinstance(job, Scene) else map(from_episode, job.episodes())
        icons, drawings = (
            (draw_icons(job.seed, job.recipe.icons), write_words(*job))
            if isinstance(job, Scene)
            else ([], [])
        )
        for number, (demonstration, screens) in enumerate(found):
            samples.write_sample(
                file(number),
                samples.make_sample(demonstration, screens, ocr)._replace(icons=icons, drawings=drawings),
            )
            written.append(Written(number, 1))
        return written


def _play(recipe: SceneRecipe, seed: int) -> tuple[Any, list[bytes]]:
    scene = Playthrough(kept(SceneRecipe.make_env, recipe), seed, recipe.instructions)
    if np.random.default_rng(seed).random() < recipe.played:
        scene.play(recipe.stops)
    scene.add_plain_points()
    return scene.demonstration, scene.screens


def write_words(recipe: SceneRecipe, seed: int) -> list[samples.Drawing]:
    bits = np.random.PCG64(seed)
    rngs = (SceneRandom(bits, recipe.split, VARIED if at % 3 else PLAIN) for at in range(recipe.drawings))
    return [Write.example(rng, WIDTH, HEIGHT) for rng in rngs]


def draw_icons(seed: int, count: int) -> list[tuple[Pixels, str]]:
    rng, icons = np.random.default_rng(seed), []
    for tile, box, name in (draw_glyph(rng) for _ in range(count)):
        if (pixels := crop(np.asarray(tile), as_boxes(box + rng.normal(0, 0.5, 4))[0])) is not None:
            icons.append((pixels, name))
    return icons
