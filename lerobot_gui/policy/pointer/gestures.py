"""An episode's gestures. The trajectory alone gives each one's press, release and kind."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from lerobot_gui.action import NO_ACTION, REST_STEPS, STILL, Action

STROKES = 3
"""An episode with this many drags is one drawing."""


class Kind(IntEnum):
    CLICK = 0
    DRAG = 1
    DRAWING = 2
    NOTHING = 3
    """The instruction cannot be carried out, so nothing is pressed."""


@dataclass(frozen=True)
class Gesture:
    kind: Kind
    order: int
    """How many gestures came before it."""
    last: bool
    seen_at: int
    """The frame whose screenshot it is aimed from: the first, or the one after the previous release."""
    states: list[Action]
    actions: list[Action]
    """From the press to the rest after the release."""


def gestures_of(states: Sequence[Action], actions: Sequence[Action]) -> list[Gesture]:
    """A gesture that went wrong, as in recovery data, is left out: it does not end where it was meant to."""
    done = [*states[1:], actions[-1]]
    presses = [at for at, step in enumerate(done) if step.down and not (at and done[at - 1].down)]
    if not presses:
        return [Gesture(Kind.NOTHING, 0, True, 0, [NO_ACTION], [NO_ACTION])]
    end = len(done) - 1
    spans = [(start, next((at for at in range(start, end) if not done[at].down), end)) for start in presses]
    kinds = [
        Kind.DRAG
        if any(math.dist(done[start][:2], at[:2]) > STILL for at in done[start : stop + 1])
        else Kind.CLICK
        for start, stop in spans
    ]
    if kinds.count(Kind.DRAG) >= STROKES:
        spans, kinds = [(spans[0][0], spans[-1][1])], [Kind.DRAWING]

    gestures = []
    for order, (kind, (start, stop)) in enumerate(zip(kinds, spans, strict=True)):
        meant, made = actions[start : stop + 1], done[start : stop + 1]
        missed = any(math.dist(meant[at][:2], made[at][:2]) > STILL for at in (0, -1))
        if missed or [step.down for step in meant] != [step.down for step in made]:
            continue
        rest = [meant[-1].released()] * REST_STEPS
        gestures.append(
            Gesture(
                kind,
                order,
                last=order == len(spans) - 1,
                seen_at=spans[order - 1][1] + 1 if order else 0,
                states=[meant[0].released(), *made, *rest[1:]],
                actions=[*meant, *rest],
            )
        )
    return gestures
