"""A screenshot as a list of elements: the whole screen, its words, its regions and its figures."""

from dataclasses import dataclass, fields, replace
from enum import IntEnum
from typing import Any, Self

import cv2
import numpy as np

from lerobot_gui.core.errors import InputError
from lerobot_gui.policies.showui_pointer_v2 import text
from lerobot_gui.policies.showui_pointer_v2.boxes import (
    Floats,
    Indices,
    Mask,
    Pixels,
    as_boxes,
    centres,
    distances,
    sizes,
)
from lerobot_gui.policies.showui_pointer_v2.ocr import Line, Ocr, Word
from lerobot_gui.policies.showui_pointer_v2.segmentation import segment

CROP = 24  # px a side, as the network gets it
LARGEST_CROP = 160  # px on the screen
MAX_WORDS = 1500
MAX_CHANGES = 80
MOVED, RECOLOURED = 2.5, 12  # px; levels
READOUT_DRIFT = 40
"""Px that a changing number may move, beyond what the pointer has, and still count as the same one."""


class Role(IntEnum):
    REGION = 0
    FIGURE = 1
    WORD = 2


class Change(IntEnum):
    SAME = 0
    NEW = 1
    GONE = 2


@dataclass(frozen=True)
class Elements:
    """N of them, of which the first is the whole screen."""

    boxes: Floats
    role: Indices
    fill: Floats
    colours: Pixels
    """(N, 2, 3): the commonest, and the one furthest from it."""
    crops: np.ndarray
    """For each, (CROP, CROP, 3) pixels if it is small and compact, or None."""
    texts: np.ndarray
    """Empty but for words."""
    edges: np.ndarray
    """For each, the `Word.edges` of its text."""
    phrase: Indices
    """The same for the words that follow each other in a line."""
    value: Floats
    """NaN if it is no number."""
    change: Indices
    first_value: Floats
    """What a number that has changed was when the instruction began."""

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, some: Indices | Mask | list[int]) -> Self:
        return type(self)(*(getattr(self, each.name)[some] for each in fields(self)))

    def __add__(self, other: Self) -> Self:
        other = replace(other, phrase=other.phrase + self.phrase.max() + 1)
        return type(self)(
            *(np.concatenate([getattr(self, each.name), getattr(other, each.name)]) for each in fields(self))
        )

    @property
    def is_word(self) -> Mask:
        return self.role == Role.WORD

    @property
    def is_number(self) -> Mask:
        return ~np.isnan(self.value)


class Perception:
    """Follows one screen, and reads again only the text that has changed."""

    def __init__(self, ocr: Ocr) -> None:
        self._ocr = ocr
        self._read: tuple[Pixels, list[Line]] | None = None

    def __call__(self, pixels: Pixels) -> Elements:
        """Of (H, W, 3) RGB."""
        if self._read is None or not np.array_equal(pixels, self._read[0]):
            lines = self._ocr.read(pixels, self._read)
            self._read = pixels, lines
            self._elements = _elements(pixels, [phrase for line in lines for phrase in line.phrases])
        return self._elements


def objects(items: Any) -> np.ndarray:
    return np.fromiter(items, object)


def _elements(pixels: Pixels, phrases: list[list[Word]]) -> Elements:
    words = [word for phrase in phrases for word in phrase]
    if len(words) > MAX_WORDS:
        raise InputError(f"The screen shows {len(words)} words; the limit is {MAX_WORDS}. Give a part of it.")
    word_boxes = as_boxes([each.box for each in words])
    regions, figures = segment(pixels, word_boxes)
    boxes = np.r_[as_boxes([0, 0, *pixels.shape[1::-1]]), regions.boxes, figures.boxes, word_boxes]
    role = np.repeat(list(Role), [1 + len(regions.boxes), len(figures.boxes), len(words)])
    shapes = len(boxes) - len(words)
    texts = objects([""] * shapes + [each.text for each in words])
    phrase = np.r_[np.arange(shapes), shapes + np.repeat(np.arange(len(phrases)), list(map(len, phrases)))]
    value = np.array(
        [*[np.nan] * shapes, *(value for each in phrases for value in _values(each))], np.float32
    )
    return Elements(
        boxes,
        role,
        np.r_[1, regions.fill, figures.fill, np.zeros(len(words))].astype(np.float32),
        _colours(pixels, boxes),
        objects(
            crop(pixels, box) if len(each) <= 2 else None for box, each in zip(boxes, texts, strict=True)
        ),
        texts,
        objects([np.zeros((0, 2), np.float32)] * shapes + [each.edges for each in words]),
        phrase.astype(np.intp),
        value,
        np.full(len(boxes), Change.SAME),
        np.full(len(boxes), np.nan, np.float32),
    )


def _values(phrase: list[Word]) -> list[float]:
    """That of each word that starts with a number, but for a sign. The words after it may say am or pm."""
    line, start, values = " ".join("0" if each.text == "O" else each.text for each in phrase), 0, []
    units = text.split(line)
    for word in phrase:
        own = (each for each in units if start <= each.start < start + len(word.text))
        first = next((each for each in own if line[each.start].isalnum()), None)
        values.append(first.value if first and line[first.start].isdigit() else np.nan)
        start += len(word.text) + 1
    return values


def _colours(pixels: Pixels, boxes: Floats) -> Pixels:
    shares = np.linspace(0.08, 0.92, 7)
    x, y = (
        (boxes[:, axis, None] + shares * sizes(boxes)[:, axis, None]).astype(int).clip(0, side - 1)
        for axis, side in enumerate(pixels.shape[1::-1])
    )
    samples = pixels[y[:, :, None], x[:, None]].reshape(len(boxes), -1, 3)
    usual = np.median(samples, axis=1)
    furthest = samples[np.arange(len(boxes)), abs(samples - usual[:, None]).sum(-1).argmax(1)]
    return np.stack([usual, furthest], axis=1).astype(np.uint8)


def crop(pixels: Pixels, box: Floats) -> Pixels | None:
    short, long = sorted(sizes(box).tolist())
    if long > min(LARGEST_CROP, 4 * short):
        return None
    side = round(1.2 * long) + 2
    square = cv2.getRectSubPix(pixels, (side, side), (centres(box) - 0.5).tolist())
    return np.asarray(cv2.resize(square, (CROP, CROP), interpolation=cv2.INTER_AREA), np.uint8)


def compare(before: Elements, now: Elements, shift: Floats) -> Elements:
    """All of `now`, then what is gone, each with its `change`. The pointer has moved by `shift`."""
    same = (abs(now.boxes[:, None] - before.boxes) <= MOVED).all(-1) & (now.texts[:, None] == before.texts)
    for at, was in zip(*same.nonzero(), strict=True):
        same[at, was] = (
            abs(now.colours[at, 0].astype(int) - before.colours[was, 0]).max() <= RECOLOURED
            or (now.is_word[at])
        )
    same[:, before.change == Change.GONE], same[0, 0] = False, True
    gone = before[~same.any(0) & (before.change != Change.GONE)]
    first_value = np.where(np.isnan(gone.first_value), gone.value, gone.first_value)
    gone = replace(gone, change=np.full(len(gone), Change.GONE), first_value=first_value)
    new = ~same.any(1)
    earlier = np.where(new, predecessors(now, gone, shift), -1)
    change = np.where(new, Change.NEW, Change.SAME)
    return replace(now, change=change, first_value=np.r_[first_value, np.float32("nan")][earlier]) + gone


def predecessors(now: Elements, before: Elements, shift: Floats) -> Indices:
    """For each number, the earlier one in its place, or in its place beside the pointer. Otherwise -1."""
    numbers = np.flatnonzero(before.is_number)
    if not len(numbers):
        return np.full(len(now), -1)
    moves = centres(now.boxes)[:, None] - centres(before.boxes[numbers])
    drift = np.minimum(np.linalg.norm(moves, axis=-1), np.linalg.norm(moves - shift, axis=-1))
    return np.where(now.is_number & (drift.min(1) < READOUT_DRIFT), numbers[drift.argmin(1)], -1)


def changes(before: Elements, now: Elements, press: Floats, pointer: Floats) -> Elements:
    """What a drag has changed, nearest the pointer. The first stands for the area of the new words."""
    both = compare(before, now, pointer - press)
    new = both.change == Change.NEW
    wanted = np.flatnonzero(new | ((both.change == Change.GONE) & both.is_number))
    far = distances(both.boxes, pointer) * np.where(both.is_word, 0.3, 1) + 100 * ~new
    kept = both[np.r_[0, np.sort(wanted[np.argsort(far[wanted], kind="stable")[:MAX_CHANGES]])]]
    if len(words := both.boxes[new & both.is_word]):
        kept.boxes[0] = np.r_[words[:, :2].min(0), words[:, 2:].max(0)]
    return kept
