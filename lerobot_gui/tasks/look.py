"""What the pages share: a desktop's theme, and a window's place and panels. `pages/kit.js` draws them.

Lengths here are in layout units. The page multiplies them by the look's `scale`, as display scaling does.
"""

from typing import Any, NamedTuple, Self

from lerobot_gui.tasks import assets
from lerobot_gui.tasks.scene_random import SceneRandom

LEAST_SCREEN = (960, 600)  # a smaller screen shows this much, scaled down
LEAST_WINDOW = (880, 520)

Look = dict[str, Any]


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    def cut(self, side: str, length: int) -> tuple[Self, Self]:
        """A strip along one side, and what is left."""
        x, y, w, h = self
        box = type(self)
        return {
            "top": (box(x, y, w, length), box(x, y + length, w, h - length)),
            "bottom": (box(x, y + h - length, w, length), box(x, y, w, h - length)),
            "left": (box(x, y, length, h), box(x + length, y, w - length, h)),
            "right": (box(x + w - length, y, length, h), box(x, y, w - length, h)),
        }[side]

    def inset(self, margin: int) -> Self:
        return type(self)(self.x + margin, self.y + margin, self.w - 2 * margin, self.h - 2 * margin)

    def grid(self, columns: int, rows: int) -> list[Self]:
        """Equal cells, row by row."""
        w, h = self.w // columns, self.h // rows
        return [type(self)(self.x + i * w, self.y + j * h, w, h) for j in range(rows) for i in range(columns)]

    def place(self, rng: SceneRandom, w: int, h: int) -> Self:
        """A box of that size, anywhere inside."""
        return type(self)(self.x + rng.between(0, self.w - w), self.y + rng.between(0, self.h - h), w, h)

    def overlaps(self, other: Self) -> bool:
        return all(
            self[axis] < other[axis] + other[axis + 2] and other[axis] < self[axis] + self[axis + 2]
            for axis in (0, 1)
        )


def draw_look(rng: SceneRandom, width: int, height: int, scale: float | None = None) -> Look:
    """The theme, and the desktop's bars. `area` is what they leave free."""
    density = max(1.0, min(width / 1920, height / 1080))
    scale = scale or min(
        density * rng.pick((1, 1, 1, 1.1, 1.25, 1.5)), width / LEAST_SCREEN[0], height / LEAST_SCREEN[1]
    )
    screen = Box(0, 0, round(width / scale), round(height / scale))
    system = rng.pick(("windows", "mac", "linux"))
    side = "bottom" if system == "windows" or (system == "linux" and rng.chance(0.4)) else "top"
    bar, area = screen.cut(side, rng.between(38, 48) if side == "bottom" else rng.between(26, 30))
    dock = None
    if side == "top" and rng.chance(0.7):
        dock, area = area.cut("bottom" if system == "mac" else "left", rng.between(44, 50))
    font, icon_set = rng.pick(list(assets.FONTS)), rng.pick(list(assets.ICON_SETS))
    return {
        "scale": scale,
        "screen": screen,
        "area": area,
        "bar": bar,
        "dock": dock,
        "system": system,
        "dark": rng.chance(0.45),
        "hue": rng.pick((rng.between(195, 225), rng.between(0, 359))),
        "tint": rng.pick((0, 0, 6, 12, 22)),
        "radius": rng.pick((0, 2, 4, 6, 9)),
        "font": assets.font_url(font),
        "fontSize": rng.between(12, 14 if font == "Vera" else 16),
        "iconFont": assets.icon_font_url(icon_set),
        "glyphs": assets.glyphs(icon_set),
        "decorations": [name for name in assets.glyphs(icon_set) if name != "undo"],
        "words": [rng.word() for _ in range(16)],
        "wallpaper": rng.picture(),
        "seed": rng.picture(),
    }


def draw_window(
    rng: SceneRandom, look: Look, left: int = 0, right: int = 0, tall: bool = False
) -> dict[str, Box]:
    """A window's parts, with side panels of these widths around its `content`. `tall` allows a ribbon."""
    frame: Box = look["area"]
    if rng.chance(0.65):
        w, h = (
            rng.between(max(least, 0.55 * most), most)
            for least, most in zip(LEAST_WINDOW, frame[2:], strict=True)
        )
        frame = frame.place(rng, w, h)
    parts, rest = {"frame": frame}, frame
    for name, side, length in (
        ("title", "top", rng.between(28, 36)),
        ("menu", "top", rng.pick((0, 24, 28))),
        ("toolbar", "top", 84 if tall and frame.h > 640 and rng.chance(0.6) else rng.between(36, 44)),
        ("status", "bottom", rng.pick((0, 22, 26))),
        ("left", "left", left),
        ("right", "right", right if frame.w > 1150 else 0),
    ):
        if length:
            parts[name], rest = rest.cut(side, length)
    return parts | {"content": rest}
