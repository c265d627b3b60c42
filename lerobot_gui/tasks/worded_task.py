"""The base of the tasks on our own pages, which have plain wording and, when asked for, varied wording."""

from abc import abstractmethod
from typing import ClassVar, Self

import numpy as np

from lerobot_gui.core.defaults import PLAIN, POINTS
from lerobot_gui.core.gesture import strokes
from lerobot_gui.core.outcome import Reason
from lerobot_gui.core.wording import Wording
from lerobot_gui.tasks import wording
from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.refusals import draw_answer, unsupported
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import GoalTask, PageState
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.wording import POINTED, Phrase, phrase

SIDES = {"left_of": (0, 1), "right_of": (0, -1), "above": (1, 1), "below": (1, -1)}
"""The axis of each relation, and which way along it the landmark lies."""
IN_LINE, NEXT_TO = 3, 220  # px


class Referrer:
    """Makes the noun phrases of one instruction."""

    def __init__(self, task: "WordedTask", rng: SceneRandom, state: PageState) -> None:
        self.rng, self._task, self._spots = rng, task, state.get("spots", {})
        self.pointed = (rng.chance(POINTED) or rng.wording == POINTS) and task.answer is not Reason.NOT_FOUND
        self.absent = rng.pick(task.named) if task.answer is Reason.NOT_FOUND else None
        plan = strokes(task.solve(state, np.random.default_rng(0)))[-1]
        self.press, self.release = plan[0][:2], plan[-1][:2]

    def point(self, place: Point) -> str:
        rivals = [Rect(x, y, 0, 0) for x, y in self._spots.values() if Rect(x, y, 0, 0).distance(place) > 1]
        return rough_point(self.rng, place, rivals)

    def thing(self, field: str, kind: str, place: Point | None = None, related: bool = False) -> Phrase:
        """By its name; by a rough point, if it has a `place`; or now and then by a neighbour."""
        name, options = self._task.goal[field], self._task.options()
        if field == self.absent:
            name = labels.absent(self.rng, [each for values in options.values() for each in values])
        elif place and self.pointed:
            return phrase("things.at_point", kind=kind, point=self.point(place))
        elif related and self.rng.chance(0.2) and (neighbours := self._neighbours(name)):
            side, landmark = self.rng.pick(neighbours)
            return phrase(f"things.{side}", kind=kind, other=wording.name(landmark))
        return phrase("things.named", kind=kind, name=wording.name(name))

    def _neighbours(self, name: str) -> list[tuple[str, str]]:
        """The nearest thing in line with it on each side, if nothing else lies even roughly between them."""
        known = {each for values in self._task.options().values() for each in values}
        away = {
            other: np.subtract(spot, self._spots[name])
            for other, spot in self._spots.items()
            if other != name
        }
        found = []
        for side, (axis, sign) in SIDES.items():
            ahead = [
                each
                for each, to in away.items()
                if IN_LINE < sign * to[axis] < NEXT_TO and abs(to[1 - axis]) < 60
            ]
            nearest = min(ahead, key=lambda each: abs(away[each][axis]), default=None)
            if nearest in known and abs(away[nearest][1 - axis]) <= IN_LINE:
                found.append((side, nearest))
        return found


class WordedTask(GoalTask):
    """Its page's state has a `model`, which starts as `layout["model"]`."""

    real_time = False
    wording_folder: ClassVar[str]
    _said: tuple[Phrase, list[str]] | None = None
    """In varied wording: what is asked, and the names that it may mention besides."""

    def __init_subclass__(cls) -> None:
        if "wording_folder" in vars(cls):
            cls.phrasings = wording.plain(cls.wording_folder)

    @abstractmethod
    def say(self, refer: Referrer) -> Phrase:
        """The goal, for the varied wording."""

    def allow_any_amount(self) -> None:
        """Widens `options` from the plain wording's short lists."""

    def prepare_varied(self, rng: SceneRandom) -> None:
        self._rng, self.answer = rng, draw_answer(rng)
        if self.answer and self.answer is not Reason.UNSUPPORTED:  # no two things here have one name
            self.answer = Reason.NOT_FOUND if self.named else Reason.UNSUPPORTED
        self.allow_any_amount()
        self.draw_goal(rng, **{field: self.goal[field] for field in self.named})

    def word_varied(self, state: PageState) -> None:
        said, options = self.say(Referrer(self, self._rng, state)), self.options()
        shown = [each for field in self.named for each in options[field]]
        if self.answer is Reason.UNSUPPORTED:
            said = unsupported(self._rng, said, shown)
        self._said = said, [each for each in shown if each not in self.goal.values()]
        self.instruction = self.reword(self._rng).text

    def variant(self, rng: SceneRandom, state: PageState) -> Self:
        other = super().variant(rng, state)
        other.answer = other._said = None
        if rng.wording != PLAIN:
            other.prepare_varied(rng)
            other.word_varied(state)
        return other

    def reword(self, rng: SceneRandom) -> Wording:
        return wording.instruction(self._said[0], rng, self._said[1]) if self._said else super().reword(rng)

    def changed_at_all(self, state: PageState) -> bool:
        return bool(state["model"] != self.layout["model"])
