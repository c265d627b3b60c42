"""One instruction being carried out: look, press, watch, let go, and look again."""

import math
from collections import deque
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from lerobot_gui.core.action import NO_ACTION, STILL, Action
from lerobot_gui.core.gesture import distance
from lerobot_gui.core.outcome import Outcome, Reason
from lerobot_gui.core.result import Grounding
from lerobot_gui.policies.common.padding import pick
from lerobot_gui.policies.common.trajectory_decoder import Kind
from lerobot_gui.policies.showui_pointer_v2.anchors import Hold
from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, Pixels, floats
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision, Point
from lerobot_gui.policies.showui_pointer_v2.elements import Elements, Perception, changes
from lerobot_gui.policies.showui_pointer_v2.explanation import candidates, element_at, lines
from lerobot_gui.policies.showui_pointer_v2.fusion import Fused
from lerobot_gui.policies.showui_pointer_v2.network import BEFORE_ANY
from lerobot_gui.policies.showui_pointer_v2.readouts import Readouts
from lerobot_gui.policies.showui_pointer_v2.samples import since_first
from lerobot_gui.policies.showui_pointer_v2.text_encoder import letters_of

if TYPE_CHECKING:
    from lerobot_gui.policies.showui_pointer_v2.modeling_showui_pointer_v2 import ShowUIPointerV2Policy

FAILURES = (Decision.NO_EFFECT, Decision.OFF_TARGET)


class Controller:
    def __init__(self, policy: "ShowUIPointerV2Policy", instruction: str, perceive: Perception) -> None:
        self.instruction = instruction
        self.verdict: tuple[Outcome, Reason | None] | None = None
        self.grounding, self._still = Grounding(), policy.still_screen
        self._config, self._network, self._decoder = policy.config, policy.network, policy.model
        self._perceive = perceive
        self._texts = self._network.text([instruction])
        self._first: Elements | None = None
        self._done: list[tuple[Point, Point]] = []
        self._tried: list[tuple[Point, Point]] = []
        """The ends that each of those was meant to have."""
        self._gesture: Decision | None = None
        self._goal: Action | None = None
        self._queue: deque[Action] = deque()

    @property
    def has_decided(self) -> bool:
        return bool(self._queue or self.verdict or self._gesture is Decision.DRAWING)

    def step(self, pixels: Pixels, state: Action, noise: Tensor) -> Action:
        """`state` is the last action as it was really done."""
        if self._queue:
            return self._queue.popleft()
        if self.verdict:
            return state.released()
        if self._gesture is Decision.DRAWING:
            return _within(self._draw(state, noise), pixels)
        if self._gesture is Decision.DRAG:
            return _within(self._drag(pixels, state, noise), pixels)
        return self._look(self._perceive(pixels), state, pixels)

    def _look(self, now: Elements, state: Action, pixels: Pixels) -> Action:
        config, acted = self._config, bool(self._done)
        self._first = now if self._first is None else self._first
        self._seen = since_first(self._first, now, self._done)
        fused = self._network.look(self._seen, self._texts, self._done)
        if not acted:
            self.grounding.candidates, self.grounding.text = candidates(fused), lines(fused)
        chances = self._network.decide(fused, acted)[0].softmax(0).tolist()
        decision = max(Decision, key=chances.__getitem__)
        if acted and chances[Decision.FINISHED] >= config.finish_threshold:
            self._note(chances[Decision.FINISHED])
            self.verdict = Outcome.FINISHED, None
            return state.released()
        if decision.is_gesture and (press := self._aim(decision, chances[decision], fused, pixels)):
            return self._begin(decision, press, fused)
        reason = max(FAILURES if acted else BEFORE_ANY, key=chances.__getitem__)
        self.verdict = Outcome.FAILED if acted else Outcome.DECLINED, Reason[reason.name]
        if not decision.is_gesture:
            self._note(chances[reason])
        return state.released() if acted else NO_ACTION

    def _aim(self, decision: Decision, chance: float, fused: Fused, pixels: Pixels) -> Action | None:
        """The press, if the gesture is sure enough and new."""
        config, places = self._config, [self._network.locate_press(fused)]
        press = _within(Action.from_vector([*places[0].point[0], 1]), pixels)
        if decision is Decision.DRAG:
            self._plan = self._network.locate_goal(fused, places[0].query, floats([press[:2]]))
            places.append(self._plan)
        self._note(confidence := chance * math.prod(float(each.confidence[0]) for each in places))
        ends = press[:2], places[-1].point[0].tolist()
        if confidence < (config.continue_threshold if self._done else config.act_threshold):
            return None
        if self._repeats(*ends) or len(self._done) >= config.max_gestures:
            return None
        self._tried.append(ends)
        self.grounding.elements += [
            element_at(fused, each.point[0], float(each.confidence[0])) for each in places
        ]
        return press

    def _note(self, confidence: float) -> None:
        known = self.grounding.confidence
        self.grounding.confidence = confidence if known is None else min(known, confidence)

    def _repeats(self, press: Point, release: Point) -> bool:
        return any(
            max(distance(press, before[0]), distance(release, before[1])) <= self._config.repeat_px
            for before in (*self._done, *self._tried)
        )

    def _begin(self, decision: Decision, press: Action, fused: Fused) -> Action:
        self._press, self._trail, self._steps = press, [press.released()], 0
        if decision in (Decision.DRAG, Decision.DRAWING):
            self._gesture, self._goal = decision, None
            point, self._units = floats(press[:2]), fused.units
            self._readouts = Readouts(point, fused.layout.pivot_at(point))
            self._hold = Hold.at(point, fused.layout)
            characters, owners, units = letters_of(self._texts, decision)
            self._letters = self._decoder.letters(characters, owners, units), characters > 0
        else:
            again = [press, press.released()] * (decision is Decision.DOUBLE_CLICK)
            self._queue += [press.released(), *again]
            self._let_go(press)
        return press

    def _let_go(self, state: Action) -> Action:
        """The step after it rests, so that the program has drawn its answer by the next look."""
        self._done.append((self._press[:2], state[:2]))
        self._gesture = None
        if self._still:
            self.verdict = Outcome.FINISHED, None
        self._queue.append(state.released())
        return state.released()

    def _watch(self, pixels: Pixels, state: Action) -> tuple[Floats, bool]:
        """The goal, and whether to let go where it is."""
        if self._still:
            return self._plan.point[0], False
        hold = self._hold = self._hold.moved_to(floats(state[:2]))
        changed = changes(self._seen, self._perceive(pixels), hold.press, hold.pointer)
        self._readouts.observe(changed, hold.pointer)
        found, release = self._network.track(
            changed, self._readouts, self._texts, self._units, self._plan, hold
        )
        return found.point[0], bool(release.sigmoid() >= self._config.release_threshold)

    def _drag(self, pixels: Pixels, state: Action, noise: Tensor) -> Action:
        config, (point, release) = self._config, self._watch(pixels, state)
        goal = _within(Action.from_vector([*point, 1]), pixels)
        self._steps += 1
        moves = np.diff(np.r_[self._hold.earlier, self._hold.pointer[None]], axis=0)
        reversals = ((moves[1:] * moves[:-1]).sum(1) < 0).sum()
        if self._steps > config.max_drag_steps or reversals > config.max_reversals:
            # Back to where it was taken, so that nothing is dropped.
            self.verdict = Outcome.FAILED, Reason.OFF_TARGET
            self._queue += [self._press, self._press.released()]
            return self._press
        arrived = distance(goal, state) <= config.arrival_px or release
        if arrived and self._steps == 1:  # that would be a click
            goal, arrived = Action.from_vector([*self._plan.point[0], 1]), False
        if arrived or not state.down:
            return self._let_go(state)
        if distance(goal, state) <= (config.nudge_px if self._steps > config.gentle_steps else STILL):
            return goal
        if self._goal is not None and distance(goal, self._goal) > distance(goal, state) / 4:
            self._trail = []  # the rest of the way is a new glide from here
        self._goal = goal
        step = self._sample(Kind.DRAG, state, goal, noise)._replace(down=True)
        nearer = distance(step, goal) < distance(state, goal)
        return step if nearer else goal

    def _draw(self, state: Action, noise: Tensor) -> Action:
        step = self._sample(Kind.DRAWING, state, self._press, noise)
        if not any(each.down for each in [*self._trail[-self._config.rest_steps :], step]):
            self.verdict = Outcome.FINISHED, None
        return step

    def _sample(self, kind: Kind, state: Action, goal: Action, noise: Tensor) -> Action:
        self._trail.append(state)
        trail = noise.new_tensor([self._trail])
        kinds = torch.tensor([kind], device=noise.device)
        context, frames = self._decoder.context(
            *self._letters, kinds, trail[:, 0, :2], noise.new_tensor([goal[:2]]), trail
        )
        units = self._decoder.sample_actions(context[:, -1], noise[None, :1])
        return Action.from_vector(pick(frames, (slice(None), -1)).to_pixels(units)[0, 0].tolist())


def _within(action: Action, pixels: Pixels) -> Action:
    x, y = np.clip(action[:2], 0, np.subtract(pixels.shape[1::-1], 1)).tolist()
    return Action(x, y, action.down)
