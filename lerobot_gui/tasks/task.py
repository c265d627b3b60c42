"""What every task provides."""

import copy
import itertools
import json
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import GESTURE_STEPS, MIN_SIDE
from lerobot_gui.core.outcome import Reason
from lerobot_gui.core.wording import Wording
from lerobot_gui.tasks.scene_random import SceneRandom

PageState = dict[str, Any]
Goal = dict[str, str]


class Surface(Protocol):
    """What shows a task and takes the mouse: a browser's page, or a real application."""

    def act(self, action: Action) -> None: ...

    def screenshot(self) -> bytes: ...

    def state(self) -> PageState: ...

    def elements(self) -> list[dict[str, Any]]: ...

    def close(self) -> None: ...


class Task(ABC):
    """One episode's scene, drawn from `rng` alone.

    `page` is an HTML file that defines two functions: `setup(scene)`, which draws the scene, and `state()`,
    which reports what the expert and the verifier need. It reacts to real mouse events only.
    """

    category: ClassVar[str]
    domain: ClassVar[str]
    page: ClassVar[Path]
    max_steps: ClassVar[int] = GESTURE_STEPS
    size: ClassVar[tuple[int, int] | None] = None
    """Of the screen, if it cannot be chosen."""
    min_size: ClassVar[tuple[int, int]] = (MIN_SIDE, MIN_SIDE)
    has_expert: ClassVar[bool] = True
    real_time = True
    """Whether its screen may change with no event of the mouse."""
    closed_loop: ClassVar[bool] = False
    """Whether `solve` gives only the steps until the expert must look again."""

    answer: Reason | None = None
    """Why the instruction cannot be carried out, if it cannot."""
    implementation: str | None = None
    """The library that draws it, if a category has several."""

    instruction: str
    layout: dict[str, Any]
    """The JSON value given to the page's `setup`."""

    @abstractmethod
    def __init__(self, rng: SceneRandom, width: int, height: int) -> None: ...

    @staticmethod
    def make_surface(width: int, height: int) -> Surface:
        from lerobot_gui.screens.browser import Browser

        return Browser(width, height)

    def show(self, surface: Any) -> None:
        surface.open(self.page, self.layout)

    def prepare_varied(self, rng: SceneRandom) -> None:  # noqa: B027
        """Called before `show` for any wording but the plain one. A task that has only one ignores it."""

    def word_varied(self, state: PageState) -> None:  # noqa: B027
        """Called after `show`, when it is known where things are."""

    def variant(self, rng: SceneRandom, state: PageState) -> Self | None:
        """Another instruction for the screen as it first stands, if one comes of this try."""
        return None

    def reword(self, rng: SceneRandom) -> Wording:
        """The instruction in other words, if the task has any."""
        return Wording(self.instruction)

    def focus(self) -> tuple[float, float, float, float] | None:
        """The left, top, right and bottom of all that its instructions can mean, if not the whole screen."""
        return None

    def foresight(self, state: PageState) -> int | None:
        """How many steps of `solve` can be told from the screen, if not all."""
        return None

    def changed_at_all(self, state: PageState) -> bool | None:
        """For a task that has an `answer`, in which any change is a wrong act."""
        return None

    def act(self, surface: Any, action: Action) -> None:
        surface.act(action)

    def wrong_act(self, state: PageState) -> bool | None:
        """Whether something has changed that was not asked for, if the task can tell."""
        return None

    def grabbed(self, state: PageState) -> bool | None:
        """Whether a press has taken hold of the right thing, if the task can tell. It explains a failure."""
        return None

    @abstractmethod
    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        """The expert's steps from this state of the page, whose `pointer` is the last action.

        They may stop at a release that only undoes a mistake; the expert then asks again.
        """

    @abstractmethod
    def verify(self, state: PageState) -> bool:
        """Whether the instruction has been carried out."""


class GoalTask(Task):
    """A task whose one screen serves many instructions, which a template or a language model may word."""

    phrasings: ClassVar[Sequence[str]]
    """Templates over the goal's fields. The first is shown to a language model as an example."""
    verbs: ClassVar[Sequence[str]]
    """A language model's instruction must hold one of these."""
    named: ClassVar[Sequence[str]] = ()
    """The goal's fields that name something on the screen."""

    goal: Goal

    @abstractmethod
    def options(self) -> dict[str, list[str]]:
        """Each field of a goal, with its values in this scene as an instruction would give them."""

    def possible(self, goal: Goal) -> bool:
        """Whether a goal made of `options` can be reached, and is not reached already."""
        return True

    def draw_goal(self, rng: SceneRandom, **fixed: str) -> bool:
        """Sets a possible goal with the `fixed` fields, and its instruction. False if there is none."""
        options = self.options() | {field: [value] for field, value in fixed.items()}
        choices = list(itertools.product(*options.values()))
        goals = (dict(zip(options, values, strict=True)) for values in rng.some(choices, len(choices)))
        if (goal := next(filter(self.possible, goals), None)) is None:
            return False
        self.goal = goal
        instruction = rng.pick(self.phrasings).format_map(self.words(rng))
        self.instruction = instruction + rng.pick(("", "", "", "."))
        return True

    def vary(self, rng: SceneRandom) -> None:
        """Sets another goal, or other words, for the same screen."""
        self.draw_goal(rng)

    def variant(self, rng: SceneRandom, state: PageState) -> Self:
        other = copy.copy(self)
        other.vary(rng)
        return other

    def name_absent(self, rng: SceneRandom, other: Task) -> bool:
        """Swaps a name in the instruction for one that only the `other` scene has. False if there is none."""
        assert isinstance(other, GoalTask)
        field, here = rng.pick(self.named), json.dumps(self.layout, ensure_ascii=False).casefold()
        if not (names := [name for name in other.options()[field] if name.casefold() not in here]):
            return False
        # The name has to stand once, and not as part of another name or of the phrasing.
        parts = re.split(rf"(?<!\w){re.escape(self.goal[field])}(?!\w)", self.instruction)
        if len(parts) == 2:
            self.instruction = rng.pick(names).join(parts)
        return len(parts) == 2

    def words(self, rng: SceneRandom) -> dict[str, str]:
        """What the templates are filled with: the goal, unless a task knows other ways to say it."""
        return self.goal
