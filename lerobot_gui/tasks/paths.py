"""Compares the path that a policy made with a reference. There is no I/O here."""

import cmath
import itertools
from collections.abc import Sequence

from lerobot_gui.core.action import NO_ACTION, STILL, Action
from lerobot_gui.core.gesture import Stroke, distance, is_drag, reach

TOLERANCE = 20.0  # px, the paper's ε
ONWARD = 0.5  # radians from the last heading
BOW = 0.2
"""By this share of their length, two ways to one goal may lie apart. It only names a failure."""

NO_PRESS = "did not press"
MISSED_GRAB = "missed the grab"
NEVER_RELEASED = "never released"
RELEASED_EARLY = "released early"
OVERSHOT = "overshot"
WRONG_TARGET = "wrong target"
STOPPED_SHORT = "stopped short"
PRESSED_AGAIN = "pressed again"


def near(made: Action, wanted: Action) -> bool:
    """Doing nothing is near nothing else, although (-1, -1) lies beside the screen's corner."""
    return distance(made, wanted) <= TOLERANCE and (made == NO_ACTION) == (wanted == NO_ACTION)


def nearest(point: Action, stroke: Stroke) -> tuple[float, int]:
    """The distance to the stroke's polyline, and the waypoint nearest to where that is reached."""
    here, best = complex(*point[:2]), (distance(point, stroke[0]), 0)
    for at, (start, end) in enumerate(itertools.pairwise(complex(*step[:2]) for step in stroke)):
        along = min(max(((here - start) / (end - start)).real, 0), 1) if end != start else 0
        best = min(best, (abs(start + along * (end - start) - here), at + (along > 0.5)))
    return best


def stroke_fault(made: Stroke, wanted: Stroke, grabbed: bool | None = None) -> str | None:
    """Why one stroke does not do what the other did. `grabbed` overrules the distance between the presses."""
    if not (near(made[0], wanted[0]) if grabbed is None else grabbed):
        return MISSED_GRAB if is_drag(wanted) else WRONG_TARGET
    if made[-1].down:
        return NEVER_RELEASED
    # A short drag, or one that comes round to its start, would otherwise be done by a click.
    if reach(wanted) > max(STILL, 2 * reach(made)):
        return RELEASED_EARLY
    if near(made[-1], wanted[-1]):
        return None
    if before := [step for step in wanted if distance(step, wanted[-1]) > TOLERANCE]:
        start, goal, end = (complex(*step[:2]) for step in (before[-1], wanted[-1], made[-1]))
        if abs(cmath.phase((end - goal) / (goal - start))) < ONWARD:
            return OVERSHOT
    on_the_way = nearest(made[-1], wanted)[0] <= max(TOLERANCE, BOW * reach(wanted))
    return RELEASED_EARLY if on_the_way else WRONG_TARGET


def fault(made: Sequence[Stroke], wanted: Sequence[Stroke]) -> str | None:
    """The first thing that went wrong, or None if each stroke was made in turn, and no other."""
    if found := next(filter(None, map(stroke_fault, made, wanted)), None):
        return found
    if len(made) < len(wanted):
        return STOPPED_SHORT if made else NO_PRESS
    return PRESSED_AGAIN if len(made) > len(wanted) else None
