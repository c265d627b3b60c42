"""One scene as a demonstration: many instructions for its first screen, and one of them played.

The pointer strays on its way, and at each stop the expert says where it should be. So the data holds what
a policy sees when it has gone too far or not far enough.
"""

import cmath
import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from lerobot_gui.core.action import STILL, Action
from lerobot_gui.core.defaults import PLAIN, VARIED
from lerobot_gui.core.gesture import distance
from lerobot_gui.core.outcome import REFUSALS, Reason
from lerobot_gui.core.wording import Wording
from lerobot_gui.policies.showui_pointer_v2.demonstration import (
    Decision,
    Demonstration,
    Frame,
    Look,
    Point,
    Target,
    first_gesture,
)
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.motion import click, drag
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState, Task
from lerobot_gui.tasks.wording import instruction, phrase

WORDINGS = 3  # of each instruction
PLAINLY = 0.2  # of the instructions of a task that has plain wording
GESTURES = 4  # the most that are played
FELLOWS = 10
"""The most instructions that share the played one's screens, because they begin with the same press."""
OUTSIDERS = 2
"""The most other instructions for which the played gesture is shown as a wrong one."""
LETS_GO = 0.25  # of drags, which end where the pointer has strayed to
MISS = (1, 70)  # px
MOVES, CORRECTIONS = 4, 8


class _Bystander(NamedTuple):
    """Shows a task the steps that are made for another."""

    seen: PageState

    def state(self) -> PageState:
        return self.seen

    def act(self, action: Action) -> None:
        pass


class Playthrough:
    def __init__(self, env: GuiEnv, seed: int, instructions: int) -> None:
        env.begin(seed)
        self._env, self._state = env, env.state()
        self._rng = SceneRandom(np.random.PCG64(seed), env.split)
        self._tasks = [env.scene]
        for _ in range(2 * instructions):
            wording = PLAIN if self._rng.chance(PLAINLY) else VARIED
            rng = SceneRandom(self._rng.bit_generator, env.split, wording)
            if len(self._tasks) < instructions and (task := env.scene.variant(rng, self._state)):
                self._tasks.append(task)
        wordings = [
            list(dict.fromkeys(each.reword(self._rng) for _ in range(WORDINGS))) for each in self._tasks
        ]
        if env.scene.instruction not in (each.text for each in wordings[0]):  # which the screen may show
            wordings[0].append(Wording(env.scene.instruction))
        self.screens: list[bytes] = []
        self.demonstration = Demonstration(wordings, [], env.scene.focus())
        self._sharing: Sequence[int] = range(len(self._tasks))
        self._look([])

    def play(self, stops: int) -> None:
        """Carries one instruction out, with so many stops in its first drag."""
        look = self.demonstration.looks[0]
        playable = [at for at, each in look.targets.items() if each.decision < Decision.DRAWING]
        if not playable:
            return
        self._lead = self._env.scene = self._tasks[lead := playable[0]]
        for _ in range(GESTURES):
            if lead not in look.targets or not (target := look.targets[lead]).decision.is_gesture:
                break
            alike = (
                at
                for at, each in look.targets.items()
                if each.decision == target.decision and distance(each.path[0], target.path[0]) < 2
            )
            self._sharing = list(dict.fromkeys([lead, *alike]))[:FELLOWS]
            self._planned = {self._tasks[at]: look.targets[at].path[-1][:2] for at in self._sharing}
            press = target.path[0]
            self._act(press)
            if target.decision is Decision.DRAG:
                look.press = press[:2]
                self._drag(look, target.path, stops)
            for down in (False, True) * (target.decision is Decision.DOUBLE_CLICK):
                self._act(press._replace(down=down))
            self._act(self._env.pointer.released())
            self._state, stops = self._env.state(), 1
            look = self._look([*look.done, (press[:2], self._env.pointer[:2])])
            if len(look.done) == 1:
                look.targets |= dict.fromkeys(self._wronged(), Target(Decision.OFF_TARGET, []))

    def add_plain_points(self) -> None:
        """One more instruction, of bare coordinates: those of the first gesture, if one was played."""
        rng, (first, *later) = self._rng, self.demonstration.looks
        if later:
            decision, ends = first.targets[self._sharing[0]].decision, later[0].done[0]
        else:
            decision = rng.pick((Decision.CLICK, Decision.CLICK, Decision.DOUBLE_CLICK, *[Decision.DRAG] * 4))
            ends = rng.integers(self._env.size, size=(2, 2)).tolist()
        start, end = (f"({x:.0f}, {y:.0f})" for x, y in ends)
        slots = {"start": start, "end": end} if decision is Decision.DRAG else {"point": start}
        said, at = phrase(f"common.plain_{decision.name.lower()}", **slots), len(self._tasks)
        self.demonstration.instructions.append([instruction(said, rng, []) for _ in range(WORDINGS)])
        path = drag(ends[0], ends[1], rng, max_bow=0) if decision is Decision.DRAG else click(ends[0])[:1]
        first.targets[at] = Target(decision, path)
        for frame in first.frames:
            frame.goals[at] = ends[1]
        if later:
            later[0].targets[at] = Target(Decision.FINISHED, [])

    def _wronged(self) -> list[int]:
        others = (at for at, task in enumerate(self._tasks) if at not in self._sharing and not task.answer)
        return [*itertools.islice((at for at in others if self._tasks[at].wrong_act(self._state)), OUTSIDERS)]

    def _act(self, action: Action) -> None:
        for task in (self._tasks[at] for at in self._sharing):
            if task is not self._lead:
                task.act(_Bystander(self._state), action)
        self._env.act(action)

    def _screen(self) -> int:
        self.screens.append(self._env.png)
        return len(self.screens) - 1

    def _look(self, done: list[Any]) -> Look:
        targets = {at: self._target(self._tasks[at], done) for at in self._sharing}
        look = Look(self._screen(), done, {at: each for at, each in targets.items() if each})
        self.demonstration.looks.append(look)
        return look

    def _target(self, task: Task, done: list[Any]) -> Target | None:
        state, acted = self._state, bool(done)
        if task.answer in REFUSALS:
            return Target(Decision[str(task.answer).upper()], [])
        if acted and task.answer is Reason.NO_EFFECT:
            return Target(Decision.NO_EFFECT, [])
        if acted and task.verify(state):
            return Target(Decision.FINISHED, [])
        if acted and distance(*done[-1]) > STILL and task.changed_at_all(state) is False:
            return Target(Decision.NO_EFFECT, [])
        plan = task.solve(state, self._rng)
        if acted and (task.wrong_act(state) or not plan or list(plan[0][:2]) == state.get("undo")):
            return Target(Decision.OFF_TARGET, [])
        target, _ = first_gesture(plan)
        if target.decision is not Decision.DRAG:
            return target
        length = sum(itertools.starmap(distance, itertools.pairwise(target.path)))
        if length > 4 * (distance(target.path[0], target.path[-1]) + STILL):
            return None  # a loop, such as a lasso, is no way to a goal
        steps = task.foresight(state)
        return target._replace(path=target.path[: steps and steps + 1])

    def _drag(self, look: Look, path: list[Action], stops: int) -> None:
        rng = self._rng
        if self._lead.answer:  # it is locked, so there is nothing to watch
            return self._move(path[-1][:2])
        self._state = self._env.state()
        for stop in range(stops):
            if stop or rng.chance(0.75):
                self._move(self._stray(look.press, first=not stop))
            self._watch(look)
        if stops and distance(self._env.pointer, look.press) > STILL and rng.chance(LETS_GO):
            return None
        for _ in range(CORRECTIONS):
            if (goal := self._goal(self._lead, whole=True)) == self._env.pointer[:2]:
                break
            self._move(goal)
        return self._watch(look) if stops else None

    def _stray(self, press: Point, first: bool) -> Point:
        rng, here = self._rng, complex(*self._env.pointer[:2])
        goal = complex(*self._goal(self._lead, whole=True))
        heading = cmath.rect(1, cmath.phase(goal - complex(*press)))
        miss = heading * np.exp(rng.uniform(*np.log(MISS)))
        if rng.chance(0.7 if first else 0.3):
            place = here + (goal - here) * rng.uniform(0.05, 0.9)
        else:
            place = here - miss if first and rng.chance(0.4) else goal + rng.pick((-1, 1)) * miss
        place += heading * 1j * rng.normal(0, 1)
        return place.real, place.imag

    def _move(self, goal: Point) -> None:
        for x, y in np.linspace(self._env.pointer[:2], goal, MOVES + 1)[1:].tolist():
            self._act(Action(x, y, True))
        self._state = self._env.state()

    def _goal(self, task: Task, whole: bool = False) -> Point:
        if not task.closed_loop:
            return self._planned[task]
        plan = task.solve(self._state, self._rng)
        end = next((at + 1 for at, step in enumerate(plan) if not step.down), len(plan))
        goal = self._env.on_screen(plan[:end][: None if whole else task.foresight(self._state)][-1])
        return goal[:2] if distance(goal, self._env.pointer) > 0.01 else self._env.pointer[:2]

    def _watch(self, look: Look) -> None:
        pointer, goals = self._env.pointer[:2], {}
        for at in self._sharing:
            goal = self._goal(task := self._tasks[at])
            onward = np.subtract(self._planned[task], look.press)
            # Once a search has jumped past what it looks for, nothing on the screen says so.
            if task.foresight(self._state) is None or onward @ np.subtract(goal, pointer) > 0:
                goals[at] = goal
        look.frames.append(Frame(self._screen(), pointer, goals))
