"""What lies on the canvas, and which kind of gesture it is set up for."""

import math
import re
from typing import Any, NamedTuple

from lerobot_gui.tasks import assets
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.canvas import shapes
from lerobot_gui.tasks.widgets.canvas.shapes import ASPECTS, COLOURS, CORNERS, Shape
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.widget import Panel

TOOLS = ("lasso", "line", "arrow", "box")
ENCLOSING = ("band", "lasso", "box")
CLEARANCE = 7  # px between a band or lasso and the shapes on either side of it
# The size of a form over that of the text it holds.
PADDING = {"node": 1, "rectangle": 1, "oval": 1.3, "hexagon": 1.4, "diamond": 1.7}
RESERVED = re.compile(rf"\b({'|'.join([*COLOURS, *ASPECTS, 'node', 'frame', 'shape', 'and'])})\b", re.I)


class Abilities(NamedTuple):
    gestures: tuple[str, ...]
    """`move`, `connect`, `band` or one of `TOOLS`, as often as each is to be drawn."""
    nodes: float
    """The share of scenes that are node graphs."""


class Scene:
    def __init__(self, rng: SceneRandom, panel: Panel, abilities: Abilities) -> None:
        self.ratio, self.gesture = panel.ratio, rng.pick(abilities.gestures)
        self.is_graph = self.gesture == "connect" or rng.chance(abilities.nodes)
        self._small = min(panel.width, panel.height) < 260
        self._font = 11 if self._small else panel.font_size
        tools = [each for each in TOOLS if each in abilities.gestures]
        bar = (26 if self._small else rng.between(30, 42)) if tools else 0
        self.paper = Rect(0, 0, panel.width, panel.height - bar)
        self.frames = self._draw_frames(rng) if rng.chance(0.45 if self.gesture == "move" else 0.1) else {}
        paper = rng.pick(("plain", "plain", "dots", "grid", "photo"))
        self.shapes = self._draw_shapes(rng, photos=paper != "photo" and rng.chance(0.25))
        self.group = self._draw_group(rng) if self.gesture in ENCLOSING else []
        self.links = self._draw_links(rng) if self.is_graph else []
        photographs = assets.photographs(rng.split)
        paints = {each: shapes.draw_paint(rng, each) for each in COLOURS}
        self.spec: dict[str, Any] = {
            "tools": ["pointer", *rng.some(tools, len(tools))],
            "tool": self.gesture if self.gesture in TOOLS else "pointer",
            "bar": bar,
            "selects": self.gesture in ("band", "lasso"),
            "paper": rng.pick(photographs) if paper == "photo" else paper,
            "fontSize": self._font,
            "frames": [{"label": label, "box": box} for label, box in self.frames.items()],
            "shapes": [
                {
                    "form": each.form,
                    "box": each.box,
                    "corners": CORNERS.get(each.form),
                    "label": _wrapped(each.label),
                    "photo": rng.pick(photographs) if each.form == "photo" else None,
                    **(paints[each.colour] if each.colour else {"fill": None, "ink": None}),
                }
                for each in self.shapes
            ],
            "links": self.links,
        }

    @property
    def title_height(self) -> float:
        return 1.6 * self._font

    def _draw_frames(self, rng: SceneRandom) -> dict[str, Rect]:
        frames: dict[str, Rect] = {}
        for label in _names(rng, rng.between(2, 2 if self._small else 4), 5 if self._small else 12):
            w = max(self.paper.w * rng.uniform(0.2, 0.34), _width(label) * self._font + 16, 58)
            h = max(self.paper.h * rng.uniform(0.22, 0.38), 54)
            for box in (self._anywhere(rng, w, h, 4) for _ in range(30)):
                if not any(box.grown(8).overlaps(each) for each in frames.values()):
                    frames[label] = box
                    break
        return frames

    def _draw_shapes(self, rng: SceneRandom, photos: bool) -> list[Shape]:
        room = self.paper.w * self.paper.h
        count = rng.between(4, min(max(room / 16000, 6), 13))
        unit = min(max(math.sqrt(room / count) * rng.uniform(0.2, 0.36), 22), 80)
        labelled = self.is_graph or rng.chance(0.15 if self._small else 0.45)
        # No scene has two forms that one word could mean, and frames and photographs are rectangles too.
        forms = (
            ["oval", "hexagon", "diamond"] if labelled else [rng.pick(("circle", "circle", "oval")), *CORNERS]
        )
        if not self.frames and not photos:
            forms += ["rectangle"] * 3 if labelled else [rng.pick(("square", "rectangle"))] * 2
        forms = ["node"] if self.is_graph else rng.some(forms, rng.between(1, 5)) + ["photo"] * photos
        plain = rng.chance(0.55 if self.is_graph else 0.15 * labelled)
        colours = rng.some(list(COLOURS), rng.between(2, 7))
        longest = 4 if self._small else rng.between(7, min(max(self.paper.w / 28, 9), 24))
        names = [each for each in _names(rng, count + 4, longest) if each not in self.frames]
        if rng.chance(0.3):
            names[1] = names[0]
        sizes = rng.pick(((1,), (0.8, 0.9, 1, 1.1, 1.2), (0.7, 0.75, 1, 1, 1.05, 1.5)))
        rows = rng.chance(0.25) and rng.between(2, 4)
        gap = (16 if self._small else 26) if self.is_graph else 8 if self._small else 16
        made: list[Shape] = []
        for name in names[:count]:
            form = rng.pick(forms)
            label = name if labelled and form != "photo" else ""
            if label:
                lines = _wrapped(label).split("\n")
                pad = 0.6 if self._small else 1
                w = (max(map(_width, lines)) * self._font + pad * (28 if self.is_graph else 12)) * PADDING[
                    form
                ]
                h = (1.25 * len(lines) * self._font + pad * 18) * PADDING[form]
                w = max(w, 1.6 * h)
            else:
                h = (
                    max(unit * rng.pick(sizes), 20)
                    / math.sqrt(ASPECTS[form])
                    * (1.4 if form == "photo" else 1)
                )
                w = h * ASPECTS[form]
            if box := self._place(rng, w, h, gap, rows, made):
                made.append(Shape(form, box, None if plain or form == "photo" else rng.pick(colours), label))
        return made

    def _place(
        self, rng: SceneRandom, w: float, h: float, gap: float, rows: int, others: list[Shape]
    ) -> Rect | None:
        for _ in range(60):
            box = self._anywhere(rng, w, h, 10 if self._small else 18)
            if rows:
                box = box._replace(y=round((rng.between(1, rows) - 0.5) * self.paper.h / rows - h / 2))
            framed = (
                not frame.overlaps(box.grown(6))
                or (frame.covers(box.grown(6)) and box.y > frame.y + self.title_height)
                for frame in self.frames.values()
            )
            crowded = any(box.grown(gap).overlaps(each.box) for each in others)
            if self.paper.grown(-6).covers(box) and all(framed) and not crowded:
                return box
        return None

    def _anywhere(self, rng: SceneRandom, w: float, h: float, margin: float) -> Rect:
        x, y = (
            rng.between(margin, max(margin, free - margin)) for free in (self.paper.w - w, self.paper.h - h)
        )
        return Rect(x, y, round(w), round(h))

    def can_enclose(self, group: list[int], margin: float) -> bool:
        """Whether a band, or a lasso if that is the tool, fits around just these at this distance."""
        boxes = [self.shapes[at].box for at in group]
        others = [each.box.grown(CLEARANCE) for at, each in enumerate(self.shapes) if at not in group]
        band = shapes.bounds(boxes).grown(margin)
        if len(others) < 2 or not self.paper.grown(-2).covers(band):
            return False
        if self.gesture == "lasso":
            curve = shapes.loop(boxes, margin)
            return all(shapes.is_clear(curve, each) for each in others)
        return not any(map(band.overlaps, others))

    def _draw_group(self, rng: SceneRandom) -> list[int]:
        """Shapes that can be enclosed. Often they are then given a colour that no other has."""
        size = rng.pick((1, 1, 2, 2, 3) if self.gesture == "box" else (2, 2, 3, 3, 4))
        for attempt in range(80):
            group = rng.some(range(len(self.shapes)), min(size, 2) if attempt > 50 else size)
            if group and self.can_enclose(group, CLEARANCE):
                break
        else:
            return []
        if rng.chance(0.45) and all(self.shapes[at].colour for at in group):
            used = [each.colour for at, each in enumerate(self.shapes) if at not in group]
            colour = rng.pick([each for each in COLOURS if each not in used])
            for at in group:
                self.shapes[at] = self.shapes[at]._replace(colour=colour)
        return group

    def _draw_links(self, rng: SceneRandom) -> list[list[int]]:
        boxes = list(enumerate(each.box for each in self.shapes))
        forward = [
            [a, b]
            for a, source in boxes
            for b, target in boxes
            if source.right + 20 < target.x
            and math.dist(source.centre, target.centre) < 0.55 * self.paper.w + 40
        ]
        return sorted(rng.some(forward, rng.between(0, len(boxes) * 0.6)))


def _names(rng: SceneRandom, count: int, longest: int) -> list[str]:
    """None holds a word that describes shapes."""
    while any(map(RESERVED.search, names := labels.labels(rng, count, longest))):
        pass
    return names


def _wrapped(label: str) -> str:
    spaces = [at for at, letter in enumerate(label) if letter == " "]
    if len(label) < 13 or not spaces:
        return label
    at = min(spaces, key=lambda each: abs(each - len(label) / 2))
    return f"{label[:at]}\n{label[at + 1 :]}"


def _width(text: str) -> float:
    """In ems, for the widest of the fonts."""
    return sum(1 if each >= "\u3000" or each in "mwMW" else 0.74 if each.isupper() else 0.6 for each in text)
