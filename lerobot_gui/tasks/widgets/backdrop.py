"""The screen around the widgets: its pixel ratio and theme, windows, clutter, and each widget's place."""

from collections.abc import Sequence
from typing import Any

from lerobot_gui.tasks import assets
from lerobot_gui.tasks.look import LEAST_SCREEN, Box, draw_look, draw_window
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.widget import Widget

RATIOS = (1, 1, 1, 1, 1.25, 1.25, 1.5, 1.5, 2)
TOOLBAR, MARGIN = 30, 2  # of a page without a desktop
LEAST_CARD = 110


def least_screen(kinds: Sequence[type[Widget]]) -> tuple[int, int]:
    width, height = (max(kind.min_size[side] for kind in kinds) for side in (0, 1))
    return len(kinds) * width + 2 * MARGIN, height + TOOLBAR + 2 * MARGIN


def draw_backdrop(rng: SceneRandom, width: int, height: int, kinds: Sequence[type[Widget]]) -> dict[str, Any]:
    """In CSS pixels. `panels` has a box for each kind of widget; several stand side by side."""
    least, prose = least_screen(kinds), not any(kind.reads_prose for kind in kinds)
    ratios = [each for each in RATIOS if width % each == height % each == 0]
    ratio = rng.pick(
        [
            each
            for each in ratios
            if width / each >= max(least[0], 640) and height / each >= max(least[1], 400)
        ]
        or [1]
    )
    screen = Box(0, 0, round(width / ratio), round(height / ratio))

    look = draw_look(rng, *LEAST_SCREEN)  # at this size it does not scale
    look |= {"screen": screen, "bar": None, "dock": None, "area": screen}
    toolbar, content = screen.cut("top", TOOLBAR)
    window, behind = {"frame": screen, "toolbar": toolbar, "content": content}, []
    if screen.w >= LEAST_SCREEN[0] and screen.h >= LEAST_SCREEN[1] and rng.chance(0.8):
        desktop = draw_look(rng, screen.w, screen.h, scale=1)
        framed = draw_window(rng, desktop, rng.pick((0, 0, 180)), rng.pick((0, 0, 230)), tall=True)
        if framed["content"].w >= least[0] and framed["content"].h >= least[1]:
            look, window = desktop, framed
            behind = [
                _card(rng, prose, look["area"].place(rng, rng.between(300, 800), rng.between(240, 500)))
                for _ in range(rng.between(0, 3))
            ]

    panels, free = [], []
    for kind, room in zip(kinds, window["content"].inset(MARGIN).grid(len(kinds), 1), strict=True):
        w, h = (
            min(side, rng.between(low, high)) for side, low, high in zip(room[2:], *kind.sizes, strict=True)
        )
        panels.append(panel := room.place(rng, w, h))
        left, rest = room.cut("left", panel.x - room.x)
        rest, right = rest.cut("left", w)
        free += [
            left,
            right,
            rest.cut("top", panel.y - room.y)[0],
            rest.cut("bottom", room.y + room.h - panel.y - h)[0],
        ]
    cells = [
        cell
        for box in free
        if min(box[2:]) >= LEAST_CARD
        for cell in box.grid(1 + box.w // 480, 1 + box.h // 380)
    ]
    clutter = rng.pick((0, 0.5, 0.9, 1))
    return {
        "ratio": ratio,
        "look": look,
        "window": window,
        "title": labels.label(rng),
        "behind": behind,
        "cards": [_card(rng, prose, cell.inset(8)) for cell in cells if rng.chance(clutter)],
        "photo": rng.pick(assets.photographs(rng.split)) if rng.chance(0.4) else None,
        "panels": panels,
    }


def _card(rng: SceneRandom, prose: bool, box: Box) -> dict[str, Any]:
    kind = rng.pick(("photo", "photo", "text" if prose else "list", "list", "settings", "bars"))
    return {"box": box, "kind": kind, "photo": rng.pick(assets.photographs(rng.split))}
