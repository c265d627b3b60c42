"""Words for an item or a list: by name, ordinal, neighbour or point, each fitting just one."""

from typing import NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.widgets.reorder.content import Spec
from lerobot_gui.tasks.widgets.reorder.goals import VERTICAL, locate
from lerobot_gui.tasks.wording import Phrase, name, ordinal, phrase

NOUNS = {
    "list": ("row", "row", "item", "entry"),
    "tabs": ("tab",),
    "table": ("column",),
    "grid": ("card", "tile"),
    "board": ("card", "card", "item"),
}
READABLE = 9  # letters by which a cut name can be known


class Reference(NamedTuple):
    phrase: Phrase
    pointed: Phrase


def say(intent: str, /, **slots: str | int | Phrase) -> Phrase:
    return phrase(f"reorder.{intent}", **slots)


class References:
    def __init__(self, rng: SceneRandom, spec: Spec, state: State) -> None:
        self._rng, self._state, self._kind = rng, state, spec["kind"]
        self.texts: list[str] = [item["text"] for each in spec["lists"] for item in each["items"]]
        self.titles: list[str] = [each["title"] for each in spec["lists"]]
        self._noun, self._list_noun = rng.pick(NOUNS[self._kind]), rng.pick(("list", "column"))

    def matches(self, text: str) -> list[int]:
        """The items that could bear this name, by what can be read of theirs."""
        return [
            item
            for item, own in enumerate(self.texts)
            if text == own or (self.is_cut(item) and text.startswith(own[: self._shown(item)]))
        ]

    def is_cut(self, item: int) -> bool:
        return self._shown(item) < len(self.texts[item])

    def has_name(self, item: int) -> bool:
        return self.matches(self.texts[item]) == [item] and (
            not self.is_cut(item) or self._shown(item) >= READABLE
        )

    def named(self, text: str) -> Phrase:
        return say("named", name=name(text), noun=self._noun)

    def list_named(self, text: str) -> Phrase:
        return say("list_named", name=name(text), noun=self._list_noun)

    def side(self, after: bool) -> Phrase:
        """A grid has no left and right, since its rows wrap."""
        spatial = ("above", "below") if self._kind in VERTICAL else ("left_of", "right_of")
        return say(
            (spatial if self._kind != "grid" and self._rng.chance(0.6) else ("before", "after"))[after]
        )

    def item(self, item: int, indirect: float, involved: list[int]) -> Reference | None:
        """`indirect` is the chance of passing over a good name. No neighbour among `involved` is named."""
        rng = self._rng
        if self.has_name(item) and not rng.chance(indirect):
            ways = [self.named(self.texts[item])]
        else:
            ways = self._as_duplicate(item) or self._by_ordinal(item) + self._by_neighbour(item, involved)
        part = "handle" if self._kind == "table" else "box"
        boxes = [Rect(*each[part]) for each in self._state["items"]]
        point = rough_point(rng, own := boxes.pop(item), boxes)
        pointed = say("at_point", noun=self._noun, point=point)
        return Reference(rng.pick(ways).of(own), pointed.of(own)) if ways else None

    def board_list(self, at: int) -> Reference:
        boxes = [Rect(*each["title"]) for each in self._state["lists"]]
        point = rough_point(self._rng, own := boxes.pop(at), boxes)
        counted = say("nth_across", ordinal=ordinal(at + 1), noun=self._list_noun)
        said = counted if self._rng.chance(0.15) else self.list_named(self.titles[at])
        return Reference(said.of(own), say("at_point", noun=self._list_noun, point=point).of(own))

    def _shown(self, item: int) -> int:
        return int(self._state["items"][item]["shown"])

    def _as_duplicate(self, item: int) -> list[Phrase]:
        same, text = self.matches(self.texts[item]), name(self.texts[item])
        if len(same) != 2 or any(map(self.is_cut, same)):
            return []
        homes = [locate(self._state["model"], each)[0] for each in same]
        if homes[0] == homes[1]:
            return [say("named_nth", name=text, noun=self._noun, ordinal=ordinal(same.index(item) + 1))]
        return [say("named_in", name=text, noun=self._noun, title=name(self.titles[homes[same.index(item)]]))]

    def _by_ordinal(self, item: int) -> list[Phrase]:
        """Other windows have rows and cards too, so these are counted only under a title."""
        at, index = locate(self._state["model"], item)
        behind = len(self._state["model"][at]) - 1 - index
        place: str | Phrase = ordinal(index + 1)
        if index > behind and behind < 2 and self._rng.chance(0.7):
            place = ("last", "second-to-last")[behind]
        if self.titles[at]:
            return [say("nth_in", ordinal=place, noun=self._noun, title=name(self.titles[at]))]
        if self._kind not in ("tabs", "table"):
            return []
        from_left = isinstance(place, Phrase) and self._rng.chance(0.4)
        return [say("nth_across" if from_left else "nth", ordinal=place, noun=self._noun)]

    def _by_neighbour(self, item: int, involved: list[int]) -> list[Phrase]:
        at, index = locate(self._state["model"], item)
        ids, step = self._state["model"][at], self._rng.pick((-1, 1))
        if not 0 <= index + step < len(ids) or (other := ids[index + step]) in involved:
            return []
        landmark = name(self.texts[other]).of(self._state["items"][other]["box"])
        said = say("neighbour", noun=self._noun, side=self.side(step < 0), name=landmark)
        return [said] * self.has_name(other)
