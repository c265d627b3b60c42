"""Ways to name a shape or a frame: by label, colour, form, size, place, neighbour or rough point."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.canvas.scene import RESERVED, Scene
from lerobot_gui.tasks.widgets.canvas.shapes import COLOURS
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.wording import Phrase, name, ordinal, phrase

APART = 14  # px by which one shape must be further along than the next
# For each edge: the axis, the sign that counts from it, and the fragment for the shape nearest to it.
EDGES = {
    "left": (0, 1, "leftmost"),
    "right": (0, -1, "rightmost"),
    "top": (1, 1, "topmost"),
    "bottom": (1, -1, "bottommost"),
}


class Description(NamedTuple):
    way: str
    said: Phrase
    fits: list[int]


class References:
    def __init__(self, scene: Scene, state: State) -> None:
        self._scene, self._state, self._shapes = scene, state, scene.shapes
        forms = list(dict.fromkeys(each.form for each in scene.shapes))
        self._noun = "node" if scene.is_graph else "object" if "photo" in forms else "shape"
        self._kinds = {self._noun: self._fitting(None, None)} | {
            each: self._fitting(None, each) for each in forms
        }
        # A frame might be taken for a grey shape or for the largest one.
        colours = [each for each in COLOURS if each != "grey" or not scene.frames]
        painted = "node" if scene.is_graph else "shape"  # a grey photograph is a grey object too
        for colour, form in itertools.product(colours, [None, *forms]):
            if form != "photo" and any(each.colour for each in scene.shapes):
                self._kinds[f"{colour} {form or painted}"] = self._fitting(colour, form)
        if scene.frames:
            del self._kinds[self._noun]
        self._all = [*self._plain(), *self._compared()]

    def shape(self, rng: SceneRandom, at: int, brief: bool = False) -> Phrase | None:
        """A `brief` one has no clause that could run into the words after it."""
        found = [each for each in self._all if each.fits == [at]]
        said = _pick(rng, [each for each in found if not brief or each.way not in ("nearest", "ordinal")])
        return said and said.of(self._state["model"]["boxes"][at])

    def shapes(self, rng: SceneRandom, group: Sequence[int]) -> Phrase | None:
        kinds = [kind for kind, fits in self._kinds.items() if fits == sorted(group)]
        if len(group) > 1 and kinds and rng.chance(0.85):
            return phrase("canvas.every", kinds=rng.pick(kinds) + "s")
        return listed([self.shape(rng, at, brief=len(group) > 1) for at in group])

    def pointed(self, rng: SceneRandom, at: int) -> Phrase:
        boxes = [Rect(*each) for each in self._state["model"]["boxes"]]
        point = rough_point(rng, own := boxes.pop(at), boxes)
        kind = rng.pick((self._noun, self._shapes[at].form))
        return phrase("canvas.at_point", kind=kind, point=point).of(own)

    def frame(self, at: int) -> Phrase:
        return phrase("canvas.frame", label=name(list(self._scene.frames)[at])).of(self._state["frames"][at])

    def pointed_frame(self, rng: SceneRandom, at: int) -> Phrase:
        boxes = [Rect(*each) for each in self._state["frames"]]
        point = rough_point(rng, own := boxes.pop(at), boxes)
        return phrase("canvas.at_point", kind="frame", point=point).of(own)

    def unanswerable(self, rng: SceneRandom, reason: Reason, besides: Sequence[int]) -> Phrase | None:
        """A name for one shape that fits none, or several of which none is among `besides`."""
        plain = list(self._plain())
        if reason is Reason.AMBIGUOUS:
            return _pick(
                rng, [each for each in plain if len(each.fits) > 1 and not {*each.fits} & {*besides}]
            )
        found = [each for each in plain if not each.fits]
        if any(each.label for each in self._shapes):
            found.append(
                Description("label", phrase("canvas.labelled", kind=self._noun, label=self.absent(rng)), [])
            )
        return _pick(rng, found)

    def absent(self, rng: SceneRandom) -> Phrase:
        shown = [*(each.label for each in self._shapes if each.label), *self._scene.frames]
        while RESERVED.search(text := labels.absent(rng, shown, 14)):
            pass
        return name(text)

    def _fitting(self, colour: str | None, form: str | None) -> list[int]:
        return [
            at
            for at, each in enumerate(self._shapes)
            if colour in (None, each.colour) and form in (None, each.form)
        ]

    def _plain(self) -> Iterator[Description]:
        for kind, fits in self._kinds.items():
            if kind != self._noun:
                yield Description("kind", phrase("canvas.of_kind", kind=kind), fits)
        for label in dict.fromkeys(each.label for each in self._shapes if each.label):
            fits = [at for at, each in enumerate(self._shapes) if each.label == label]
            yield Description("label", phrase("canvas.labelled", kind=self._noun, label=name(label)), fits)
            for kind, members in self._kinds.items():
                if len(fits) > 1 and len(both := [at for at in fits if at in members]) == 1:
                    yield Description("label", phrase("canvas.qualified", kind=kind, label=name(label)), both)

    def _compared(self) -> Iterator[Description]:
        for kind, fits in self._kinds.items():
            if len(fits) > 1:
                yield from itertools.chain(self._by_size(kind, fits), self._by_place(kind, fits))
                yield from self._by_neighbour(kind, fits)

    def _by_size(self, kind: str, fits: list[int]) -> Iterator[Description]:
        if len({self._shapes[at].form for at in fits}) > 1:
            return
        boxes = [each.box for each in self._shapes]
        for a in fits:
            ratios = [(boxes[a].w / boxes[b].w, boxes[a].h / boxes[b].h) for b in fits if b != a]
            if all(min(each) >= 1.25 for each in ratios):
                yield Description("size", phrase("canvas.largest", kind=kind), [a])
            if all(max(each) <= 0.8 for each in ratios):
                yield Description("size", phrase("canvas.smallest", kind=kind), [a])

    def _by_place(self, kind: str, fits: list[int]) -> Iterator[Description]:
        """Only where near edges, centres and far edges all give the same order."""
        for edge, (axis, sign, extreme) in EDGES.items():
            spans = {at: [sign * self._shapes[at].box.at(s, s)[axis] for s in (0, 1)] for at in fits}
            for at in fits:
                leads = [
                    [a - b for a, b in zip(spans[at], spans[other], strict=True)]
                    for other in fits
                    if other != at
                ]
                before = sum(min(each) > APART for each in leads)
                if before + sum(max(each) < -APART for each in leads) < len(leads):
                    continue
                if before == 0:
                    yield Description("place", phrase(f"canvas.{extreme}", kind=kind), [at])
                elif before < min(3, len(leads)):
                    said = phrase("canvas.counted", kind=kind, ordinal=ordinal(before + 1), edge=edge)
                    yield Description("ordinal", said, [at])

    def _by_neighbour(self, kind: str, fits: list[int]) -> Iterator[Description]:
        for anchor in self._plain():
            if len(anchor.fits) == 1 and anchor.fits[0] not in fits:
                box = self._shapes[anchor.fits[0]].box
                (near, at), (far, _), *_ = sorted(
                    (math.dist(self._shapes[each].box.centre, box.centre), each) for each in fits
                )
                gaps = {each: _gap(box, self._shapes[each].box) for each in fits}
                if far > 1.6 * near and all(gaps[each] > 1.6 * gaps[at] for each in fits if each != at):
                    other = anchor.said.of(self._state["model"]["boxes"][anchor.fits[0]])
                    yield Description("nearest", phrase("canvas.nearest", kind=kind, other=other), [at])


def listed(names: Sequence[Phrase | None]) -> Phrase | None:
    if len(found := [each for each in names if each]) < len(names):
        return None
    said, *rest = found
    for at, each in enumerate(rest, 1):
        said = phrase("canvas.pair" if at == len(rest) else "canvas.series", first=said, second=each)
    return said


def _pick(rng: SceneRandom, found: Sequence[Description]) -> Phrase | None:
    """By way first, so that a way with many descriptions does not crowd out the others."""
    weights = {"label": 8, "kind": 4, "size": 4}
    ways = [way for way in dict.fromkeys(each.way for each in found) for _ in range(weights.get(way, 1))]
    if not ways:
        return None
    way = rng.pick(ways)
    return rng.pick([each.said for each in found if each.way == way])


def _gap(a: Rect, b: Rect) -> float:
    return math.hypot(max(a.x - b.right, b.x - a.right, 0), max(a.y - b.bottom, b.y - a.bottom, 0))
