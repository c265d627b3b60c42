"""The coordinates that a point is chosen among, on one axis. A candidate that does not exist is NaN.

An anchor belongs to an element. A computed candidate belongs to an element and to one of the instruction's
numbers or points. B instructions, N elements and K such slots.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, centres, sizes
from lerobot_gui.policies.showui_pointer_v2.layout import Layout
from lerobot_gui.policies.showui_pointer_v2.readouts import ESTIMATES
from lerobot_gui.policies.showui_pointer_v2.text import HALF_A_DAY, HOUR

EXACT, CLOSE, NEAR, FREE = (0.0, 0.0), (0.25, 0.0), (1.0, 0.0), (2.0, 0.5)
"""How far the network may move a candidate: in heights of the text, and in lengths of its element."""
PACE = 0.7
"""Of the length of what is held: a step that scrolls past nothing."""
SOMEWHAT = 4  # heights of the text
WEEK = 7

type Reach = tuple[float, float]
type Options = list[tuple[Any, Reach]]


class Candidates(NamedTuple):
    anchors: Floats  # (B, N, A)
    computed: Floats  # (B, N, K, C)
    reach: Floats  # (A + C, 2)


class Slots(NamedTuple):
    numbers: Floats  # (B, K)
    shares: Floats
    points: Floats  # (B, K, 2)


class Hold(NamedTuple):
    """A drag under way."""

    press: Floats
    pointer: Floats
    box: Floats
    """Of the smallest shape under the press, before it."""
    earlier: Floats
    """(n, 2): where the pointer was at the press and at each look since, but this one."""

    def moved_to(self, pointer: Floats) -> Self:
        return self._replace(pointer=pointer, earlier=np.r_[self.earlier, self.pointer[None]])

    @classmethod
    def at(cls, press: Floats, layout: Layout) -> Self:
        return cls(press, press, layout.held_at(press), np.zeros((0, 2), np.float32))

    def history(self) -> Floats:
        """In px: how far it has come, its last move, and the farthest that it has been to each side."""
        come, away = self.pointer - self.press, self.earlier - self.pointer
        return np.r_[np.linalg.norm(come), come, -away[-1], away.min(0).clip(max=0), away.max(0).clip(min=0)]


def for_press(layout: Layout, axis: int, spans: Floats, slots: Slots) -> Candidates:
    """`spans`, (B, N, 2), are the matched parts of the words."""
    return _stack(layout, slots, _edges(layout, axis, spans), _given(layout, axis, slots))


def for_goal(
    layout: Layout, axis: int, spans: Floats, slots: Slots, press: Floats, held: Floats
) -> Candidates:
    """Also what follows from the (B, 2) press and the (B, 4) box that it holds: placed, moved or resized."""
    low, high, pitch, slope = *layout.boxes[:, axis::2].T, layout.pitches(axis), layout.slopes[:, axis]
    start, length = press[:, axis, None], high - low
    behind, ahead = start - held[:, axis, None], held[:, axis + 2, None] - start
    placed = [low + behind, high + behind, low - ahead, high - ahead, (low + high + behind - ahead) / 2]
    growth = np.sign(behind - ahead) * (length - behind - ahead)
    anchors = [
        *_edges(layout, axis, spans),
        (start, EXACT),
        *((start + sign * SOMEWHAT * layout.unit, FREE) for sign in (0, 1, -1)),
        *((each, FREE) for each in placed),
        *((start + growth * part, NEAR) for part in (1, 0.5)),
        *((start + sign * move, CLOSE) for move in (pitch, slope * HOUR) for sign in (1, -1)),
    ]
    return _stack(layout, slots, anchors, _computed(layout, axis, slots, press, held))


def _computed(layout: Layout, axis: int, slots: Slots, press: Floats, held: Floats) -> Options:
    low, high = layout.boxes[:, axis::2].T[..., None]
    length, pitch, slope = high - low, layout.pitches(axis)[:, None], layout.slopes[:, axis, None]
    number, share, start = slots.numbers[:, None], slots.shares[:, None], press[:, axis, None, None]
    behind, ahead = start - held[:, axis, None, None], held[:, axis + 2, None, None] - start
    thumb = np.stack([layout.held_at(each) for each in press])[:, axis::2, None, None]
    first, last = low + start - thumb[:, 0], high + start - thumb[:, 1]  # of a thumb's travel along it
    centre = centres(layout.boxes) @ [1, 1j]
    arm = (press @ [1, 1j])[:, None, None] - centre[:, None]
    turned = [centre[:, None] + arm * np.exp(sign * 1j * np.radians(number)) for sign in (1, -1)]
    lengths = (number, number * length, number * slope, number * slope * HOUR)
    moves = (*lengths, number * slope * WEEK, number * pitch)
    exact = [
        *(start + sign * move for move in moves for sign in (1, -1)),
        start + (number - 1) * length,
        *(edge + (start - edge) * by for edge in (low, high) for by in (number, share, 1 + share, 1 - share)),
        *(each.imag if axis else each.real for each in turned),
    ]
    given = _given(layout, axis, slots)
    on_scale = given[-1][0]
    places = (on_scale + HALF_A_DAY * slope, on_scale - slope / 2)
    near = [
        *places,
        on_scale + slope / 2,
        *(each + behind for each in (on_scale, *places)),
        *(start + np.sign(behind - ahead) * (each - behind - ahead) for each in (*lengths, share * length)),
        *(a + share * (b - a) for ends in ((low, high), (first, last)) for a, b in (ends, ends[::-1])),
    ]
    return [*given, *((each, EXACT) for each in exact), *((each, NEAR) for each in near)]


def for_tracking(
    layout: Layout, axis: int, spans: Floats, slots: Slots, planned: Floats, hold: Hold, readouts: Floats
) -> Candidates:
    """Among the elements that have changed. `planned` is (B, 2), and `readouts` (B, N, K, ESTIMATES, 2)."""
    here, held, planned = hold.pointer[axis], sizes(hold.box)[axis], planned[:, axis, None]
    come = here - hold.press[axis]
    onward = np.sign(come if abs(come) > 1 else planned - here)
    # What is held is to its track as the area of the changes is to all that scrolls through it.
    gear = held / max(sizes(layout.boxes[0])[axis], 1)
    low, high = (layout.boxes - layout.boxes[0])[:, axis::2].T * gear
    paces = (sign * PACE * held for sign in (-1, 1, onward, -onward))
    anchors = [
        *_edges(layout, axis, spans),
        (planned, EXACT),
        (here, EXACT),
        (planned, FREE),
        *((here + move, CLOSE) for move in (*paces, low, high, (low + high) / 2)),
    ]
    return _stack(layout, slots, anchors, [(readouts[..., each, axis], EXACT) for each in range(ESTIMATES)])


def _edges(layout: Layout, axis: int, spans: Floats) -> Options:
    own, phrase, parent = layout.boxes, layout.phrase_boxes, layout.boxes[layout.parent]
    low, high, cap = own[:, axis], own[:, axis + 2], sizes(own).min(1) / 2
    matched = (low, high) if axis else (spans[..., 0], spans[..., 1])
    close = [*matched, low, high, low + cap, high - cap, *phrase[:, axis::2].T, *parent[:, axis::2].T]
    free = [low, high, *(centres(each)[:, axis] for each in (own, phrase, parent))]
    return [*((each, CLOSE) for each in [*close, free[2]]), *((each, FREE) for each in free)]


def _given(layout: Layout, axis: int, slots: Slots) -> Options:
    """A point as it is given, and the place of a number on the scale that an element is a label of."""
    beyond = slots.numbers[:, None] - layout.elements.value[:, None]
    on_scale = layout.label_centres[:, axis, None] + beyond * layout.slopes[:, axis, None]
    return [(slots.points[:, None, :, axis], EXACT), (on_scale, NEAR)]


def _stack(layout: Layout, slots: Slots, anchors: Options, computed: Options) -> Candidates:
    rows, count = slots.numbers.shape

    def stacked(options: Options, shape: Sequence[int]) -> Floats:
        return np.stack([np.broadcast_to(each, shape) for each, _ in options], axis=-1, dtype=np.float32)

    return Candidates(
        stacked(anchors, (rows, len(layout.boxes))),
        stacked(computed, (rows, len(layout.boxes), count)),
        np.array([reach for _, reach in anchors + computed], np.float32),
    )


PRESS_SHAPE, GOAL_SHAPE, TRACKING_SHAPE = (16, 2), (31, 40), (26, ESTIMATES)
"""How many anchors and computed candidates each has."""
