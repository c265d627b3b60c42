"""The verifier and the expert for moving one item."""

from typing import NamedTuple

import numpy as np

from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import DragGoal, Press, State
from lerobot_gui.tasks.wording import Phrase

type Order = list[list[int]]

VERTICAL = ("list", "board")
PAST_CENTRE = 0.25
"""Of an item's length. Many libraries make room only once the pointer has crossed the middle."""
BESIDE_GAP = 0.1  # of an item's length, where a mark shows the place


class Place(NamedTuple):
    list: int
    position: int | None
    """The item's index once it is there. None is anywhere in the list."""


def locate(order: Order, item: int) -> tuple[int, int]:
    return next((at, ids.index(item)) for at, ids in enumerate(order) if item in ids)


def without(order: Order, item: int) -> Order:
    return [[each for each in ids if each != item] for ids in order]


class Move(DragGoal):
    bow = 5

    def __init__(
        self, kind: str, order: Order, item: int, place: Place, phrase: Phrase, pointed: Phrase
    ) -> None:
        self.item, self.place, self.phrase, self.pointed = item, place, phrase, pointed
        self._kind, self._axis, self._others = kind, int(kind in VERTICAL), without(order, item)

    def reached(self, state: State) -> bool:
        return not self.spoiled(state) and self._accepts(*locate(state["model"], self.item))

    def spoiled(self, state: State) -> bool:
        order = state["model"]
        return without(order, self.item) != self._others or order == self._others

    def handle(self, state: State) -> Rect:
        return Rect(*state["items"][self.item]["handle"])

    def destination(self, state: State, pointer: Point, press: Press) -> Point:
        drop, start, axis = state["drop"], press.state, self._axis
        if drop and self._accepts(*drop):
            return pointer
        own, index = self._box(start, self.item), self._index(start)
        slot, (home, was) = self._slot(start, index), locate(start["model"], self.item)
        aim = np.add(slot.centre, np.subtract(press.point, own.centre))
        aim[axis], length = slot.centre[axis], slot[2 + axis]
        if not state["shifts"]:
            side = 1 if home == self.place.list and index > was else -1
            aim[axis] += side * (0.5 - BESIDE_GAP) * length
        elif drop and drop[0] == self.place.list:
            side = 1 if index > drop[1] else -1
            aim[axis] += side * PAST_CENTRE * length
            beyond, aside = side * (pointer[axis] - aim[axis]), abs(pointer[1 - axis] - aim[1 - axis])
            if aside < 1 and -1 < beyond < length:  # that was not far enough
                aim[axis] = pointer[axis] + side * PAST_CENTRE * length
        else:
            onward = index > was if home == self.place.list else slot.y > own.y
            aim[axis] += (1 if onward else -1) * PAST_CENTRE * length
        return float(aim[0]), float(aim[1])

    def _accepts(self, at: int, index: int) -> bool:
        return at == self.place.list and self.place.position in (None, index)

    def _box(self, state: State, item: int) -> Rect:
        return Rect(*state["items"][item]["box"])

    def _index(self, state: State) -> int:
        """Where any will do, the one straight across."""
        if self.place.position is not None:
            return self.place.position
        top = self._box(state, self.item).y
        return sum(self._box(state, each).centre[1] < top for each in self._others[self.place.list])

    def _slot(self, state: State, index: int) -> Rect:
        """In its own list, the item whose place it takes. In another, the room that it will fill."""
        ids = state["model"][self.place.list]
        if self.item in ids:
            return self._box(state, ids[index])
        room = Rect(*state["lists"][self.place.list]["box"])
        top = self._box(state, ids[index - 1]).bottom if index else room.y
        return Rect(room.x, top, room.w, self._box(state, self.item).h)
