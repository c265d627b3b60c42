"""An episode's gestures. The trajectory alone gives each one's press, release and kind."""

from collections.abc import Sequence
from dataclasses import dataclass

from lerobot_gui.core.action import NO_ACTION, REST_STEPS, STILL, Action
from lerobot_gui.core.gesture import DRAWING_STROKES, distance, is_drag, spans
from lerobot_gui.policies.common.trajectory_decoder import Kind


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
    found = spans(done)
    if not found:
        return [Gesture(Kind.NOTHING, 0, True, 0, [NO_ACTION], [NO_ACTION])]
    kinds = [Kind.DRAG if is_drag(done[span]) else Kind.CLICK for span in found]
    if kinds.count(Kind.DRAG) >= DRAWING_STROKES:
        found, kinds = [slice(found[0].start, found[-1].stop)], [Kind.DRAWING]

    gestures = []
    for order, (kind, span) in enumerate(zip(kinds, found, strict=True)):
        meant, made = actions[span], done[span]
        missed = any(distance(meant[at], made[at]) > STILL for at in (0, -1))
        if missed or [step.down for step in meant] != [step.down for step in made]:
            continue
        rest = [meant[-1].released()] * REST_STEPS
        gestures.append(
            Gesture(
                kind,
                order,
                last=order == len(found) - 1,
                seen_at=found[order - 1].stop if order else 0,
                states=[meant[0].released(), *made, *rest[1:]],
                actions=[*meant, *rest],
            )
        )
    return gestures
