"""Draws the scrolling areas: where they lie, and their entries."""

import datetime
import itertools
from typing import Any, NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.widget import Panel

LETTER = 0.62  # of the font's size
BAR = 18  # px that a scrollbar may take
VIEWS = (7, 18)  # the content's length
MOST_ENTRIES = 320
SERIES = ("Item", "Row", "No.", "Order", "Ticket", "Invoice", "Photo", "Page", "Step", "Room", "Lot", "Build")


class Area(NamedTuple):
    spec: dict[str, Any]
    ordered: bool
    """Whether the entries in view tell on which side any other lies."""


def draw_areas(rng: SceneRandom, panel: Panel, count: int, twinned: bool) -> list[Area]:
    """They form one row or one stack. Twins differ in nothing but their place."""
    gap = 2 if panel.width < 280 else rng.pick((4, 8, 12, 16))
    abreast = rng.chance(0.65 if panel.height >= 270 else 1) and (panel.width >= 330 or panel.height < 270)
    count = min(count, max(2, panel.width // 170 if abreast else panel.height // 150))
    w, h = (panel.width - gap, panel.height - gap)
    w, h = (w // count, h) if abreast else (w, h // count)
    boxes = [[gap + at * w * abreast, gap + at * h * (not abreast), w - gap, h - gap] for at in range(count)]
    titles = labels.labels(rng, count, max(5, min(24, _letters(w - gap - 12, panel))), twins=0.3)
    areas = [_area(rng, panel, title, box) for title, box in zip(titles, boxes, strict=True)]
    if twinned and count > 1:
        first, second = rng.some(range(count), 2)
        areas[second] = areas[first]._replace(spec=areas[first].spec | {"box": boxes[second]})
    return areas


def _letters(width: float, panel: Panel) -> int:
    return int(width / (LETTER * panel.font_size))


def _area(rng: SceneRandom, panel: Panel, title: str, box: list[int]) -> Area:
    font = panel.font_size
    w, h = box[2] - 2, box[3] - 2 * font
    axis = "x" if w >= 260 and rng.chance(0.7 if w > 2.2 * h else 0.2) else "y"
    kinds = ["gallery", "table"] if axis == "x" else ["list", "list"]
    if axis == "y" and w >= 150:
        kinds += ["table"] + ["document", "gallery"] * (h >= 220)
    kind, lanes, breadth = rng.pick(kinds), 1, None
    if axis == "x":
        view, pitch = w, rng.between(80, min(150, w / 3.1))
        room = pitch - 12
        lanes = max(1, (h - BAR) // 130) if kind == "gallery" else 1
    elif kind == "gallery":
        view, pitch = h, rng.between(66, min(120, h / 3.1))
        lanes = max(1, (w - BAR) // rng.between(100, 150))
        room = (w - BAR) // lanes - 12
    elif kind == "document":
        view, pitch, room = h, rng.between(60, min(150, h / 3.1)), int((w - BAR - 16) / 1.2)
    else:
        view, pitch = h, round(font * rng.uniform(1.45, 2.6 if h > 200 else 1.7))
        room = min(w - BAR - 24, 170) if kind == "table" else w - BAR - (36 if w >= 150 else 6)
    if kind == "table" and h >= 150 and rng.chance(0.4):
        breadth = round((w if axis == "y" else h) * rng.uniform(1.4, 2.5))
    rows = round(rng.uniform(*VIEWS) * view / pitch)
    longest = _letters(room, panel)
    entries, order = _entries(rng, min(rows, MOST_ENTRIES // lanes) * lanes, longest)
    ordered = order == "numbered" or (order == "sorted" and view // pitch * lanes >= 5)
    spec = {"title": title, "box": box, "kind": kind, "axis": axis, "entries": entries, "pitch": pitch}
    spec |= {"lanes": lanes, "breadth": breadth, "words": [rng.word() for _ in range(20)]}
    return Area(spec | {"start": rng.pick((0, 0, 0, 1, *rng.uniform(0.1, 0.9, 3).tolist()))}, ordered)


def _entries(rng: SceneRandom, count: int, longest: int) -> tuple[list[str], str]:
    order = rng.pick(("numbered", "numbered", "sorted", "mixed")) if longest >= 11 else "numbered"
    if order == "numbered":
        return _numbered(rng, count, longest), order
    if order == "mixed":
        return labels.labels(rng, count, min(24, longest), twins=0.1), order
    names: set[str] = set()
    while len(names) < count:
        text = " ".join(rng.word().title() for _ in range(rng.between(1, 2)))
        names.add(text if len(text) <= longest else f"{text.split()[0][: longest - 2]} {rng.between(1, 9)}")
    return sorted(names, key=str.casefold), order


def _numbered(rng: SceneRandom, count: int, longest: int) -> list[str]:
    """Their numbers or dates rise, or now and then fall."""
    stride = rng.pick((1, 1, 1, 4))
    numbers = list(itertools.accumulate(rng.between(1, stride) for _ in range(count)))
    if rng.chance(0.15):
        numbers.reverse()
    base, word = rng.pick((0, 0, 100, rng.between(1000, 8000))), rng.word()
    day = datetime.date(rng.between(2012, 2028), 1, 1) + datetime.timedelta(rng.between(0, 364))
    series = rng.pick((rng.pick(SERIES), word.title()))
    styles = (
        lambda n: f"{series} {base + n}",
        lambda n: f"{series} {base + n}",
        lambda n: f"{n}. {rng.word().title()}",
        lambda n: f"{n:03d} {rng.word()}",
        lambda n: f"{word.upper()[:3]}-{base + n:04d}",
        lambda n: f"{word}_{n:03d}.png",
        lambda n: (day + datetime.timedelta(n)).isoformat(),
    )
    for style in rng.some(styles, len(styles)):
        if (
            len(style(max(numbers))) <= longest
            and max(map(len, texts := list(map(style, numbers)))) <= longest
        ):
            return texts
    return [f"#{number}" for number in numbers]
