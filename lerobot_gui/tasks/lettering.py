"""Print letters as pen strokes, and a hand that writes them.

The shapes are the Hershey sans-serif font, drawn by Dr. A. V. Hershey at the U.S. National Bureau of
Standards, from the `Hershey-Fonts` package. Glyphs are measured in x-heights, y down, baseline at 0.
"""

import math
import string
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from HersheyFonts import HersheyFonts  # type: ignore[import-untyped]

from lerobot_gui.core.errors import InputError

X_HEIGHTS = (40.0, 75.0)
"""Pixels, where the box has room."""

MAX_STEP = 60.0
"""Pixels between successive points of a stroke."""

_FONT_BASELINE, _FONT_X_HEIGHT = 9, 14
_POINT_COST = 0.0022
"""The squared error, in x-heights, that a point must save to be worth its screenshot."""


class Glyph(NamedTuple):
    strokes: list[np.ndarray]
    advance: float


@cache
def _font() -> dict:
    return HersheyFonts(load_default_font="futural").all_glyphs


@cache
def glyph(character: str) -> Glyph:
    """The strokes of a letter or the space, starting from x = 0."""
    if character not in {*string.ascii_letters, " "}:
        raise InputError(f"Cannot write {character!r}: only ASCII letters and the space have strokes.")
    source = _font()[character]
    strokes: list[list[tuple[float, float]]] = []
    for stroke in source.strokes:
        if np.ptp(stroke, axis=0).max() <= 2:  # the font draws a dot as a tiny diamond
            x, y = np.mean(stroke[1:], axis=0)
            strokes.append([(x, y - 0.5), (x, y + 0.5)])
        elif strokes and strokes[-1][-1] in (stroke[0], stroke[-1]):  # a hand stays down through v and w
            strokes[-1] = strokes[-1] + (stroke if stroke[0] == strokes[-1][-1] else stroke[::-1])[1:]
        else:
            strokes.append(stroke)
    if character in "ij":  # the dot comes last
        strokes.reverse()
    origin = (source.left_offset, _FONT_BASELINE)
    return Glyph(
        [(np.array(stroke) - origin) / _FONT_X_HEIGHT for stroke in strokes],
        source.char_width / _FONT_X_HEIGHT,
    )


def handwrite(
    text: str, box: tuple[float, float, float, float], rng: np.random.Generator
) -> list[np.ndarray]:
    """The strokes of `text` in writing order, as pixel points inside `box` (left, top, width, height)."""
    strokes = _compose(text, rng)
    if not strokes:
        raise InputError(f"Cannot write {text!r}: it has no letters.")
    points = np.concatenate(strokes)
    extent = np.ptp(points, axis=0)
    margin = min(0.08 * min(box[2:]), 24.0)
    room = np.array(box[2:]) - 2 * margin
    scale = min(rng.uniform(*X_HEIGHTS), (room / np.maximum(extent, 1e-6)).min() * rng.uniform(0.92, 1))
    spare = room - scale * extent
    indent = rng.uniform(0, min(spare[0], 40.0))
    drop = spare[1] / 2 + rng.uniform(-1, 1) * min(spare[1] / 2, 20.0)
    corner = np.array(box[:2]) + margin + (indent, drop)
    return [_subdivide(corner + scale * (stroke - points.min(axis=0))) for stroke in strokes]


def _compose(text: str, rng: np.random.Generator) -> list[np.ndarray]:
    slant, width, spacing = rng.uniform(-0.1, 0.3), rng.uniform(0.85, 1.15), rng.uniform(-0.03, 0.15)
    slope, phase = rng.uniform(-0.025, 0.025), rng.uniform(0, math.tau)
    # The wobble is a function of position, so strokes that meet in the font still meet.
    waves, offsets = rng.normal(0, 2.0, (2, 2)), rng.uniform(0, math.tau, 2)
    strokes, pen = [], 0.0
    for character in text:
        size = rng.uniform(0.95, 1.05)
        for stroke in _sparse(character):
            placed = stroke * (size * width, size) + (pen, 0)
            x, y = (placed + 0.02 * np.sin(placed @ waves + offsets)).T
            strokes.append(np.column_stack([x - slant * y, y + slope * x + 0.04 * np.sin(0.7 * x + phase)]))
        pen += glyph(character).advance * size * width + spacing + rng.uniform(-0.03, 0.03)
    return strokes


@cache
def _sparse(character: str) -> list[np.ndarray]:
    return [_simplify(stroke) for stroke in glyph(character).strokes]


def _simplify(stroke: np.ndarray) -> np.ndarray:
    """The subset of the points that best trades their number against the error of leaving the rest out."""
    z = stroke @ (1, 1j)
    best = [(0.0, [0])]
    for end in range(1, len(z)):
        options = []
        for start, (cost, kept) in enumerate(best):
            if chord := z[end] - z[start]:
                aside = ((z[start:end] - z[start]) * abs(chord) / chord).imag
                options.append((cost + _POINT_COST + aside @ aside, [*kept, end]))
        best.append(min(options))
    return stroke[best[-1][1]]


def _subdivide(stroke: np.ndarray) -> np.ndarray:
    pieces = [np.linspace(a, b, math.ceil(math.dist(a, b) / MAX_STEP) + 1)[1:] for a, b in pairwise(stroke)]
    return np.concatenate([stroke[:1], *pieces])
