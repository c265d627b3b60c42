"""One instruction being carried out: look, press, watch, let go, and look again."""

from collections import deque
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from lerobot_gui.core.action import NO_ACTION, STILL, Action
from lerobot_gui.core.gesture import distance
from lerobot_gui.core.outcome import Outcome, Reason
from lerobot_gui.policies.common.padding import pick
from lerobot_gui.policies.common.trajectory_decoder import Kind
from lerobot_gui.policies.showui_pointer_v2.boxes import Pixels, floats
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision, Point
from lerobot_gui.policies.showui_pointer_v2.elements import Elements, Perception, changes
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
        self.confidences: list[float] = []
        """Of each look."""
        self._config, self._network, self._decoder = policy.config, policy.network, policy.model
        self._perceive = perceive
        self._texts = self._network.text([instruction])
        self._first: Elements | None = None
        self._done: list[tuple[Point, Point]] = []
        self._gesture: Decision | None = None
        self._goal: Action | None = None
        self._queue: deque[Action] = deque()

    def step(self, pixels: Pixels, state: Action, noise: Tensor) -> Action:
        """`state` is the last action as it was really done."""
        if self._queue:
            return self._queue.popleft()
        if self.verdict:
            return state.released()
        if self._gesture is Decision.DRAWING:
            return _within(self._draw(state, noise), pixels)
        if self._gesture is Decision.DRAG:
            return _within(self._drag(self._perceive(pixels), state, noise), pixels)
        return self._look(self._perceive(pixels), state, pixels)

    def _look(self, now: Elements, state: Action, pixels: Pixels) -> Action:
        network, config, acted = self._network, self._config, bool(self._done)
        self._first = now if self._first is None else self._first
        self._seen = since_first(self._first, now, self._done)
        fused = network.look(self._seen, self._texts, self._done)
        chances = network.decide(fused, acted)[0].softmax(0).tolist()
        decision = max(Decision, key=chances.__getitem__)
        confidence = chances[decision]
        finished = acted and chances[Decision.FINISHED] >= config.finish_threshold
        if decision.is_gesture and not finished:
            press = network.locate_press(fused)
            start = _within(Action.from_vector([*press.point[0], 1]), pixels)
            end, confidence = start[:2], confidence * float(press.confidence[0])
            if decision is Decision.DRAG:
                plan = network.locate_goal(fused, press.query, floats([start[:2]]))
                self._plan, self._units = plan._replace(query=press.query), fused.units
                end, confidence = plan.point[0].tolist(), confidence * float(plan.confidence[0])
            sure = confidence >= (config.continue_threshold if acted else config.act_threshold)
            self.confidences.append(confidence)
            if sure and not self._repeats(start[:2], end) and len(self._done) < config.max_gestures:
                return self._begin(decision, start)
        else:
            self.confidences.append(confidence)
        if finished:
            self.verdict = Outcome.FINISHED, None
        else:
            reason = max(FAILURES if acted else BEFORE_ANY, key=chances.__getitem__)
            self.verdict = Outcome.FAILED if acted else Outcome.DECLINED, Reason[reason.name]
        return state.released() if acted else NO_ACTION

    def _repeats(self, press: Point, release: Point) -> bool:
        return any(
            max(distance(press, before[0]), distance(release, before[1])) <= self._config.repeat_px
            for before in self._done
        )

    def _begin(self, decision: Decision, press: Action) -> Action:
        self._press, self._trail, self._steps = press, [press.released()], 0
        if decision in (Decision.DRAG, Decision.DRAWING):
            self._gesture, self._goal = decision, None
            self._readouts = Readouts(floats(press[:2]))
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
        self._queue.append(state.released())
        return state.released()

    def _drag(self, now: Elements, state: Action, noise: Tensor) -> Action:
        config, ends = self._config, floats([self._press[:2], state[:2]])
        self._readouts.observe(changed := changes(self._seen, now, *ends), ends[1])
        found, release = self._network.track(
            changed, self._readouts, self._texts, self._units, self._plan, ends
        )
        goal = Action.from_vector([*found.point[0].clip(0, now.boxes[0, 2:] - 1), 1])
        self._steps += 1
        if self._steps > config.max_drag_steps:  # back to where it was taken, so that nothing is dropped
            self.verdict = Outcome.FAILED, Reason.OFF_TARGET
            self._queue.append(self._press.released())
            return self._press
        arrived = distance(goal, state) <= config.arrival_px or release.sigmoid() >= config.release_threshold
        if arrived or not state.down:
            return self._let_go(state)
        if distance(goal, state) <= config.nudge_px:
            return goal
        if self._goal is not None and distance(goal, self._goal) > STILL:
            self._trail = []  # the rest of the way is a new glide from here
        self._goal = goal
        step = self._sample(Kind.DRAG, state, goal, noise)._replace(down=True)
        nearer = config.nudge_px / 2 < distance(step, goal) < distance(state, goal)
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
