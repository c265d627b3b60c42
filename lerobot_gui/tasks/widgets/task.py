"""An episode on widgets: the scene, the instruction, the expert and the verifier, for any category."""

import copy
import operator
from collections.abc import Sequence
from typing import Any, ClassVar, Self

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import POINTS, WIDGETS
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.outcome import Reason
from lerobot_gui.core.wording import Wording
from lerobot_gui.tasks import wording
from lerobot_gui.tasks.motion import click
from lerobot_gui.tasks.refusals import draw_answer, unsupported
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState, Surface, Task
from lerobot_gui.tasks.widgets.backdrop import draw_backdrop, least_screen
from lerobot_gui.tasks.widgets.goal import Goal, Press
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import POINTED, Phrase, phrase

SCENES = 30  # that are tried for one that has a goal
NOTED = 0.12  # of scenes, which show their own instruction


class WidgetTask(Task):
    """The goals depend on how the widgets lie, so the instruction is known once the scene has been shown."""

    domain = WIDGETS
    max_steps = 100
    closed_loop = True
    web_only: ClassVar[bool] = False
    widget: ClassVar[type[Widget]]

    def __init_subclass__(cls) -> None:
        if "widget" in vars(cls):
            cls.min_size = least_screen([cls.widget])

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        self._rng, self._size = rng, (width, height)
        self.instruction, self.answer = "", draw_answer(rng, can_lock=True)
        self._kinds = self.draw_kinds(rng)
        self.implementations = [rng.pick(self.candidates(kind, rng.split)) for kind in self._kinds]
        self.implementation = "+".join(each.name for each in self.implementations)
        self.real_time = any(each.toolkit in ("gtk", "calc") for each in self.implementations)
        self._draw_refusing()
        self._draw_scene()

    def _draw_refusing(self) -> None:
        self._refusing = self._rng.between(0, len(self._kinds) - 1)
        if self.answer is Reason.AMBIGUOUS and self.answer not in self._kinds[self._refusing].refusals:
            self.answer = Reason.NOT_FOUND

    def draw_kinds(self, rng: SceneRandom) -> list[type[Widget]]:
        """The widgets of the scene, in the order in which they are to be used."""
        return [self.widget]

    def candidates(self, kind: type[Widget], split: str) -> list[Implementation]:
        fitting = (
            each for each in kind.implementations if all(map(operator.ge, self._size, each.min_screen))
        )
        return [
            each for each in fitting if each.split == split and (each.toolkit == "web" or not self.web_only)
        ]

    def join(self, phrases: Sequence[Phrase]) -> Phrase:
        return phrases[0]

    def is_clear(self, phrases: Sequence[Phrase]) -> bool:
        """Whether each widget's phrase can mean no other widget."""
        return True

    def _draw_scene(self) -> None:
        rng = self._rng
        places = rng.some(range(len(self._kinds)), len(self._kinds))  # left to right is not their order
        self.layout = draw_backdrop(rng, *self._size, [self._kinds[at] for at in places])
        boxes, look = (
            [self.layout["panels"][places.index(at)] for at in range(len(places))],
            self.layout["look"],
        )
        look["dark"] &= all(each.dark for each in self.implementations)
        self.widgets = [
            kind(
                rng,
                Panel(implementation, box.w, box.h, look["fontSize"], self.layout["ratio"]),
                self._refusal_of(at),
            )
            for at, (kind, implementation, box) in enumerate(
                zip(self._kinds, self.implementations, boxes, strict=True)
            )
        ]
        self.layout["panels"] = [
            {"box": box, "spec": each.spec} for box, each in zip(boxes, self.widgets, strict=True)
        ]
        icons = {icon for each in self.widgets for icon in each.icons}
        look["decorations"] = [each for each in look["decorations"] if each not in icons]
        self.layout["locked"] = self.answer is Reason.NO_EFFECT

    def _refusal_of(self, at: int) -> Reason | None:
        return (
            self.answer
            if at == self._refusing and self.answer in (Reason.NOT_FOUND, Reason.AMBIGUOUS)
            else None
        )

    @staticmethod
    def make_surface(width: int, height: int) -> Surface:
        from lerobot_gui.tasks.widgets.toolkits import Toolkits

        return Toolkits(width, height)

    def show(self, surface: Any) -> None:
        rng = self._rng
        for _ in range(SCENES):
            surface.show(self.layout, self.implementations)
            states = surface.state()["widgets"]
            if said := self._draw_request(states):
                break
            self._draw_scene()
        else:
            raise InputError(
                f"{SCENES} scenes of {self.implementation} had no goal. Is the screen too small?"
            )
        self._start = [each["model"] for each in states]
        self._press: tuple[Action, list[Any]] | None = None
        self._pressed = self._out_of_order = False
        noted = (
            rng.chance(NOTED) and self.layout["cards"] and not any(each.reads_prose for each in self.widgets)
        )
        self._said = said
        self.instruction = self.reword(rng).text
        if noted:
            surface.current.note(self.instruction)

    def variant(self, rng: SceneRandom, state: PageState) -> Self | None:
        other = copy.copy(self)
        other._rng = rng
        other.answer = draw_answer(rng) or (Reason.NO_EFFECT if self.layout["locked"] else None)
        other._draw_refusing()
        if (said := other._draw_request(state["widgets"])) is None:
            return None
        other._said = said
        other.instruction = other.reword(rng).text
        return other

    def reword(self, rng: SceneRandom) -> Wording:
        return wording.instruction(self._said, rng, self.layout["look"]["words"])

    def focus(self) -> tuple[float, float, float, float]:
        boxes = np.array([each["box"] for each in self.layout["panels"]]) * self.layout["ratio"]
        return *boxes[:, :2].min(0).tolist(), *(boxes[:, :2] + boxes[:, 2:]).max(0).tolist()

    def foresight(self, state: PageState) -> int | None:
        _, at = self._in_hand(state["widgets"])
        return None if at is None else self.goals[at].foresight(state["widgets"][at])

    def _in_hand(self, states: list[Any]) -> tuple[list[Any], int | None]:
        """The widgets before the press that is held, if any, and the first whose goal was not reached."""
        before = self._press[1] if self._press else states
        return before, next((at for at, goal in enumerate(self.goals) if not goal.reached(before[at])), None)

    def _draw_request(self, states: list[Any]) -> Phrase | None:
        """Sets the goals. They do not depend on the wording, so each task can be had with rough points."""
        rng = self._rng
        pointed = (rng.chance(POINTED) and not rng.benchmark) or rng.wording == POINTS
        self.goals: list[Goal] = []
        phrases, named = [], []
        for at, (widget, state) in enumerate(zip(self.widgets, states, strict=True)):
            if reason := self._refusal_of(at):
                foreign = reason is Reason.NOT_FOUND and rng.chance(0.12)
                said = (
                    phrase("common.foreign", name=rng.word().title())
                    if foreign
                    else widget.draw_refusal(rng, state, reason)
                )
            elif goal := widget.draw_goal(rng, state):
                self.goals.append(goal)
                said = goal.pointed if pointed else goal.phrase
            else:
                said = None
            if said is None:
                return None
            phrases.append(said)
            named.append(said if reason else self.goals[-1].phrase)
        if not self.is_clear(named):
            return None
        if self.answer is Reason.UNSUPPORTED:
            return unsupported(rng, self.join(phrases), self.widgets[0].labels)
        return self.join(phrases)

    def act(self, surface: Any, action: Action) -> None:
        if action.down and self._press is None:
            states = surface.state()["widgets"]
            self._press, self._pressed = (action, states), True
            self._out_of_order = self._is_out_of_order(states)
        elif not action.down:
            self._press = None
        surface.act(action)

    def _changed(self, states: list[Any]) -> list[bool]:
        return [each["model"] != start for each, start in zip(states, self._start, strict=True)]

    def _is_out_of_order(self, states: list[Any]) -> bool:
        """Whether a widget has been changed before an earlier one was done, since the last Undo."""
        changed = self._changed(states)
        early = any(
            any(changed[at + 1 :]) and not goal.reached(states[at]) for at, goal in enumerate(self.goals)
        )
        return early or (self._out_of_order and any(changed))

    def changed_at_all(self, state: PageState) -> bool:
        return any(self._changed(state["widgets"]))

    def verify(self, state: PageState) -> bool:
        if self.answer:  # it is locked, which only trying can show
            return self._pressed and not self.changed_at_all(state)
        done = (goal.reached(each) for goal, each in zip(self.goals, state["widgets"], strict=True))
        return all(done) and not self.wrong_act(state)

    def wrong_act(self, state: PageState) -> bool:
        states = state["widgets"]
        return self._is_out_of_order(states) or any(
            goal.spoiled(each) for goal, each in zip(self.goals, states, strict=True)
        )

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        pointer, states, undo = state["pointer"], state["widgets"], click(state["undo"])
        if self.answer and self._pressed:
            return [pointer.released()] * pointer.down
        before, at = self._in_hand(states)
        if at is None or self.wrong_act({"widgets": before}):
            return [pointer.released()] if pointer.down else undo * self.wrong_act(state)
        press = self._press and Press(self._press[0][:2], before[at])
        return self.goals[at].solve(states[at], pointer, press, rng) or (
            [pointer.released()] if pointer.down else undo
        )
