"""What may be asked of the lists as they stand, and the same words made impossible or ambiguous."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.widgets.reorder.content import Spec
from lerobot_gui.tasks.widgets.reorder.goals import VERTICAL, Move, Place, locate, without
from lerobot_gui.tasks.widgets.reorder.references import Reference, References, say
from lerobot_gui.tasks.wording import Phrase, ordinal

TRIES = 60
INDIRECT = {"item": 0.25, "other": 0.1, "second": 0}
"""For each slot that holds an item, the chance that it is not called by its name."""
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

type Roles = dict[str, int]


class Request(NamedTuple):
    intent: str
    roles: Roles
    """The item in each slot that holds one."""
    resolve: Callable[[Roles], Place]
    """Where the words would send the item, with these items in the slots."""
    slots: dict[str, str | int | Phrase]
    list: int | None = None
    """The list that is named."""


class Requests:
    def __init__(self, rng: SceneRandom, spec: Spec, state: State) -> None:
        self._rng, self._kind, self._order = rng, spec["kind"], state["model"]
        self._words = References(rng, spec, state)
        self._items = range(len(self._words.texts))

    def goal(self) -> Move | None:
        for request, references in self._candidates():
            said, pointed = (self._phrase(request, references, at) for at in (0, 1))
            place = request.resolve(request.roles)
            return Move(self._kind, self._order, request.roles["item"], place, said, pointed)
        return None

    def not_found(self) -> Phrase | None:
        words = self._words
        for request, references in self._candidates():
            slot = self._rng.pick(list(references))
            shown = words.titles if slot == "list" else words.texts
            text = labels.absent(self._rng, shown, max(8, *map(len, shown)))
            if words.matches(text) or any(
                text.casefold() in each.casefold() for each in words.titles + words.texts
            ):
                continue
            said = words.list_named(text) if slot == "list" else words.named(text)
            return self._phrase(request, references | {slot: Reference(said, said)}, 0)
        return None

    def ambiguous(self) -> Phrase | None:
        """Either of two items of one name would make it a move, and another one."""
        words = self._words
        pair = [each for each in self._items if words.texts.count(words.texts[each]) == 2]
        if not pair or any(map(words.is_cut, pair)):
            return None
        for request, references in self._candidates():
            slots = [slot for slot, item in request.roles.items() if item in pair]
            if len(slots) != 1 or request.intent in ("between", "swap"):
                continue
            if all(self._is_move(request, request.roles | {slots[0]: each}) for each in pair):
                said = words.named(words.texts[pair[0]])
                return self._phrase(request, references | {slots[0]: Reference(said, said)}, 0)
        return None

    def _candidates(self) -> Iterator[tuple[Request, dict[str, Reference]]]:
        rng = self._rng
        kinds: list[Callable[[int, int], Request | None]] = [self._beside] * 5
        kinds += [self._end, self._position, self._shift] * 2
        kinds += [self._between, self._swap, self._take_place]
        kinds += [self._to_list] * 9 * (self._kind == "board")
        for attempt in range(TRIES):
            if attempt % 6 == 0:  # or those that are seldom possible would be rare
                draw = rng.pick(kinds)
            request = draw(*rng.some(self._items, 2))
            if request is None or not self._is_move(request, request.roles):
                continue
            involved = list(request.roles.values())
            found = {
                slot: self._words.item(item, INDIRECT[slot], involved) for slot, item in request.roles.items()
            }
            if request.list is not None:
                found["list"] = self._words.board_list(request.list)
            if len(references := {slot: each for slot, each in found.items() if each}) == len(found):
                yield request, references

    def _phrase(self, request: Request, references: dict[str, Reference], form: int) -> Phrase:
        return say(request.intent, **request.slots, **{slot: each[form] for slot, each in references.items()})

    def _is_move(self, request: Request, roles: Roles) -> bool:
        (at, index), (home, was) = request.resolve(roles), locate(self._order, roles["item"])
        if index is None:
            return at != home
        return (at, index) != (home, was) and 0 <= index <= len(without(self._order, roles["item"])[at])

    def _next_to(self, roles: Roles, after: bool) -> Place:
        at, index = locate(without(self._order, roles["item"]), roles["other"])
        return Place(at, index + after)

    def _within(self, index: Callable[[int, int], int]) -> Callable[[Roles], Place]:
        """`index` takes the item's own and the last of its list."""

        def resolve(roles: Roles) -> Place:
            at, was = locate(self._order, roles["item"])
            return Place(at, index(was, len(self._order[at]) - 1))

        return resolve

    def _beside(self, item: int, other: int) -> Request:
        after, roles = self._rng.chance(0.5), {"item": item, "other": other}

        def resolve(roles: Roles) -> Place:
            return self._next_to(roles, after)

        if self._rng.chance(0.25):
            return Request("follow" if after else "precede", roles, resolve, {})
        side = self._words.side(after)
        if (item > other) == after or self._rng.chance(0.3):  # on that side already, the word is needed
            side = say("directly", side=side)
        return Request("beside", roles, resolve, {"side": side})

    def _between(self, item: int, other: int) -> Request | None:
        at, index = locate(self._order, other)
        if (following := self._order[at][index + 1 : index + 2]) in ([], [item]):
            return None
        roles = {"item": item, "other": other, "second": following[0]}
        return Request("between", roles, lambda roles: self._next_to(roles, True), {})

    def _take_place(self, item: int, other: int) -> Request:
        roles = {"item": item, "other": other}
        return Request("take_place", roles, lambda roles: Place(*locate(self._order, roles["other"])), {})

    def _swap(self, item: int, _: int) -> Request | None:
        at, index = locate(self._order, item)
        if not 0 <= (index := index + self._rng.pick((-1, 1))) < len(self._order[at]):
            return None
        return self._take_place(item, self._order[at][index])._replace(intent="swap")

    def _end(self, item: int, _: int) -> Request:
        last = self._rng.chance(0.5)
        resolve = self._within(lambda _, end: end * last)
        if self._kind == "grid" or self._rng.chance(0.5):
            return Request("last" if last else "first", {"item": item}, resolve, {})
        edges = ("top", "bottom") if self._kind in VERTICAL else ("left_end", "right_end")
        return Request("edge", {"item": item}, resolve, {"edge": say(edges[last])})

    def _position(self, item: int, _: int) -> Request:
        index = self._rng.between(0, len(self._order[locate(self._order, item)[0]]) - 1)
        return Request("position", {"item": item}, self._within(lambda *_: index), self._numbered(index))

    def _numbered(self, index: int) -> dict[str, str | int | Phrase]:
        return {"place": say("place", number=index + 1, ordinal=ordinal(index + 1))}

    def _shift(self, item: int, _: int) -> Request:
        rng = self._rng
        count, onward = rng.between(1, rng.pick((3, len(NUMBERS)))), rng.chance(0.5)
        spatial = ("up", "down") if self._kind in VERTICAL else ("left", "right")
        direction = (spatial if self._kind != "grid" and rng.chance(0.85) else ("earlier", "later"))[onward]
        number = rng.pick((str(count), NUMBERS[count - 1]))
        amount = say("one_place") if count == 1 else say("places", number=number)
        resolve = self._within(lambda was, _: was + (count if onward else -count))
        return Request("shift", {"item": item}, resolve, {"amount": amount, "direction": say(direction)})

    def _to_list(self, item: int, _: int) -> Request | None:
        rng = self._rng
        at = rng.pick([each for each, ids in enumerate(self._order) if item not in ids])
        roles, count = {"item": item}, len(self._order[at])
        intent = rng.pick(("to_list", "to_list_edge", "to_list_position")) if count else "to_list"
        if intent == "to_list":
            return Request(intent, roles, lambda _: Place(at, None), {}, at)
        if intent == "to_list_position":
            index = rng.between(0, count)
            return Request(intent, roles, lambda _: Place(at, index), self._numbered(index), at)
        last = rng.chance(0.5)

        def resolve(roles: Roles) -> Place:
            return Place(at, len(without(self._order, roles["item"])[at]) * last)

        return Request(intent, roles, resolve, {"edge": say(("top", "bottom")[last])}, at)
