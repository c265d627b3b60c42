"""A trained policy behind one call, `perform`, or behind `start` and `step`."""

import asyncio
import math
import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Self

import torch
from lerobot.policies import get_policy_class, make_pre_post_processors
from lerobot.utils.constants import OBS_STATE
from PIL import Image
from torchvision.transforms.functional import pil_to_tensor

from lerobot_gui.checkpoints import SHIPPED, open_checkpoint
from lerobot_gui.core.action import NO_ACTION, Action, FinishRule
from lerobot_gui.core.chord import Chord
from lerobot_gui.core.defaults import MAX_STEPS, TIMEOUT
from lerobot_gui.core.errors import InputError, check_range
from lerobot_gui.core.image import to_rgb
from lerobot_gui.core.outcome import Outcome, Reason
from lerobot_gui.core.result import Grounding, Result
from lerobot_gui.performance import Performance
from lerobot_gui.policies.common.flow_matching import sample_noise
from lerobot_gui.policies.common.policy import GuiPolicy
from lerobot_gui.screens.live import LiveScreen
from lerobot_gui.screens.page import PageScreen

__all__ = ["SHIPPED", "Agent"]

WAY_BACK = 2
"""The last steps before the limit, in which a drag goes back to its press and lets go there."""


class Agent:
    """Turns an instruction and a stream of screenshots into pointer actions.

    ```python
    result = Agent.load().perform(page, "Drag Analysis.xlsx to MyProject")
    ```
    """

    def __init__(self, policy: GuiPolicy, preprocessor: Any, postprocessor: Any, seed: int = 0) -> None:
        self.policy = policy
        self.seed = seed
        self.timed_out = False
        """Whether the last instruction ended at its step limit, before the policy had finished."""
        self.declined = False
        """Whether it ended because the policy did not find on the screen what the instruction names."""
        self._preprocess = preprocessor
        self._postprocess = postprocessor
        self._task: str | None = None
        self._turn = threading.Lock()

    @classmethod
    def load(
        cls,
        policy: str | os.PathLike[str] | None = None,
        *,
        device: str | None = None,
        dtype: str | None = None,
        seed: int = 0,
    ) -> Self:
        """Loads the shipped weights, or a checkpoint from a folder or a Hub id.

        By default it runs on the best device present, in bfloat16 if that has it in hardware and else in
        float32. Coordinates are float32 either way.
        """
        with open_checkpoint(policy, device, dtype) as config:
            location, revision = config.pretrained_path, config.pretrained_revision
            model = get_policy_class(config.type).from_pretrained(location, config=config, revision=revision)
            preprocessor, postprocessor = make_pre_post_processors(
                config,
                location,
                revision,
                preprocessor_overrides={"device_processor": {"device": config.device}},
            )
        return cls(model, preprocessor, postprocessor, seed)

    @property
    def outcome(self) -> Outcome | None:
        """How the instruction ended, or None while it goes on."""
        if self._task is None or not self._over:
            return None
        if not self._going_back and (verdict := self.policy.verdict()):
            return verdict[0]
        return (
            Outcome.DECLINED if self.declined else Outcome.STEP_LIMIT if self.timed_out else Outcome.FINISHED
        )

    @property
    def reason(self) -> Reason | None:
        """Why it was declined, or has failed."""
        if self.outcome in (Outcome.DECLINED, Outcome.FAILED) and (verdict := self.policy.verdict()):
            return verdict[1]
        return Reason.NOT_FOUND if self.declined else None

    @property
    def grounding(self) -> Grounding:
        """What the policy has read and chosen for this instruction."""
        return self.policy.grounding()

    def start(self, task: str, max_steps: int = MAX_STEPS) -> None:
        """Begins an instruction. The same instruction, screenshots and seed give the same actions."""
        self._task = None
        if not task.strip():
            raise InputError("The instruction is empty.")
        if max_steps < 1:
            raise InputError(f"max_steps must be at least 1, not {max_steps}.")
        self.policy.check_instructions([task])
        self.policy.reset()
        self.timed_out = self.declined = self._going_back = self.policy.still_screen = False
        self._task = task
        self._state = self._press = NO_ACTION
        self._steps_left = self._max_steps = max_steps
        self._rule = FinishRule(self.policy.config.rest_steps)
        self._generator = torch.Generator().manual_seed(self.seed)

    def step(self, screenshot: Image.Image) -> Action | None:
        """The next action, in this screenshot's pixels, or None when the instruction is over."""
        if self._task is None:
            raise RuntimeError("Call start(instruction) before step(screenshot).")
        if self._over:
            return None
        vector = self.policy.select_action(self._batch(screenshot), noise=self._noise())
        action = self._take(self._postprocess(vector)[0])
        return None if self.declined else action

    def set_state(self, state: Action) -> None:
        """Says what the previous action really was. The next step goes on from it, finished or not."""
        self._state, self._steps_left, self.timed_out = state, self._max_steps + WAY_BACK, False
        self._going_back, self._press = False, state if self._press == NO_ACTION else self._press
        self._rule = FinishRule(self.policy.config.rest_steps)
        self.policy.resume()

    def plan(self, screenshot: Image.Image, task: str, max_steps: int = MAX_STEPS) -> list[Action]:
        """The path from one still screenshot, without the rest at its end."""
        self.start(task, max_steps)
        self.policy.still_screen = True
        path = [] if self.policy.plans_in_chunks else list(iter(lambda: self.step(screenshot), None))
        while not self._over:
            chunk = self.policy.predict_action_chunk(self._batch(screenshot), noise=self._noise())
            path += [self._take(vector) for vector in self._postprocess(chunk)[0] if not self._over]
        while len(path) > 1 and not path[-1].down and not path[-2].down:
            path.pop()
        return path

    def preview(self, screenshot: Image.Image, instruction: str, max_steps: int = MAX_STEPS) -> Result:
        """`plan`, with all that `perform` would say of it."""
        with self._turn:
            return self._result(self.plan(screenshot, instruction, max_steps))

    def perform(
        self,
        screen: Any,
        instruction: str,
        *,
        button: str = "left",
        hold: str | Iterable[str] = (),
        max_steps: int = MAX_STEPS,
        timeout: float = TIMEOUT,
        dry_run: bool = False,
        stop: threading.Event | None = None,
    ) -> Result:
        """Carries an instruction out on a Playwright page or a `Desktop`. Setting `stop` calls it off.

        However it ends, nothing is held, and only a release that the policy chose has dropped anything.
        """
        chord = Chord.of(button, hold)
        screen = screen if isinstance(screen, LiveScreen) else PageScreen(screen)
        check_range("max_steps", max_steps, 1, math.inf)
        check_range("timeout", timeout, 0, math.inf)
        if dry_run:
            return self.preview(screen.screenshot(), instruction, max_steps)
        with self._turn:
            self.start(instruction, max_steps + WAY_BACK + 1)  # the screen cancels a drag better than it can
            performance = Performance(screen, max_steps, timeout, stop)
            cut_short = performance.run(self, chord, self.policy.has_decided)
            screen.settle()
            return self._result(performance.path, cut_short)

    async def aperform(self, page: Any, instruction: str, **options: Any) -> Result:
        """`perform`, on a page of Playwright's async API. Cancelling the task cancels the drag."""
        loop, stop = asyncio.get_running_loop(), options.pop("stop", None) or threading.Event()
        screen = page if isinstance(page, LiveScreen) else PageScreen(page, loop)
        running = loop.run_in_executor(None, partial(self.perform, screen, instruction, stop=stop, **options))
        try:
            return await asyncio.shield(running)
        except asyncio.CancelledError:
            stop.set()
            while not running.done():
                with suppress(asyncio.CancelledError):
                    await asyncio.wait([running])
            raise

    def _result(self, path: list[Action], cut_short: Outcome | None = None) -> Result:
        outcome, reason = (cut_short, None) if cut_short else (self.outcome, self.reason)
        assert outcome
        return Result(**vars(self.grounding), outcome=outcome, reason=reason, path=path)

    @property
    def _over(self) -> bool:
        return self._rule.finished or self.timed_out or self.declined

    def _batch(self, screenshot: Image.Image) -> dict[str, Any]:
        return self._preprocess(
            {
                self.policy.config.screen_key: pil_to_tensor(to_rgb(screenshot))[None],
                OBS_STATE: torch.tensor([self._state], dtype=torch.float32),
                "task": [self._task],
            }
        )

    def _noise(self) -> torch.Tensor:
        config = self.policy.config
        return sample_noise(config, 1, config.chunk_size, torch.device("cpu"), self._generator)

    def _take(self, vector: torch.Tensor) -> Action:
        before, action = self._state, Action.from_vector(vector.tolist())
        self._steps_left -= 1
        if action.down and not before.down:
            self._press = action
        if self._going_back or (action.down and self._steps_left < WAY_BACK):
            # A release here would drop what it holds on whatever lies below.
            self._going_back = True
            action = self._press._replace(down=before.down and self._steps_left > 0)
        self._state, self.declined = action, action == NO_ACTION
        self._rule.observe(action.down)
        self.timed_out = self._steps_left == 0 and (self._going_back or not self._over)
        return action
