"""Draws what is asked: the offsets that are accepted, and the words for them."""

from collections.abc import Sequence

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.amounts import DIRECTIONS, FRACTIONS
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.widgets.scroll_to.content import Area
from lerobot_gui.tasks.widgets.scroll_to.goals import Scroll, Search
from lerobot_gui.tasks.wording import Phrase, name, phrase

KINDS = (*["reveal"] * 9, *["to_end"] * 4, *["align"] * 3, "centre", *["share"] * 3)
DISTANCE = (1.2, 9)  # views between the start and an entry
EDGE = 2  # CSS px of an entry that may be hidden, or that may be left before an end
SHARE_TOLERANCE = 0.04
LEAST_PLAY = 2.5  # CSS px within which the thumb must be placed
ENDS = (("left_end", "right_end"), ("top_end", "bottom_end"))
TRIES = 12
type Slots = dict[str, str | Phrase]
type Request = tuple[Scroll, str, Slots]


def say(intent: str, /, **slots: str | Phrase) -> Phrase:
    return phrase(f"scroll_to.{intent}", **slots)


class Requests:
    def __init__(self, rng: SceneRandom, areas: Sequence[Area], state: State, ratio: float) -> None:
        self.rng, self.areas, self.state, self.ratio = rng, areas, state, ratio

    def draw(self, at: int, area: Phrase | None = None) -> Scroll | None:
        """`area` is what to call it, if not what tells it from the others."""
        rng, kind = self.rng, self.rng.pick(KINDS)
        draw = {"to_end": self._to_end, "share": self._share}.get(kind, self._search)
        if (request := next(filter(None, (draw(at, kind) for _ in range(TRIES))), None)) is None:
            return None
        goal, intent, slots = request
        alone = area is None and len(self.areas) == 1 and kind in ("reveal", "to_end") and rng.chance(0.65)
        box = self.state["areas"][at]["view"]
        area = area or self._area(at).of(box)
        orientation = ("horizontal", "vertical")[goal.axis]
        bar = say("bar_of", area=area, orientation=orientation)
        goal.phrase = say(f"{intent}_alone", **slots) if alone else say(intent, area=area, bar=bar, **slots)
        view, thumb = (self._rough_point(at, part) for part in ("view", "thumb"))
        area = say("area_at", noun=self._noun(at), point=view).of(box)
        goal.pointed = say(intent, area=area, bar=say("thumb_at", point=thumb), **slots)
        return goal

    def titled(self, at: int, title: str) -> Phrase:
        return say("titled", title=name(title), noun=self._noun(at))

    def either(self, at: int) -> Phrase:
        """Fits the area and its twin."""
        titled = self.rng.chance(0.7)
        return self.titled(at, self.areas[at].spec["title"]) if titled else say("the", noun=self._noun(at))

    def _noun(self, at: int) -> Phrase:
        return say(f"{self.areas[at].spec['kind']}_noun")

    def _area(self, at: int) -> Phrase:
        specs = [area.spec for area in self.areas]
        spec, ways = specs[at], []
        if sum(each["title"] == spec["title"] for each in specs) == 1:
            ways += [self.titled(at, spec["title"])] * 5
        if len(specs) > 1:
            first, last = ("left", "right") if specs[0]["box"][1] == specs[1]["box"][1] else ("top", "bottom")
            place = first if at == 0 else last if at == len(specs) - 1 else "middle"
            alike = all(each["kind"] == spec["kind"] for each in specs)
            ways.append(say("placed", place=place, noun=self._noun(at) if alike else say("area_noun")))
        return self.rng.pick(ways)

    def _rough_point(self, at: int, part: str) -> str:
        boxes = [Rect(*area[part]) for area in self.state["areas"]]
        return rough_point(self.rng, boxes[at], boxes[:at] + boxes[at + 1 :])

    def _measures(self, at: int) -> tuple[int, float, float, float]:
        """Its axis, its offset, the length of its view, and its range."""
        area, axis = self.state["areas"][at], "xy".index(self.areas[at].spec["axis"])
        return axis, self.state["model"][at][0], area["view"][2 + axis], area["range"]

    def _to_end(self, at: int, kind: str) -> Request | None:
        axis, offset, view, most = self._measures(at)
        far, edge = self.rng.chance(0.5), EDGE * self.ratio
        aim = most * far
        if abs(aim - offset) < view:
            return None
        goal = Scroll(self.state, at, axis, (aim - edge - view * (not far), aim + edge + view * far), aim)
        return goal, kind, {"end": say(ENDS[axis][far]), "direction": DIRECTIONS[axis][far]}

    def _share(self, at: int, kind: str) -> Request | None:
        rng, (axis, offset, _, most) = self.rng, self._measures(at)
        unit = rng.pick((1, 5, 10))
        percent = round(rng.uniform(10, 90) / unit) * unit
        words, share = (
            rng.pick(list(FRACTIONS.items())) if rng.chance(0.4) else (f"{percent}%", percent / 100)
        )
        if abs(share - offset / most) < 3 * SHARE_TOLERANCE:
            return None
        span = (share - SHARE_TOLERANCE) * most, (share + SHARE_TOLERANCE) * most
        slots: Slots = {"share": words, "way": ("across", "down")[axis], "origin": ("left", "top")[axis]}
        return Scroll(self.state, at, axis, span, share * most), kind, slots

    def _search(self, at: int, kind: str) -> Request | None:
        rng, area, (axis, offset, view, most) = self.rng, self.areas[at], self._measures(at)
        spans, edge = self.state["areas"][at]["entries"], EDGE * self.ratio
        gaps = (max(start - offset - view, offset - end) / view for start, end in spans)
        if not (near := [entry for entry, gap in enumerate(gaps) if DISTANCE[0] <= gap <= DISTANCE[1]]):
            return None
        entry = rng.pick(near)
        start, end = spans[entry]
        middle = (start + end - view) / 2
        reach = min(max(end - start, 0.12 * view), 0.25 * view)
        span, aim = {
            "reveal": ((end - view - edge, start + edge), middle),
            "align": ((start - reach, start + edge), start - 0.4 * reach),
            "centre": ((middle - 0.12 * view, middle + 0.12 * view), middle),
        }[kind]
        goal = Search(self.state, at, axis, span, aim, entry)
        if kind != "reveal" and (goal.aim != aim or span[1] - span[0] < LEAST_PLAY * self.ratio * goal.gear):
            return None
        slots: Slots = {"entry": name(area.spec["entries"][entry])}
        evident = area.ordered or min(offset, most - offset) <= edge
        if kind == "reveal" and (not evident or rng.chance(0.25)):
            return goal, "reveal_towards", slots | {"direction": DIRECTIONS[axis][aim > offset]}
        if kind == "align":
            slots["side"] = ("left", "top")[axis]
        return (goal, kind, slots) if evident else None
