"""What the policy learns from: the looks at one scene, and the right answer to each instruction at each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from lerobot_gui.core.action import STILL, Action
from lerobot_gui.core.episode import Episode
from lerobot_gui.core.gesture import DRAWING_STROKES, distance, is_drag, reach, spans
from lerobot_gui.core.outcome import REFUSALS, Reason
from lerobot_gui.core.wording import Wording

type Point = tuple[float, float]

LETTER = 150
"""Px. Several strokes that are shorter are one drawing, and longer ones are drags in turn."""
FRAMES = 6
"""The most frames that are kept of one drag of an episode."""


class Decision(IntEnum):
    """What comes next, when the button is up."""

    CLICK = 0
    DOUBLE_CLICK = 1
    DRAG = 2
    DRAWING = 3
    FINISHED = 4
    NOT_FOUND = 5
    AMBIGUOUS = 6
    UNSUPPORTED = 7
    NO_EFFECT = 8
    OFF_TARGET = 9

    @property
    def is_gesture(self) -> bool:
        return self < Decision.FINISHED


class Target(NamedTuple):
    decision: Decision
    path: list[Action]
    """Of a gesture, from its press as far as can be told from the screen."""


class Frame(NamedTuple):
    """The screen in mid-drag."""

    screen: int
    pointer: Point
    goals: dict[int, Point]
    """For some of the instructions, where the pointer should be. Once it is there, it lets go."""


@dataclass
class Look:
    """The screen with the button up, and the drag that followed."""

    screen: int
    done: list[tuple[Point, Point]]
    """The press and the release of each earlier gesture."""
    targets: dict[int, Target]
    """For some of the instructions."""
    press: Point = (0, 0)
    frames: list[Frame] = field(default_factory=list)


@dataclass
class Demonstration:
    """Its screens are numbers in a list that goes with it."""

    instructions: list[list[Wording]]
    """Each in one or more wordings."""
    looks: list[Look]
    focus: tuple[float, float, float, float] | None = None
    """Training may leave out what lies outside this box."""


def first_gesture(path: Sequence[Action]) -> tuple[Target, int]:
    """Of a path that presses, and the number of steps up to its end. Its last stroke may still be held."""
    found = spans(path)
    stroke, end = list(path[found[0]]), found[0].stop
    drags = [reach(path[span]) for span in found if is_drag(path[span])]
    if len(drags) >= DRAWING_STROKES and np.median(drags) < LETTER:
        return Target(Decision.DRAWING, list(path[found[0].start : found[-1].stop])), found[-1].stop
    if is_drag(stroke) or (stroke[-1].down and len(stroke) > 1):
        return Target(Decision.DRAG, stroke), end
    again = path[found[1]] if len(found) > 1 and found[1].start <= end + 1 else None
    if again and not is_drag([stroke[0], *again]):
        return Target(Decision.DOUBLE_CLICK, stroke[:1]), found[1].stop
    return Target(Decision.CLICK, stroke[:1]), end


def from_episode(episode: Episode) -> tuple[Demonstration, list[bytes]]:
    """An episode's trajectory gives all of it. A gesture that was made to go wrong teaches nothing."""
    frames = list(episode.frames)
    meant = [each.action for each in frames]
    made = [*(each.state for each in frames[1:]), meant[-1]]
    screens: list[bytes] = []
    looks: list[Look] = []
    done: list[tuple[Point, Point]] = []

    def screen(at: int) -> int:
        screens.append(frames[at].screen)
        return len(screens) - 1

    at = 0
    while any(step.down for step in made[at:]):
        target, length = first_gesture(made[at:])
        press, end = at + spans(made[at:])[0].start, at + length
        sound = all(
            distance(meant[each], made[each]) <= STILL and meant[each].down == made[each].down
            for each in (press, end - 1)
        )
        looks.append(look := Look(screen(press), list(done), {0: target} if sound else {}, made[press][:2]))
        if sound and target.decision is Decision.DRAG:
            held = np.unique(np.linspace(press + 1, end - 1, FRAMES).round().astype(int))
            look.frames = [Frame(screen(each), made[each - 1][:2], {0: made[end - 1][:2]}) for each in held]
        done.append((made[press][:2], made[end - 1][:2]))
        at = end
    if at < len(frames):
        looks.append(
            Look(screen(len(frames) - 1), done, {0: Target(_ending(episode.answer, bool(done)), [])})
        )
    return Demonstration([[Wording(frames[0].task)]], looks), screens


def _ending(answer: str, pressed: bool) -> Decision:
    if pressed:
        return Decision.NO_EFFECT if answer == Reason.NO_EFFECT else Decision.FINISHED
    return Decision[answer.upper()] if answer in REFUSALS else Decision.NOT_FOUND
