"""The coordinates that a point is chosen among, on one axis. A candidate that does not exist is NaN.

An anchor belongs to an element. A computed candidate belongs to an element and to one of the instruction's
numbers or points. B instructions, N elements and K such slots.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, centres, sizes
from lerobot_gui.policies.showui_pointer_v2.layout import Layout
from lerobot_gui.policies.showui_pointer_v2.text import HOUR

EXACT, CLOSE, FREE = (0.0, 0.0), (0.25, 0.0), (2.0, 0.5)
"""How far the network may move a candidate: in heights of the text, and in lengths of its element."""
PACE = 0.7

type Reach = tuple[float, float]
type Options = list[tuple[Any, Reach]]


class Candidates(NamedTuple):
    anchors: Floats  # (B, N, A)
    computed: Floats  # (B, N, K, C)
    reach: Floats  # (A + C, 2)


class Slots(NamedTuple):
    numbers: Floats  # (B, K)
    points: Floats  # (B, K, 2)


def for_press(layout: Layout, axis: int, spans: Floats, slots: Slots) -> Candidates:
    """`spans`, (B, N, 2), are the matched parts of the words."""
    return _stack(layout, slots, _edges(layout, axis, spans), _given(layout, axis, slots))


def for_goal(layout: Layout, axis: int, spans: Floats, slots: Slots, press: Floats) -> Candidates:
    """Also what follows from the press, (B, 2): by the grip on what it holds, or moved, scaled or turned."""
    low, high = layout.boxes[:, axis], layout.boxes[:, axis + 2]
    held, start = np.stack([layout.held_at(each) for each in press]), press[:, axis, None]
    behind, ahead = start - held[:, axis, None], held[:, axis + 2, None] - start
    placed = [low + behind, high + behind, low - ahead, high - ahead, (low + high + behind - ahead) / 2]
    anchors = [
        *_edges(layout, axis, spans),
        (start, EXACT),
        (start, FREE),
        *((each, FREE) for each in placed),
    ]

    number, start, low, high = slots.numbers[:, None], start[..., None], low[:, None], high[:, None]
    length, slope, share = high - low, layout.slopes[:, axis, None], number / 100
    centre = centres(layout.boxes) @ [1, 1j]
    turned = [
        centre[:, None]
        + ((press @ [1, 1j])[:, None] - centre)[..., None] * np.exp(sign * 1j * np.radians(number))
        for sign in (1, -1)
    ]
    moves = (number, number * length, number * slope, number * slope * HOUR)
    exact = [
        *(start + sign * move for move in moves for sign in (1, -1)),
        *(edge + (start - edge) * by for edge in (low, high) for by in (number, share, 1 + share, 1 - share)),
        *(each.imag if axis else each.real for each in turned),
    ]
    given = _given(layout, axis, slots)
    measured = [low + number, high - number, low + share * length, high - share * length]
    computed = [
        *given,
        (given[-1][0] + behind[..., None], (1.0, 0.0)),
        *((each, EXACT) for each in exact),
        *((each, (1.0, 0.0)) for each in measured),
    ]
    return _stack(layout, slots, anchors, computed)


def for_tracking(
    layout: Layout, axis: int, spans: Floats, slots: Slots, planned: Floats, pointer: Floats, readouts: Floats
) -> Candidates:
    """Among the elements that have changed. `planned` is (B, 2), and `readouts` is (B, N, K, 3, 2)."""
    here, held = pointer[axis], sizes(layout.held_at(pointer))[axis]
    # What is held is to its track as the area of the changes is to all that scrolls through it.
    gear = held / max(sizes(layout.boxes[0])[axis], 1)
    low, high = (layout.boxes - layout.boxes[0])[:, axis::2].T * gear
    anchors = [
        *_edges(layout, axis, spans),
        (planned[:, axis, None], EXACT),
        (here, EXACT),
        (planned[:, axis, None], FREE),
        *((here + move, CLOSE) for move in (-PACE * held, PACE * held, low, high, (low + high) / 2)),
    ]
    return _stack(layout, slots, anchors, [(readouts[..., each, axis], EXACT) for each in range(3)])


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
    return [(slots.points[:, None, :, axis], EXACT), (on_scale, (1.0, 0.0))]


def _stack(layout: Layout, slots: Slots, anchors: Options, computed: Options) -> Candidates:
    rows, count = slots.numbers.shape

    def stacked(options: Options, shape: Sequence[int]) -> Floats:
        return np.stack([np.broadcast_to(each, shape) for each, _ in options], axis=-1, dtype=np.float32)

    return Candidates(
        stacked(anchors, (rows, len(layout.boxes))),
        stacked(computed, (rows, len(layout.boxes), count)),
        np.array([reach for _, reach in anchors + computed], np.float32),
    )


PRESS_SHAPE, GOAL_SHAPE, TRACKING_SHAPE = (16, 2), (23, 25), (24, 3)
"""How many anchors and computed candidates each has."""
