"""What LeRobot and `Agent` can count on in either policy. Both take and return pixels of the screenshot."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, Self

import torch
from lerobot.distributed import is_main_process
from lerobot.policies.checkpoint import SafetensorsCheckpoint
from lerobot.policies.common.vla_utils import pad_vector
from lerobot.policies.pretrained import PreTrainedPolicy
from lerobot.utils.constants import OBS_STATE
from torch import Tensor

from lerobot_gui.core.action import FinishRule
from lerobot_gui.core.dataset_schema import check_pointer_columns, rest_steps_of
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.outcome import Outcome, Reason
from lerobot_gui.core.result import Grounding
from lerobot_gui.policies.common.card import model_card
from lerobot_gui.policies.common.checkpoint import check_tensors
from lerobot_gui.policies.common.config import GuiPolicyConfig

type Batch = Mapping[str, Any]

MAX_CHARACTERS = 4000


class GuiPolicy(PreTrainedPolicy):
    """Checks the inputs, rests once it has finished, and loads strictly. It has no network."""

    config_class: ClassVar[type[GuiPolicyConfig]] = GuiPolicyConfig
    name = "gui"
    plans_in_chunks: ClassVar[bool]
    """Whether a whole chunk is worth executing without a step in between."""
    still_screen = False
    """Set while the screen does not answer, so that there is nothing to watch and nothing to check."""

    @property
    @abstractmethod
    def tokenizer(self) -> Any: ...

    @abstractmethod
    def _next_action(self, batch: Batch, noise: Tensor | None) -> Tensor:
        """(B, 3), also for the rows that have finished."""

    # Acting

    def resume(self) -> None:
        """Lets the rows that have finished act again, and forgets nothing else."""
        self._finish_rules: list[FinishRule] = []

    def verdict(self, row: int = 0) -> tuple[Outcome, Reason | None] | None:
        """How it judges a row's instruction to have ended, if it checks its own work."""
        return None

    def grounding(self, row: int = 0) -> Grounding:
        return Grounding()

    def has_decided(self, row: int = 0) -> bool:
        """Whether a row's next step is the same whatever the screen shows."""
        return False

    def drop_queued_actions(self) -> None:
        self.reset()  # a new instruction also wakes a policy that had finished

    @torch.no_grad()
    def select_action(self, batch: Batch, *, noise: Tensor | None = None, **kwargs: Any) -> Tensor:
        """One step for each row, (B, 3). A row that has finished rests where it is until `reset`."""
        state = batch[OBS_STATE]
        if len(self._finish_rules) != len(state):
            self._finish_rules = [FinishRule(self.config.rest_steps) for _ in state]
        finished = [rule.finished for rule in self._finish_rules]
        resting = pad_vector(state[:, :2].float(), 3)
        if all(finished):
            return resting
        action = self._next_action(batch, noise)
        action = torch.where(torch.tensor(finished, device=state.device)[:, None], resting, action)
        for rule, down in zip(self._finish_rules, action[:, 2].bool().tolist(), strict=True):
            rule.observe(down)
        return action

    def supports_rtc(self) -> bool:
        return False

    # Checks

    def _adapt_to(self, dataset_meta: Any) -> None:
        if dataset_meta is not None:
            check_pointer_columns(dataset_meta)
            self.config.rest_steps = max(self.config.rest_steps, rest_steps_of(dataset_meta))
        self.config.validate_features()

    def _screens(self, batch: Batch) -> Tensor:
        key = self.config.screen_key
        if key not in batch:
            found = [name for name in batch if name.startswith("observation.image")]
            raise InputError(f"The policy reads {key}, but was given {found}. Use --rename_map.")
        return batch[key]

    def check_instructions(self, tasks: Iterable[str]) -> None:
        """Refuses a bad one now, not hours into a run. It quotes none: a tracker may upload the console."""
        for number, task in enumerate(tasks := list(tasks)):
            name = f"Instruction {number}" if len(tasks) > 1 else "The instruction"
            if len(task) > MAX_CHARACTERS:
                raise InputError(f"{name} has {len(task)} characters; the limit is {MAX_CHARACTERS}.")
            if task.encode(errors="replace").decode() != task:
                raise InputError(f"{name} is not valid UTF-8.")
            if len(task.encode()) >= self.config.tokenizer_max_length:  # a token is at least one byte
                tokens = self.tokenizer(task.removesuffix("\n") + "\n", verbose=False).input_ids
                self._check_length(len(tokens), name)

    def _check_length(self, tokens: int, subject: str) -> None:
        if tokens > (limit := self.config.tokenizer_max_length):
            raise InputError(
                f"{subject} has {tokens} tokens; the limit is {limit} (policy.tokenizer_max_length)."
            )

    @staticmethod
    def _check_finite(actions: Tensor) -> Tensor:
        if not actions.isfinite().all():
            raise InputError("The policy's output is not finite: its weights or its state input hold NaN.")
        return actions

    # Checkpoints

    @classmethod
    def _load_checkpoint(
        cls, model: Self, checkpoint: SafetensorsCheckpoint, map_location: str, strict: bool
    ) -> Self:
        # Always strict: LeRobot's default is to log a missing tensor and carry on.
        check_tensors(checkpoint, {name: tuple(tensor.shape) for name, tensor in model.state_dict().items()})
        return super()._load_checkpoint(model, checkpoint, "cpu", True)

    def _save_pretrained(self, save_directory: Path) -> None:
        super()._save_pretrained(save_directory)
        if is_main_process():
            model_card(self.config).save(save_directory / "README.md")
