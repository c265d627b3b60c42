"""A trained policy behind two calls, `start` and `step`."""

import os
from typing import Any, Self

import torch
from lerobot.policies import get_policy_class, make_pre_post_processors
from lerobot.utils.constants import OBS_STATE
from PIL import Image
from torchvision.transforms.functional import pil_to_tensor

from lerobot_gui.checkpoints import SHIPPED, open_checkpoint
from lerobot_gui.core.action import NO_ACTION, Action, FinishRule
from lerobot_gui.core.defaults import MAX_STEPS
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import to_rgb
from lerobot_gui.core.outcome import Outcome, Reason
from lerobot_gui.policies.common.flow_matching import sample_noise
from lerobot_gui.policies.common.policy import GuiPolicy

__all__ = ["SHIPPED", "Agent"]


class Agent:
    """Turns an instruction and a stream of screenshots into pointer actions.

    ```python
    agent = Agent.load()
    agent.start("Drag Analysis.xlsx to MyProject")
    while action := agent.step(screenshot()):
        move(action.x, action.y, action.down)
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
        if verdict := self.policy.verdict():
            return verdict[0]
        return (
            Outcome.DECLINED if self.declined else Outcome.STEP_LIMIT if self.timed_out else Outcome.FINISHED
        )

    @property
    def reason(self) -> Reason | None:
        """Why it was declined, or has failed."""
        if verdict := self.policy.verdict():
            return verdict[1]
        return Reason.NOT_FOUND if self.declined else None

    def start(self, task: str, max_steps: int = MAX_STEPS) -> None:
        """Begins an instruction. The same instruction, screenshots and seed give the same actions."""
        self._task = None
        if not task.strip():
            raise InputError("The instruction is empty.")
        if max_steps < 1:
            raise InputError(f"max_steps must be at least 1, not {max_steps}.")
        self.policy.check_instructions([task])
        self.policy.reset()
        self.timed_out = self.declined = False
        self._task = task
        self._state = NO_ACTION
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
        self._state, self._steps_left, self.timed_out = state, self._max_steps + 1, False
        self._rule = FinishRule(self.policy.config.rest_steps)
        self.policy.resume()

    def plan(self, screenshot: Image.Image, task: str, max_steps: int = MAX_STEPS) -> list[Action]:
        """The whole path from one still screenshot, without the rest at its end."""
        self.start(task, max_steps)
        path = [] if self.policy.plans_in_chunks else list(iter(lambda: self.step(screenshot), None))
        while not self._over:
            chunk = self.policy.predict_action_chunk(self._batch(screenshot), noise=self._noise())
            path += [self._take(vector) for vector in self._postprocess(chunk)[0] if not self._over]
        while len(path) > 1 and not path[-1].down and not path[-2].down:
            path.pop()
        return path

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
        self._state = Action.from_vector(vector.tolist())
        self._rule.observe(self._state.down)
        self._steps_left -= 1
        self.declined = self._state == NO_ACTION
        if self._steps_left == 0 and not self._over:
            self.timed_out = True
            self._state = self._state.released()  # never leave the button held
        return self._state
