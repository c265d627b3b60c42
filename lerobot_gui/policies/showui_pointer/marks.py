"""Where a screen has lines of text and small icons. This finds ink; the networks decide what it says."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Boxes = NDArray[np.float32]

CONTRAST = 28  # grey levels between neighbouring pixels that make an edge
RULE = 31  # px: an upright edge this long is a border, not a letter
LETTER_GAP = 11  # px
LEAST_BODY = 5  # px, of a line without its ascenders and descenders
MAX_LINES = 2048

RIBBON_HEIGHT = 16
COLUMN = 4  # px of the ribbon that the speller describes with one vector
BODIES_PER_RIBBON = 2.1

ICON_SIDES = (9, 44)  # px
MAX_ICONS = 64


class Lines(NamedTuple):
    boxes: Boxes
    """(lines, 4): the centre, the width and the body's height."""
    ribbon: NDArray[np.int8]
    """(RIBBON_HEIGHT, width): the lines side by side at one height, ink positive."""
    owners: NDArray[np.int64]
    """The line that each COLUMN of the ribbon belongs to."""


def find_lines(grey: Pixels) -> Lines:
    """Letters are dense in upright edges, which borders and most pictures are not."""
    steps = _morph(grey, cv2.MORPH_GRADIENT, 1, 2)
    edges = (steps > CONTRAST).astype(np.uint8)
    edges &= 1 - _morph(edges, cv2.MORPH_OPEN, RULE, 1)
    runs = _morph(_morph(edges, cv2.MORPH_CLOSE, 1, LETTER_GAP), cv2.MORPH_OPEN, 3, LETTER_GAP)
    _, blobs, stats, _ = cv2.connectedComponentsWithStats(runs, connectivity=4)
    boxes = [
        (x + across, y + down, width, body)
        for blob, (x, y, w, h, _) in enumerate(stats.tolist())
        if blob and h >= LEAST_BODY
        for across, down, width, body in _bodies(
            steps[y : y + h, x : x + w] * (blobs[y : y + h, x : x + w] == blob)
        )
    ]
    # A screen without text gets one blank line, which matches nothing.
    boxes = sorted(boxes, key=lambda box: -box[2])[:MAX_LINES] or [(0, 0, 1, LEAST_BODY)]
    strips = [_strip(grey, *box) for box in boxes]
    owners = np.repeat(np.arange(len(strips)), [strip.shape[1] // COLUMN for strip in strips])
    return Lines(np.array(boxes, np.float32), np.concatenate(strips, axis=1), owners)


def _bodies(ink: Pixels) -> Iterator[tuple[float, float, float, float]]:
    """The bands of a blob in which ink is densest. Close lines, or a line and a picture, share a blob."""
    rows = ink.sum(axis=1, dtype=np.float64)
    floor = None
    while True:
        smooth = np.convolve(rows, np.ones(LEAST_BODY) / LEAST_BODY, "same")
        peak = int(smooth.argmax())
        floor = floor or 0.4 * smooth[peak]
        if smooth[peak] <= floor:
            return
        thin = np.flatnonzero(np.r_[True, rows < 0.42 * smooth[peak], True]) - 1
        after = np.searchsorted(thin, peak)
        top, bottom = thin[after - 1] + 1, thin[after]
        rows[max(0, top - 3) : bottom + 3] = 0
        if bottom - top >= LEAST_BODY:
            left, right = np.flatnonzero(ink[top:bottom].any(axis=0))[[0, -1]]
            yield (left + right) / 2, (top + bottom) / 2, right - left + 1, max(bottom - top, LEAST_BODY + 1)


def _strip(grey: Pixels, x: float, y: float, width: float, body: float) -> NDArray[np.int8]:
    step = body * BODIES_PER_RIBBON / RIBBON_HEIGHT
    columns = COLUMN * math.ceil((width / step + 6) / COLUMN)
    # Sampled at twice the size and then averaged, so that large letters do not alias.
    large = _crop(grey, (x, y - 0.5), (2 * columns, 2 * RIBBON_HEIGHT), step / 2)
    ink = _ink(cv2.resize(large, (columns, RIBBON_HEIGHT), interpolation=cv2.INTER_AREA))
    return (127 * ink).astype(np.int8)


def find_icons(grey: Pixels) -> Boxes:
    """(icons, 4): the centres and sizes of small blobs that stand alone, the squarest first."""
    edges = (_morph(grey, cv2.MORPH_GRADIENT, 2, 2) > CONTRAST).astype(np.uint8)
    _, _, stats, _ = cv2.connectedComponentsWithStats(_morph(edges, cv2.MORPH_CLOSE, 4, 5))
    corners, sizes = stats[1:, :2], stats[1:, 2:4]
    short, long = sizes.min(axis=1), sizes.max(axis=1)
    fits = (long > ICON_SIDES[0]) & (long <= ICON_SIDES[1]) & (long < 2.5 * short)
    order = np.argsort((long / short)[fits], kind="stable")[:MAX_ICONS]
    return np.c_[corners + sizes / 2 - 1, sizes][fits][order].astype(np.float32)


def draw_icon(grey: Pixels, box: NDArray[np.float32], side: int) -> Pixels:
    """The icon enlarged to `side` px, black on white."""
    margin = side // 5  # white, whatever lies beside the icon
    inner = side - 2 * margin
    ink = _ink(_crop(grey, (box[0], box[1]), (inner, inner), 1.2 * max(box[2:]) / inner), from_border=True)
    return (255 * (1 - np.pad(ink.clip(0, 1), margin))).astype(np.uint8)


def _crop(grey: Pixels, centre: tuple[float, float], size: tuple[int, int], step: float) -> Pixels:
    left, top = (middle - step * side / 2 for middle, side in zip(centre, size, strict=True))
    return cv2.warpAffine(
        grey,
        np.array([[step, 0, left], [0, step, top]]),
        size,
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    ).astype(np.uint8)


def _ink(crop: NDArray[np.generic], from_border: bool = False) -> NDArray[np.float32]:
    """From -1 to 1, with the background at 0 and the ink positive, on a dark theme as on a light one."""
    ink = crop.astype(np.float32)
    ink -= np.median(ink[[0, -1]] if from_border else ink)
    return ink * math.copysign(1 / max(np.abs(ink).max(), 1), (ink**3).sum())


def _morph(image: Pixels, operation: int, height: int, width: int) -> Pixels:
    return np.asarray(cv2.morphologyEx(image, operation, np.ones((height, width), np.uint8)), np.uint8)
