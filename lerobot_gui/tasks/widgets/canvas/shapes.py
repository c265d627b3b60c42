"""The forms and colours of shapes, and the geometry of their outlines."""

import colorsys
import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.geometry import Rect

type Polygon = Sequence[tuple[float, float]]

# The ranges of hue, lightness and saturation within which a colour has only this name.
COLOURS = {
    "red": ((-4, 3), (44, 54), (72, 90)),
    "orange": ((27, 33), (50, 56), (92, 100)),
    "yellow": ((51, 57), (50, 62), (88, 100)),
    "green": ((105, 140), (34, 52), (48, 70)),
    "blue": ((207, 222), (44, 62), (68, 92)),
    "purple": ((270, 282), (40, 54), (50, 72)),
    "pink": ((325, 338), (74, 80), (85, 100)),
    "brown": ((22, 30), (27, 32), (48, 60)),
    "grey": ((0, 360), (52, 64), (0, 3)),
}


def _ring(radii: Sequence[float]) -> Polygon:
    """Corners at equal angles from the top, stretched to fill the unit square."""
    turn = math.tau / len(radii)
    xs, ys = ([r * part(at * turn) for at, r in enumerate(radii)] for part in (math.sin, math.cos))
    return [
        (round((x - min(xs)) / (max(xs) - min(xs)), 3), round((max(ys) - y) / (max(ys) - min(ys)), 3))
        for x, y in zip(xs, ys, strict=True)
    ]


CORNERS: dict[str, Polygon] = {
    "triangle": _ring([1] * 3),
    "diamond": _ring([1] * 4),
    "hexagon": [(0.22, 0), (0.78, 0), (1, 0.5), (0.78, 1), (0.22, 1), (0, 0.5)],
    "star": _ring([1, 0.48] * 5),
}
ELLIPSE, RECTANGLE = _ring([1] * 24), [(0, 0), (1, 0), (1, 1), (0, 1)]
# Width over height.
ASPECTS = {
    "circle": 1, "square": 1, "oval": 1.6, "rectangle": 1.7, "triangle": 1.1, "diamond": 0.8, "hexagon": 1.13,
    "star": 1.05, "photo": 1.35,
}  # fmt: skip


class Shape(NamedTuple):
    form: str
    box: Rect
    """In CSS pixels, on the paper."""
    colour: str | None
    label: str

    def outline(self, box: Rect) -> Polygon:
        shares = CORNERS.get(self.form, ELLIPSE if self.form in ("circle", "oval") else RECTANGLE)
        return [box.at(*each) for each in shares]


def draw_paint(rng: SceneRandom, colour: str) -> dict[str, str]:
    """A shade of the colour, and an ink that can be read on it."""
    hue, light, saturation = (rng.uniform(*each) for each in COLOURS[colour])
    red, green, blue = colorsys.hls_to_rgb(hue / 360 % 1, light / 100, saturation / 100)
    return {
        "fill": "#" + "".join(f"{round(255 * each):02x}" for each in (red, green, blue)),
        "ink": "#111111" if 0.3 * red + 0.59 * green + 0.11 * blue > 0.52 else "#ffffff",
    }


def bounds(boxes: Iterable[Rect]) -> Rect:
    left, top, right, bottom = zip(
        *((each.x, each.y, each.right, each.bottom) for each in boxes), strict=True
    )
    return Rect(min(left), min(top), max(right) - min(left), max(bottom) - min(top))


def spanned(start: Point, end: Point) -> Rect:
    return bounds(Rect(each[0], each[1], 0, 0) for each in (start, end))


def centred(box: Rect, centre: Point) -> Rect:
    return box._replace(x=centre[0] - box.w / 2, y=centre[1] - box.h / 2)


def distance(polygon: Polygon, point: Point) -> float:
    """0 inside."""
    x, y = point[:2]
    inside, nearest = False, math.inf
    for (ax, ay), (bx, by) in itertools.pairwise([*polygon, polygon[0]]):
        inside ^= (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 or 1)
        along = min(max(along, 0), 1)
        nearest = min(nearest, math.hypot(ax + along * (bx - ax) - x, ay + along * (by - ay) - y))
    return 0 if inside else nearest


def loop(boxes: Sequence[Rect], margin: float, corners: int = 24) -> Polygon:
    """A smooth convex curve around the boxes, clockwise on the screen."""
    points = [box.at(*each) for box in boxes for each in RECTANGLE]
    curve = []
    for at in range(corners):
        dx, dy = math.cos(angle := (at + 0.5) * math.tau / corners), math.sin(angle)
        _, x, y = max((x * dx + y * dy, x, y) for x, y in points)
        curve.append((x + margin * dx, y + margin * dy))
    return curve


def is_clear(polygon: Polygon, box: Rect) -> bool:
    """Whether the box lies outside a polygon that is too large to pass between nine of its points."""
    return not any(map(box.holds, polygon)) and all(
        distance(polygon, box.at(*each)) > 0 for each in itertools.product((0, 0.5, 1), repeat=2)
    )
