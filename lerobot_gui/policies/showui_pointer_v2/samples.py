"""A training sample is a demonstration with its screens as elements. A cache stores one in each file."""

import io
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from pydantic import TypeAdapter, ValidationError
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from lerobot_gui.core.action import Action
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import reading_image, to_rgb
from lerobot_gui.core.wording import Wording
from lerobot_gui.policies.showui_pointer_v2.boxes import Pixels, floats
from lerobot_gui.policies.showui_pointer_v2.demonstration import Demonstration
from lerobot_gui.policies.showui_pointer_v2.elements import (
    CROP,
    Elements,
    Perception,
    changes,
    compare,
    objects,
)
from lerobot_gui.policies.showui_pointer_v2.ocr import Ocr

CACHE_FORMAT = 3
ICON = "icon."
RAGGED = ("crops", "texts", "edges")

type Drawing = tuple[Wording, list[Action]]
type Labels = tuple[Demonstration, list[list[str]], Sequence[Drawing]]
LABELS: TypeAdapter[Labels] = TypeAdapter(Labels)


class Sample(NamedTuple):
    demonstration: Demonstration
    screens: list[Elements]
    """A later look's are compared with the first look's, and a frame's are the changes since its look."""
    icons: Sequence[tuple[Pixels, str]] = ()
    """Crops with their names, which have no part in the scene."""
    drawings: Sequence[Drawing] = ()
    """Nor have these."""


def make_sample(demonstration: Demonstration, screenshots: Sequence[bytes], ocr: Ocr) -> Sample:
    perceive = Perception(ocr)

    def elements(number: int) -> Elements:
        with reading_image("A screenshot of the dataset is not a readable image"):
            pixels = np.asarray(to_rgb(Image.open(io.BytesIO(screenshots[number]))))
        return perceive(pixels)

    screens: dict[int, Elements] = {}
    first = None
    for look in demonstration.looks:
        now = elements(look.screen)
        first = now if first is None else first
        seen = screens[look.screen] = since_first(first, now, look.done)
        for frame in look.frames:
            screens[frame.screen] = changes(
                seen, elements(frame.screen), *floats([look.press, frame.pointer])
            )
    return Sample(demonstration, [screens[number] for number in range(len(screenshots))])


def since_first(first: Elements, now: Elements, done: Sequence[Any]) -> Elements:
    return compare(first, now, np.subtract(done[-1][1], done[-1][0], dtype=np.float32)) if done else now


def write_sample(file: Path, sample: Sample) -> None:
    labels = LABELS.dump_json(
        (sample.demonstration, [each.texts.tolist() for each in sample.screens], sample.drawings)
    )
    tensors = {"labels": np.frombuffer(labels, np.uint8)}
    tensors |= {f"{ICON}{name}": pixels for pixels, name in sample.icons}
    for number, screen in enumerate(sample.screens):
        arrays = {each.name: getattr(screen, each.name) for each in fields(screen) if each.name not in RAGGED}
        arrays["has_crop"] = np.array([each is not None for each in screen.crops])
        arrays["crops"] = np.array(screen.crops[arrays["has_crop"]].tolist(), np.uint8).reshape(
            -1, CROP, CROP, 3
        )
        arrays["edges"] = np.concatenate(screen.edges.tolist())
        tensors |= {f"{number}.{name}": np.ascontiguousarray(array) for name, array in arrays.items()}
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(save(tensors))


def read_sample(file: Path) -> Sample:
    try:
        stored = load_file(file)
        demonstration, texts, drawings = LABELS.validate_json(stored["labels"].tobytes())
        icons = [(stored[key], key.removeprefix(ICON)) for key in sorted(stored) if key.startswith(ICON)]
        return Sample(
            demonstration,
            [_screen(stored, number, each) for number, each in enumerate(texts)],
            icons,
            drawings,
        )
    except (SafetensorError, ValidationError, KeyError, FileNotFoundError) as error:
        raise InputError(f"The cached sample {file} is missing or damaged: {error}") from error


def _screen(stored: dict[str, np.ndarray], number: int, texts: list[str]) -> Elements:
    arrays = {each.name: stored[f"{number}.{each.name}"] for each in fields(Elements) if each.name != "texts"}
    crops = iter(arrays["crops"])
    arrays["crops"] = objects(next(crops) if each else None for each in stored[f"{number}.has_crop"])
    arrays["edges"] = objects(np.split(arrays["edges"], np.cumsum(list(map(len, texts)))[:-1]))
    return Elements(texts=objects(texts), **arrays)
