"""Prints how often the `write` task's verifier accepts each kind of right and wrong ink.

    python scripts/measure.py handwriting [--cases 200] [--seed 1000]

All the ink is synthetic: the expert's hand, distorted. Every other wrong case is distorted in all the ways
that right ink is, and the rest are left clean.
"""

import argparse
import string
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from lerobot_gui.tasks.ink_recognition import reads_as
from lerobot_gui.tasks.lettering import glyph, handwrite
from lerobot_gui.tasks.vocabulary import WORDS

Ink = list[np.ndarray]
Kind = Callable[[str, Generator], Ink | None]
"""Makes ink for a text, or None if the text does not lend itself."""

LOOKALIKES = "ao ce co eo nh uv un hb il lt ft rn gq gy vy ad aq mn vw ij CG OQ OD EF PR BR UV IT IL MN HN VY"


def draw_text(words: Sequence[str], rng: Generator) -> str:
    text = str(rng.choice(words))
    if rng.random() < 0.5 and len(phrase := f"{text} {rng.choice(words)}") <= 12:
        text = phrase
    return (text, text, text.capitalize(), text.upper())[rng.integers(4)]


def write(text: str, rng: Generator) -> Ink:
    """The expert's ink in x-heights, about the origin."""
    ink = handwrite(text, (0, 0, 1700, 800), rng)
    points = np.concatenate(ink)
    height = np.ptp(np.concatenate([stroke for c in text for stroke in glyph(c).strokes])[:, 1])
    return [(stroke - points.mean(axis=0)) * height / np.ptp(points[:, 1]) for stroke in ink]


def expert(text: str, rng: Generator) -> Ink:
    box = (20, 90, 180 * (1700 / 180) ** rng.random(), 70 * (800 / 70) ** rng.random())
    return [stroke.round() for stroke in handwrite(text, box, rng)]


def skewed(ink: Ink, rng: Generator) -> Ink:
    """Width × 0.7 to 1.4, slant ±35°, tilt ±10°, x-height 8 to 400 px, anywhere."""
    slant, tilt = np.radians(rng.uniform(-1, 1, 2) * (35, 10))
    turn = np.array([[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]])
    matrix = np.array([[rng.uniform(0.7, 1.4), 0], [np.tan(slant), 1]]) @ turn * 8 * 50 ** rng.random()
    place = rng.uniform(0, 2000, 2)
    return [stroke @ matrix + place for stroke in ink]


def noisy(ink: Ink, rng: Generator, noise: float = 0.045) -> Ink:
    """Gaussian noise on each coordinate of each point, and a drift of up to 0.1 x-heights."""
    pace, phase = rng.uniform(0.3, 1.0, 2), rng.uniform(0, 2 * np.pi, 2)
    return [s + 0.1 * np.sin(s[:, :1] * pace + phase) + rng.normal(0, noise, s.shape) for s in ink]


def uneven(text: str, rng: Generator) -> Ink:
    """Each gap changed by -0.1 to +0.3 x-heights."""
    counts = [len(glyph(character).strokes) for character in text]
    shifts = np.repeat(np.cumsum(rng.uniform(-0.1, 0.3, len(text))), counts)
    return [stroke + np.array([shift, 0]) for stroke, shift in zip(write(text, rng), shifts, strict=True)]


def restroked(ink: Ink, text: str, rng: Generator) -> Ink:
    """Strokes joined by retracing, split, reversed and shuffled."""
    owners = np.repeat(range(len(text)), [len(glyph(character).strokes) for character in text])
    joined = [ink[0]]
    for (previous, owner), stroke in zip(pairwise(owners), ink[1:], strict=True):
        last = joined[-1]
        if previous == owner and len(last) <= 3 and rng.random() < 0.5:
            (a, b), start = last[-2:] @ (1, 1j), stroke[0] @ (1, 1j)
            if abs(start - a) + abs(start - b) < abs(a - b) + 0.02:  # it starts on the last line drawn
                joined[-1] = np.concatenate([last, stroke])
                continue
        joined.append(stroke)
    pieces = []
    for stroke in joined:
        cut = rng.integers(len(stroke) - 1) if rng.random() < 0.5 else 0
        pieces += [stroke[: cut + 1], stroke[cut:]] if cut else [stroke]
    return [pieces[i][:: rng.choice([-1, 1])] for i in rng.permutation(len(pieces))]


def dense(ink: Ink, rng: Generator) -> Ink:
    """Twice the points, and some of them repeated."""
    doubled = [np.insert(s, range(1, len(s)), (s[1:] + s[:-1]) / 2, axis=0) for s in ink]
    return [np.repeat(stroke, 1 + (rng.random(len(stroke)) < 0.1), axis=0) for stroke in doubled]


def rough(text: str, rng: Generator) -> Ink:
    return skewed(noisy(restroked(uneven(text, rng), text, rng), rng), rng)


def either(text: str, rng: Generator) -> Ink:
    return rough(text, rng) if rng.random() < 0.5 else write(text, rng)


def misspelt(edit: Callable[[str, int, Generator], str]) -> Kind:
    def kind(text: str, rng: Generator) -> Ink | None:
        other = edit(text, int(rng.choice([i for i, c in enumerate(text) if c != " "])), rng)
        return None if other.replace("I", "l") == text.replace("I", "l") else either(other, rng)

    return kind


def letter_like(model: str, rng: Generator, among: str = string.ascii_lowercase) -> str:
    return str(rng.choice(list(among.upper() if model.isupper() else among)))


def lookalike(letter: str, rng: Generator) -> str:
    return str(rng.choice([p.replace(letter, "") for p in LOOKALIKES.split() if letter in p] or [letter]))


def scribble(over: Ink, rng: Generator, strokes: int) -> Ink:
    """Smooth random loops, side by side, that fill the ink's box."""
    points = np.concatenate(over)
    cell = np.ptp(points, axis=0) / (strokes, 1)
    loops = []
    for i in range(strokes):
        heading = np.cumsum(rng.normal(rng.uniform(-1, 1), 0.7, rng.integers(4, 6 + 60 // strokes)))
        walk = np.cumsum(np.column_stack([np.cos(heading), np.sin(heading)]), axis=0)
        unit = (walk - walk.min(axis=0)) / np.ptp(walk, axis=0)
        loops.append(points.min(axis=0) + cell * (unit * (0.75, 1) + (i, 0)))
    return loops


def zigzag(text: str, rng: Generator) -> Ink:
    """Fills the text's box, with a stroke for each letter so that their count does not give it away."""
    points, teeth = np.concatenate(write(text, rng)), rng.integers(3, 8)
    unit = np.column_stack([np.linspace(0, 0.75, teeth), np.arange(teeth) % 2])
    return [(unit + np.array([i, 0])) * np.ptp(points, axis=0) / (len(text), 1) for i in range(len(text))]


def scribbled_over(text: str, rng: Generator) -> Ink:
    ink = write(text, rng)
    return ink + scribble(ink, rng, int(rng.integers(1, 4)))


def blotted(text: str, rng: Generator) -> Ink | None:
    """One letter replaced by a scribble of its size. A scribble with no width is an l, so not that one."""
    i = int(rng.integers(len(text)))
    if text[i] in " ilI":
        return None
    start, end = (sum(len(glyph(c).strokes) for c in text[:n]) for n in (i, i + 1))
    ink = write(text, rng)
    return ink[:start] + scribble(ink[start:end], rng, 1) + ink[end:]


def flipped(x: int, y: int) -> Kind:
    return lambda text, rng: [stroke * (x, y) for stroke in either(text, rng)]


RIGHT: dict[str, Kind] = {
    "the expert, in any box": expert,
    "size, width, slant and tilt": lambda t, r: skewed(write(t, r), r),
    "uneven spacing": uneven,
    "other strokes and order": lambda t, r: restroked(write(t, r), t, r),
    "noise of 4.5 % and drift": lambda t, r: noisy(write(t, r), r),
    "twice the points, with noise": lambda t, r: noisy(dense(write(t, r), r), r),
    "skewed, uneven, restroked, noisy": rough,
}
WRONG: dict[str, Kind] = {
    "another text": misspelt(lambda t, i, r: draw_text(WORDS, r)),
    "one letter changed": misspelt(lambda t, i, r: t[:i] + letter_like(t[i], r) + t[i + 1 :]),
    "one letter a lookalike": misspelt(lambda t, i, r: t[:i] + lookalike(t[i], r) + t[i + 1 :]),
    "two letters swapped": misspelt(lambda t, i, r: t[:i] + t[i : i + 2][::-1] + t[i + 2 :]),
    "a letter missing": misspelt(lambda t, i, r: t[:i] + t[i + 1 :]),
    "an i or l missing": misspelt(lambda t, i, r: t[:i] + t[i + 1 :] if t[i] in "ilI" else t),
    "an extra letter": misspelt(lambda t, i, r: t[: i + 1] + letter_like(t[i], r) + t[i + 1 :]),
    "an extra i or l": misspelt(lambda t, i, r: t[:i] + letter_like(t[i], r, "il") + t[i:]),
    "words in the wrong order": misspelt(lambda t, i, r: " ".join(t.split()[::-1])),
    "mirrored": flipped(-1, 1),
    "upside down": flipped(-1, -1),
    "scribbles": lambda t, r: scribble(write(t, r), r, int(r.integers(len(t), 2 * len(t)))),
    "zigzags": zigzag,
    "a scribble for one letter": blotted,
    "a scribble over the text": scribbled_over,
}


def cases(kind: Kind, count: int, seed: int, words: Sequence[str] = WORDS) -> Iterator[tuple[str, Ink]]:
    rng = np.random.default_rng(seed)
    while count:
        text = draw_text(words, rng)
        if (ink := kind(text, rng)) is not None:
            count -= 1
            yield text, ink


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cases", type=int, default=200, help="for each kind of ink")
    parser.add_argument("--seed", type=int, default=1000)


def run(args: argparse.Namespace) -> None:
    print("| Ink | Should | Accepted | Mean ms | First errors |\n|---|---|---|---|---|")
    for row, (name, kind) in enumerate((RIGHT | WRONG).items()):
        batch, right = list(cases(kind, args.cases, args.seed + row)), name in RIGHT
        start = time.perf_counter()
        errors = [text for text, ink in batch if reads_as(ink, text) != right]
        pace = 1000 * (time.perf_counter() - start) / len(batch)
        accepted = len(batch) - len(errors) if right else len(errors)
        should = "pass" if right else "fail"
        print(f"| {name} | {should} | {accepted}/{len(batch)} | {pace:.0f} | {', '.join(errors[:4])} |")
