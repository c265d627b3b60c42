"""Draws the spec: how the panes lie, and what they show."""

from typing import Any

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.widget import Panel

LETTER = 0.58  # of the font's size
type Spec = dict[str, Any]


def draw_spec(rng: SceneRandom, panel: Panel, layout: str, duplicate: bool) -> Spec:
    least = 24 if min(panel.width, panel.height) < 280 else 40
    spec, widths = {"split": _split, "table": _table, "windows": _windows}[layout](rng, panel)
    longest = max(5, min(24, int((sorted(widths)[len(widths) // 3] - 40) / (LETTER * panel.font_size))))
    titles = labels.labels(rng, len(widths), longest, twins=0.25)
    if duplicate:
        first, second = rng.some(range(len(titles)), 2)
        titles[second] = titles[first]
    rows = rng.between(max(3, panel.height // 60), min(30, panel.height // 22))
    for pane, title in zip(spec["panes"], titles, strict=True):
        pane |= {"title": title, "lines": _cells(rng, rows) if layout == "table" else _lines(rng)}
    return spec | {"layout": layout, "least": least}


def _shares(rng: SceneRandom, count: int) -> list[float]:
    weights = rng.uniform(1, 2.4, count)
    return [float(each) for each in weights / weights.sum()]


def _split(rng: SceneRandom, panel: Panel) -> tuple[Spec, list[float]]:
    axis = rng.pick("xxy")
    columns, rows = panel.width // 150, panel.height // 110
    along, across = (columns, rows) if axis == "x" else (rows, columns)
    nested = across >= 2 and rng.chance(0.55)
    groups, widths = [], list[float]()
    for share in _shares(rng, rng.between(2, max(2, min(along, 3 if nested else 5)))):
        members = []
        for part in _shares(rng, rng.between(1, min(across, 3)) if nested else 1):
            members.append({"pane": len(widths), "share": part})
            widths.append(panel.width * (share if axis == "x" else part))
        groups.append({"share": share, "members": members})
    return {"axis": axis, "groups": groups, "panes": [{} for _ in widths]}, widths


def _table(rng: SceneRandom, panel: Panel) -> tuple[Spec, list[float]]:
    total = panel.width * rng.uniform(0.68, 0.85)
    most = max(2, min(8, int(total // 95)))
    widths: list[float] = [round(total * share) for share in _shares(rng, rng.between(min(3, most), most))]
    return {"panes": [{"width": width} for width in widths]}, widths


def _windows(rng: SceneRandom, panel: Panel) -> tuple[Spec, list[float]]:
    """One in each of some cells of a grid, so that none hides another."""
    columns, rows = max(1, min(3, panel.width // 270)), max(1, min(2, panel.height // 210))
    rows = 2 if columns == 1 else rows
    w, h, boxes = panel.width / columns, panel.height / rows, []
    for cell in rng.some(range(columns * rows), rng.between(2, min(4, columns * rows))):
        width, height = w * rng.uniform(0.52, 0.8), h * rng.uniform(0.52, 0.78)
        x = cell % columns * w + rng.uniform(6, max(6, (w - width) * 0.6))
        y = cell // columns * h + rng.uniform(6, max(6, (h - height) * 0.6))
        boxes.append([round(each) for each in (x, y, width, height)])
    return {"panes": [{"box": box} for box in boxes]}, [box[2] for box in boxes]


def _lines(rng: SceneRandom) -> list[str]:
    words = rng.pick((1, 2, 14))
    return [" ".join(rng.word() for _ in range(rng.between(1, words))) for _ in range(rng.between(0, 8))]


def _cells(rng: SceneRandom, count: int) -> list[str]:
    draw = rng.pick(
        (
            lambda: rng.word(),
            lambda: f"{rng.word()} {rng.word()}",
            lambda: str(rng.between(1, 9999)),
            lambda: f"{rng.uniform(0, 900):.2f}",
            lambda: f"{rng.between(2015, 2030)}-{rng.between(1, 12):02d}-{rng.between(1, 28):02d}",
        )
    )
    return [draw() for _ in range(count)]
