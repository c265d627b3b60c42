"""`clicks` and `drags`: one screenshot for each instruction, which does not respond."""

import itertools
import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from PIL import Image

from lerobot_gui.core import gesture
from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.defaults import GESTURE_STEPS
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import screen_size
from lerobot_gui.core.source import stamp_of
from lerobot_gui.rollout import AgentLike, StaticScreen, steps
from lerobot_gui.scoring.baselines import Scripted
from lerobot_gui.scoring.protocol import Attempt, Metric, Protocol, first_of_each
from lerobot_gui.scoring.records import BOXES, Record, Records, corners
from lerobot_gui.tasks import paths
from lerobot_gui.tasks.motion import click

RECALL = 100.0  # px


@dataclass(frozen=True)
class Stills(Protocol):
    root: str
    episodes: int | None = None
    """For each category of each group. By default, all."""
    images: str | None = None

    @cached_property
    def _files(self) -> Records:
        return Records(str(self.root), self.images and str(self.images))

    @cached_property
    def _records(self) -> list[Record]:
        raise NotImplementedError

    @cached_property
    def _wanted(self) -> list[Action]:
        """Of the episode in hand."""
        return []

    def _corners(self, record: Record, size: tuple[int, int]) -> tuple[float, ...]:
        return corners(record, "xyxy", size)

    def settings(self) -> dict[str, Any]:
        settings = {name: value for name, value in super().settings().items() if name != "images"}
        return settings | {
            "root": self._files.label,
            "data_crc32": f"{zlib.crc32(repr(self._records).encode()):08x}",
        }

    def stamp(self) -> str:
        return stamp_of(self._files.locate(self._records[number])[0] for number in self.numbers())

    def numbers(self) -> Sequence[int]:
        chosen = first_of_each([(each.domain, each.category) for each in self._records], self.episodes)
        for record in map(self._records.__getitem__, chosen):  # a bad one shows now, not hours into the run
            self._corners(record, screen_size(self._files.open(record)))
        return chosen

    def expert(self) -> AgentLike:
        return Scripted(lambda: self._wanted)

    def _open(self, number: int) -> tuple[Attempt, Image.Image, tuple[float, ...]]:
        screen = self._files.screen(record := self._records[number])
        attempt = Attempt(number, record.domain, record.category, record.instruction)
        attempt.animation.add(screen)
        return attempt, screen, self._corners(record, screen.size)


@dataclass(frozen=True)
class Clicks(Stills):
    format: str = "screenspot_pro"
    boxes: str | None = None
    """xyxy, xywh or fractions, if not as the format has them."""

    name = "clicks"
    about = "A hit is the policy's first point inside the box, edges included."
    metrics = (Metric("accuracy", "Accuracy"),)

    def __post_init__(self) -> None:
        if self.format not in BOXES or self.boxes not in (None, *BOXES.values(), "fractions"):
            raise InputError(f"The formats are {' and '.join(BOXES)}, with boxes as xyxy, xywh or fractions.")

    @cached_property
    def _records(self) -> list[Record]:
        return self._files.clicks(self.format)

    def _corners(self, record: Record, size: tuple[int, int]) -> tuple[float, ...]:
        left, top, right, bottom = box = corners(record, boxes := self.boxes or BOXES[self.format], size)
        if left > right or top > bottom:
            raise InputError(f"{record.name} has {record.numbers}, which as {boxes} is inside out.")
        return box

    def play(self, number: int, agent: AgentLike) -> Attempt:
        attempt, screen, (left, top, right, bottom) = self._open(number)
        attempt.box = left, top, right, bottom
        self._wanted[:] = click(((left + right) / 2, (top + bottom) / 2))
        agent.start(attempt.instruction)
        first = next((action for _, action in steps(StaticScreen(screen, 1), agent)), NO_ACTION)
        attempt.path = [] if first == NO_ACTION else click(first)
        hit = first != NO_ACTION and left <= first.x <= right and top <= first.y <= bottom
        attempt.metrics = {"accuracy": hit}
        attempt.reason = None if hit else paths.WRONG_TARGET if attempt.path else paths.NO_PRESS
        return attempt


class Drags(Stills):
    name = "drags"
    about = "Recall counts the drags whose press and release are both within 100 px of the true ones."
    metrics = (Metric("recall", "Recall"), Metric("distance", "Normalised distance", binary=False))

    @cached_property
    def _records(self) -> list[Record]:
        return self._files.drags()

    def play(self, number: int, agent: AgentLike) -> Attempt:
        attempt, screen, ends = self._open(number)
        self._wanted[:] = attempt.reference = [
            Action(ends[0], ends[1], True),
            Action(ends[2], ends[3], False),
        ]
        attempt.path = plan(agent, screen, attempt.instruction)
        made = gesture.strokes(attempt.path)
        drag = next((stroke for stroke in made if gesture.is_drag(stroke)), made[0] if made else None)
        attempt.metrics, attempt.reason = measure_drag(drag, attempt.reference, screen.size)
        return attempt


def plan(agent: AgentLike, screen: Image.Image, instruction: str) -> list[Action]:
    if hasattr(agent, "plan"):  # which takes a whole chunk at once, as the paper does here
        return agent.plan(screen, instruction, GESTURE_STEPS)
    agent.start(instruction)
    return [action for _, action in steps(StaticScreen(screen, GESTURE_STEPS), agent)]


def measure_drag(
    made: gesture.Stroke | None, wanted: gesture.Stroke, size: tuple[int, int]
) -> tuple[dict[str, float], str | None]:
    """Each end's miss counts as a share of the worst possible one, which is to the farthest corner."""
    if made is None:
        return {"recall": False, "distance": 100.0}, paths.NO_PRESS
    misses = [gesture.distance(made[end], wanted[end]) for end in (0, -1)]
    far = list(itertools.product((0, size[0]), (0, size[1])))
    worst = [max(math.dist(wanted[end][:2], corner) for corner in far) for end in (0, -1)]
    reason = paths.MISSED_GRAB if misses[0] > RECALL else paths.WRONG_TARGET if misses[1] > RECALL else None
    return {"recall": reason is None, "distance": 50 * (misses[0] / worst[0] + misses[1] / worst[1])}, reason
