"""Decides whether ink reads as a text, by matching it letter by letter with the print shapes.

Lengths are in x-heights once the ink is upright: y down, baseline at 0, as in `lettering`.
"""

import string
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from lerobot_gui.tasks.lettering import glyph

Strokes = list[np.ndarray]

MAX_STROKES = 16  # in one letter
MAX_MISMATCH = 0.15  # between a letter and its shape
MAX_INK = 2.0  # times the shape's length, which leaves room to retrace a stem
MAX_SHIFT = 0.33  # of a letter's top or bottom from its line
MAX_HOLE = 0.24  # of blank width inside a letter: "rn" is not "m"

_ALPHABET = string.ascii_letters.replace("I", "")  # I and l are one shape
_SLANTS = np.tan(np.radians(np.arange(-60, 61, 5)))
_COMPASS = np.array([[np.cos(a), np.sin(a)] for a in np.arange(8) * np.pi / 4]).T
_SAMPLES = 56
_TURN = 0.13  # crossing at a right angle counts as twice this distance
_STIFFNESS = np.array([[0.03, 0.1], [0.1, 0.06], [0.0, 0.15]])  # of one letter's map from (x, y, 1) to (x, y)


def reads_as(ink: Sequence[ArrayLike], text: str) -> bool:
    """Whether the strokes (pixel points, y down) spell `text` in separate print letters, and nothing else."""
    starts = np.cumsum([0.0, *(glyph(character).advance for character in text)])
    places = [(c, x) for c, x in zip(text, starts, strict=False) if c != " "]
    model = [[stroke + np.array([x, 0]) for stroke in glyph(c).strokes] for c, x in places]
    strokes = [np.asarray(stroke, float).reshape(-1, 2) for stroke in ink if np.size(stroke)]
    if not model or not strokes:
        return not model and not strokes
    if not len(model) <= len(strokes) <= MAX_STROKES * len(model):
        return False
    if not all(np.isfinite(stroke).all() for stroke in strokes) or _length(strokes) == 0:
        return False
    wanted = [_ALPHABET.index(c.replace("I", "l")) for c, _ in places]
    spaced = np.diff([i for i, character in enumerate(text) if character != " "]) > 1
    letters = _straighten(_group(strokes, model), _shapes()[wanted])
    return _laid_out(letters, model, spaced) and all(map(_is_letter, letters, wanted))


def _length(strokes: Strokes) -> float:
    return sum(np.hypot(*np.diff(stroke, axis=0).T).sum() for stroke in strokes)


def _sample(strokes: Strokes, count: int = _SAMPLES) -> np.ndarray:
    """`count` rows of (x, y, two of orientation) spread along the ink. A dot has no orientation."""
    paths = [stroke @ (1, 1j) for stroke in strokes]
    arcs = [np.append(0, np.cumsum(abs(np.diff(path)))) for path in paths]
    shares = np.cumsum([0, *(arc[-1] + 1e-9 for arc in arcs)])
    counts = 1 + np.diff(np.round(shares / shares[-1] * max(0, count - len(paths)))).astype(int)
    rows = []
    for path, arc, n in zip(paths, arcs, counts, strict=True):
        behind, z, ahead = np.interp(np.linspace(0, arc[-1], n) + np.c_[[-0.14, 0, 0.14]], arc, path)
        turn = _TURN * (ahead - behind) ** 2 / np.maximum(abs(ahead - behind), 0.14) ** 2
        turn *= np.clip(arc[-1] / 0.15 - 1, 0, 1)
        rows.append(np.column_stack([z.real, z.imag, turn.real, turn.imag]))
    return np.concatenate(rows)


def _centred(samples: np.ndarray) -> np.ndarray:
    return samples - ((samples[:, 0].min() + samples[:, 0].max()) / 2, 0, 0, 0)


@cache
def _shapes() -> np.ndarray:
    return np.array([_centred(_sample(glyph(character).strokes)) for character in _ALPHABET])


def _outline(reach: np.ndarray) -> np.ndarray:
    """Takes the horizontal position out of a letter's reach in the eight compass directions."""
    return reach - (reach[..., :1] - reach[..., 4:5]) / 2 * _COMPASS[0]


def _group(strokes: Strokes, model: list[Strokes]) -> list[Strokes]:
    """Tries each slant, and splits the strokes left to right into runs whose outlines fit the letters'."""
    outlines = _outline(np.array([(np.concatenate(letter) @ _COMPASS).max(axis=0) for letter in model]))
    cloud, target = (_sample(s, 600)[:, :2] for s in (strokes, [s for letter in model for s in letter]))
    spread, floor = np.cov(cloud.T), 1e-3 * np.eye(2)
    spread += 1e-3 * floor * np.trace(spread)  # a straight line has no width
    points, firsts = np.concatenate(strokes) - cloud.mean(axis=0), np.cumsum([0, *map(len, strokes[:-1])])
    found = []
    for slant in _SLANTS:
        shear = np.array([[1, 0], [slant, 1]])
        # Given the slant, equal second moments settle the width, the height and the baseline's tilt.
        own, goal = np.linalg.cholesky([shear.T @ spread @ shear, np.cov(target.T) + floor])
        upright = points @ shear @ np.linalg.solve(own.T, goal.T) + target.mean(axis=0)
        reach = np.maximum.reduceat(upright @ _COMPASS, firsts)
        order = np.argsort(reach[:, 0] - reach[:, 4], kind="stable")
        padded = np.pad(reach[order], ((MAX_STROKES - 1, 0), (0, 0)), "edge")
        runs = np.maximum.accumulate(sliding_window_view(padded, MAX_STROKES, axis=0)[..., ::-1], axis=2)
        costs = ((_outline(runs.swapaxes(1, 2)) - outlines[:, None, None]) ** 2).sum(axis=3)
        # Cutting where the ink overlaps from side to side most likely cuts through a letter.
        lefts = -np.maximum.accumulate(reach[order[::-1], 4])[::-1]
        overlap = np.append(np.maximum.accumulate(reach[order, 0])[:-1] - lefts[1:], 0)
        costs += np.clip(overlap + 0.2, 0, 0.5)[:, None]
        before = np.arange(len(order))[:, None] - np.arange(MAX_STROKES)
        total, choices = np.append(0, np.full(len(order), np.inf)), []
        for cost in costs:
            options = np.where(before >= 0, total[np.maximum(before, 0)] + cost, np.inf)
            total = np.append(np.inf, options.min(axis=1))
            choices.append(options.argmin(axis=1))
        cuts = [len(order)]
        for choice in reversed(choices):
            cuts.insert(0, cuts[0] - 1 - choice[cuts[0] - 1])
        found.append((total[-1], upright, np.split(order, cuts[1:-1])))
    _, upright, groups = min(found, key=lambda entry: entry[0])
    pieces = np.split(upright, firsts[1:])
    return [[pieces[i] for i in group] for group in groups]


def _pair(ink: np.ndarray, shapes: np.ndarray, maps: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Nearest samples both ways: the shapes' (x, y, 1), the ink's (x, y), and their squared distances."""
    plain = np.dstack([shapes[..., :2], np.ones(shapes.shape[:2])])
    moved = np.dstack([plain @ maps, shapes[..., 2:]])
    ink = np.broadcast_to(ink, moved.shape)
    squares = moved @ (-2 * ink.swapaxes(1, 2)) + (moved**2).sum(2)[..., None] + (ink**2).sum(2)[:, None]
    row, same = np.arange(len(shapes))[:, None], np.broadcast_to(np.arange(_SAMPLES), moved.shape[:2])
    i, j = np.hstack([same, squares.argmin(axis=1)]), np.hstack([squares.argmin(axis=2), same])
    return plain[row, i], ink[row, j, :2], squares[row, i, j]


def _straighten(letters: list[Strokes], shapes: np.ndarray) -> list[Strokes]:
    """Refines the slant, width, height and baseline that all the letters share."""
    for _ in range(4):
        samples = np.array([_sample(letter) for letter in letters])
        centred = np.array([_centred(letter) for letter in samples])
        shape, ink, _ = _pair(centred, shapes, np.eye(3, 2))
        # Predicting the ink from the shapes, not the reverse, keeps noise from squeezing a word like "ill".
        local = np.dstack([shape[..., 0], ink[..., ::-1]])
        local = (local - local.mean(axis=1, keepdims=True)).reshape(-1, 3)
        width, slant = _regress(local[:, :2], local[:, 2], (1, 0))
        placed = np.dstack([ink + (samples - centred)[:, :1, :2], shape[..., 2]])
        down = _regress(placed.reshape(-1, 3), shape[..., 1].ravel(), (0, 1, 0))
        matrix = np.column_stack([np.array([1, -slant]) / max(width, 0.5), down[:2]])
        letters = [[stroke @ matrix + (0, down[2]) for stroke in letter] for letter in letters]
    return letters


def _regress(given: np.ndarray, goal: np.ndarray, default: tuple[float, ...]) -> np.ndarray:
    ridge = 0.02 * len(goal)
    return np.linalg.solve(
        given.T @ given + ridge * np.eye(len(default)), given.T @ goal + ridge * np.array(default)
    )


def _laid_out(letters: list[Strokes], model: list[Strokes], spaced: np.ndarray) -> bool:
    """Whether the letters keep to their lines and widths, and stand apart, words further than letters."""
    (low, high), (model_low, model_high) = (
        [np.array([side(np.concatenate(letter), axis=0) for letter in line]) for side in (np.min, np.max)]
        for line in (letters, model)
    )
    if max(abs(low - model_low)[:, 1].max(), abs(high - model_high)[:, 1].max()) > MAX_SHIFT:
        return False
    widths, model_widths = (high - low)[:, 0], (model_high - model_low)[:, 0]
    if (abs(widths - model_widths) > 0.35 + 0.1 * model_widths).any():
        return False
    gaps, usual = low[1:, 0] - high[:-1, 0], model_low[1:, 0] - model_high[:-1, 0]
    extra = (gaps - usual)[~spaced]
    typical = np.median(extra) if len(extra) else 0
    wide = gaps - usual - typical + np.where(spaced, glyph(" ").advance, 0) > 0.6
    return bool((gaps > np.minimum(usual - 0.38, 0.15)).all() and (wide == spaced).all())


def _is_letter(strokes: Strokes, wanted: int) -> bool:
    """Whether the ink is close to the wanted shape and closer than to any other, each bent to fit."""
    ink, shapes, identity = _centred(_sample(strokes)), _shapes(), np.eye(3, 2)
    if _length(strokes) > MAX_INK * _length(glyph(_ALPHABET[wanted]).strokes) + 0.5:
        return False
    body = [s[:, 0] for s in strokes if _ALPHABET[wanted] not in "ij" or s[:, 1].max() > -1.15]  # not the dot
    if (np.sort([x.min() for x in body])[1:] - np.sort([x.max() for x in body])[:-1] > MAX_HOLE).any():
        return False
    maps = np.tile(identity, (len(shapes), 1, 1))
    for _ in range(3):
        shape, near, _ = _pair(ink, shapes, maps)
        mean = shape.swapaxes(1, 2) / shape.shape[1]
        for axis, stiffness in enumerate(_STIFFNESS.T):
            goal = mean @ near[..., axis, None] + (stiffness * identity[:, axis])[:, None]
            maps[..., axis] = np.linalg.solve(mean @ shape + np.diag(stiffness), goal)[..., 0]
    # Fourth powers let a small part, such as the bar of G, outweigh noise spread over the whole letter.
    bending = (_STIFFNESS * (maps - identity) ** 2).sum(axis=(1, 2))
    mismatch = np.sqrt(np.sqrt((_pair(ink, shapes, maps)[2] ** 2).mean(axis=1)) + bending)
    return bool(mismatch.argmin() == wanted and mismatch[wanted] < MAX_MISMATCH)
