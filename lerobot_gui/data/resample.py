"""Turns a person's mouse events into steps, each with a screenshot from before it. There is no I/O here."""

import bisect
import itertools
import math
from collections.abc import Mapping, Sequence

from lerobot_gui.core.action import NO_ACTION, REST_STEPS, Action
from lerobot_gui.core.episode import Episode, Frame
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.event import Event
from lerobot_gui.core.gesture import spans
from lerobot_gui.core.region import Region, Size

type Step = tuple[float, Action]
"""The time of its screenshot, and the action."""

RECORDED = "recorded"
APPROACH = 64  # desktop units from a press, within which hovering may light its target up
WAIT, LOOK_BACK = 0.5, 1.0
"""Seconds at rest in which a target may have appeared, and the most by which a look precedes its press."""


class UnusableError(InputError):
    """The episode holds something that steps cannot say."""


def check_inside(event: Event, region: Region) -> None:
    """Some systems report the far edge itself."""
    if not (region.holds(event.x, event.y) or region.holds(event.x - 1, event.y - 1)):
        raise InputError(
            f"The button is used at ({event.x:g}, {event.y:g}), outside the screen's region, {region}."
        )


def resample(
    events: Sequence[Event], frames: Sequence[float], fps: int, region: Region, picture: Size
) -> list[Step]:
    """Keeps every press and release, and the pointer's place `fps` times a second between them.

    Moves with the button up are left out, and so are waits, which would read as having finished. `frames`
    holds the screenshots' times, in order.
    """

    def shown(time: float, before: float) -> float:
        """The last screenshot up to `time` that is earlier than `before`."""
        if (at := min(max(bisect.bisect_right(frames, time), 1), bisect.bisect_left(frames, before))) == 0:
            raise InputError("The button was pressed before the first screenshot.")
        return frames[at - 1]

    def action(event: Event) -> Action:
        return Action(*region.to_pixels(event.x, event.y, picture), event.down)

    if other := next((each.other for each in events if each.other), None):
        raise UnusableError(f"It has a {other!r} event, and steps hold only the left button.")
    if events[-1].down:
        raise InputError("The button is still down at the end.")
    steps: list[Step] = []
    done = 0
    for span in spans(events):
        first, end = span.start, span.stop - 1
        press, release = events[first], events[end]
        for event in events[span]:
            check_inside(event, region)
        steps.append((shown(_aimed_at(events[done:first], press), press.time), action(press)))
        last, tick = press, press.time + 1 / fps
        for event, following in itertools.pairwise(events[first + 1 : end + 1]):
            # The place at each tick is that of the last event before it.
            if following.time > tick:
                if event[1:3] != last[1:3]:
                    steps.append((shown(last.time, event.time), action(event)))
                    last = event
                tick += math.ceil((following.time - tick) * fps) / fps
        steps.append((shown(last.time, release.time), action(release)))
        done = end
    if not steps:
        raise InputError("The button was never pressed.")
    return steps + [
        (shown(release.time + (1 + at) / fps, math.inf), steps[-1][1]) for at in range(REST_STEPS)
    ]


def _aimed_at(hovering: Sequence[Event], press: Event) -> float:
    """When the pointer came near the press, or last woke. A policy must find its target without hovering."""
    for event, following in reversed(list(itertools.pairwise([*hovering, press]))):
        if math.dist(event[1:3], press[1:3]) > APPROACH or following.time - event.time > WAIT:
            return max(following.time, press.time - LOOK_BACK)
    return press.time


def make_episode(task: str, steps: Sequence[Step], screens: Mapping[float, bytes], number: int) -> Episode:
    states = [NO_ACTION, *(action for _, action in steps)]
    frames = [
        Frame(screens[at], task, state, action) for (at, action), state in zip(steps, states, strict=False)
    ]
    return Episode(frames, RECORDED, RECORDED, number)
