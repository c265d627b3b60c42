"""The ways to say which pane, divider, edge or corner is meant."""

from collections.abc import Callable

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.widgets.resize_pane.layout import Layout
from lerobot_gui.tasks.wording import Phrase, name, ordinal, phrase

SIDE_NAMES = {"w": "left", "e": "right", "n": "top", "s": "bottom"}
NOUNS = {"split": "pane_noun", "table": "column_noun", "windows": "window_noun"}


def say(intent: str, /, **slots: str | float | Phrase) -> Phrase:
    return phrase(f"resize_pane.{intent}", **slots)


class References:
    def __init__(self, rng: SceneRandom, layout: Layout) -> None:
        self.rng, self.layout = rng, layout
        self.noun = say(NOUNS[layout.kind])
        self.titles: list[str] = [pane["title"] for pane in layout.spec["panes"]]

    def titled(self, title: str) -> Phrase:
        return say("titled", title=name(title), noun=self.noun)

    def pane(self, pane: int) -> Phrase | None:
        """By its title, or by its place where the panes form one row or stack."""
        rng, ways = self.rng, []
        if self._has_name(pane):
            ways += [self.titled(self.titles[pane])] * 9
        if ends := self._ends():
            last = len(self.titles) - 1
            end, place = rng.pick(((0, pane), (0, pane), (1, last - pane)))
            if pane in (0, last):
                ways.append(say("outermost", noun=self.noun, side=ends[pane == last]))
            elif place:
                ways.append(say("counted", ordinal=ordinal(place + 1), noun=self.noun, side=ends[end]))
            step = rng.pick((-1, 1))
            if 0 <= pane - step <= last and self._has_name(pane - step):
                relations = ("above", "below") if ends[0] == "top" else ("to the left of", "to the right of")
                other = name(self.titles[pane - step]).of(self.layout.boxes[pane - step])
                ways.append(say("beside", noun=self.noun, relation=relations[step > 0], title=other))
        return rng.pick(ways).of(self.layout.boxes[pane]) if ways else None

    def pane_at(self, pane: int) -> Phrase:
        boxes = self.layout.boxes
        point = rough_point(self.rng, boxes[pane], boxes[:pane] + boxes[pane + 1 :])
        return say("pane_at", noun=self.noun, point=point).of(boxes[pane])

    def grip(self, pane: int, sides: str, said: Phrase) -> Phrase:
        """`said` refers to the pane."""
        side = "-".join(SIDE_NAMES[each] for each in sides)
        if len(sides) == 2:
            return say("corner_of", corner=side, pane=said)
        layout = self.layout
        across = layout.facing(pane, sides)
        if layout.kind == "table" and pane + 1 < len(self.titles):
            across = [pane + 1]
        if across and self.rng.chance(0.6) and self._has_name(other := max(across, key=self._nearness(pane))):
            first, second = self.rng.some((said, self.titled(self.titles[other]).of(layout.boxes[other])), 2)
            return say("between", first=first, second=second)
        return say("edge_of", side=side, pane=said)

    def grip_at(self, pane: int, sides: str, along: float) -> Phrase:
        layout = self.layout
        hold, own = layout.hold(pane, sides, along), layout.grip(pane, sides)
        assert hold
        grips = (each for sides_of in layout.state["grips"] for each in sides_of.items())
        rivals = [Rect(*box) for side, box in grips if len(side) == len(sides) and Rect(*box) != own]
        point = rough_point(self.rng, hold, rivals)
        kind = "corner_at" if len(sides) == 2 else "divider_at" if layout.kind == "split" else "edge_at"
        return say(kind, point=point)

    def _nearness(self, pane: int) -> Callable[[int], float]:
        boxes = self.layout.boxes
        return lambda other: -boxes[other].distance(boxes[pane].centre)

    def _has_name(self, pane: int) -> bool:
        title, cut = self.titles[pane], self.layout.state["cut"]
        rivals = (each for other, each in enumerate(self.titles) if other != pane and cut[other])
        return (
            self.titles.count(title) == 1 and not cut[pane] and all(each[:3] != title[:3] for each in rivals)
        )

    def _ends(self) -> tuple[str, str] | None:
        spec = self.layout.spec
        if spec["layout"] == "windows" or any(len(each["members"]) > 1 for each in spec.get("groups", ())):
            return None
        return ("top", "bottom") if spec.get("axis") == "y" else ("left", "right")
