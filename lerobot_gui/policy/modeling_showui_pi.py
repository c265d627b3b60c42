"""The policy that LeRobot trains and evaluates. It takes and returns pixels of the screenshot given."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Self

import torch
from lerobot.distributed import is_main_process
from lerobot.policies.checkpoint import SafetensorsCheckpoint
from lerobot.policies.common.flow_matching import FlowConvention, make_flow_matching_inputs, sample_time_beta
from lerobot.policies.common.vla_utils import pad_vector
from lerobot.policies.pretrained import PreTrainedPolicy
from lerobot.policies.smolvla.modeling_smolvla import SmolVLAPolicy
from lerobot.utils.constants import ACTION, OBS_LANGUAGE_ATTENTION_MASK, OBS_LANGUAGE_TOKENS, OBS_STATE
from torch import Tensor

from lerobot_gui.action import FinishRule
from lerobot_gui.dataset_contract import cache_info_of, check_pointer_columns, rest_steps_of
from lerobot_gui.errors import InputError
from lerobot_gui.policy import losses
from lerobot_gui.policy.card import model_card
from lerobot_gui.policy.checkpoint import check_tensors
from lerobot_gui.policy.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policy.coordinates import Letterbox
from lerobot_gui.policy.hardware import choose_dtype
from lerobot_gui.policy.network import PaperFlow, Prefix

Batch = Mapping[str, Tensor]
MIN_TIME = 1e-3


class ShowUIPiPolicy(SmolVLAPolicy):
    config_class = ShowUIPiConfig
    name = "showui_pi"
    # SmolVLA calls the parts of a text layer, never the layer, so a whole one cannot be a unit.
    _fsdp_wrap_modules: ClassVar[list[str]] = ["SmolVLMEncoderLayer", "LlamaMLP"]

    model: Any
    _last_look: list[Tensor]
    plans_in_chunks = True
    """Whether a whole chunk is worth executing without a step in between."""

    def __new__(cls, config: ShowUIPiConfig | None = None, *args: Any, **kwargs: Any) -> Any:
        # LeRobot knows one class for each policy type.
        if config is not None and config.network == "pointer":
            from lerobot_gui.policy.pointer.policy import PointerPolicy

            return super().__new__(PointerPolicy)
        return super().__new__(cls)

    def __init__(
        self, config: ShowUIPiConfig, dataset_meta: Any = None, *, empty: bool = False, **kwargs: Any
    ) -> None:
        PreTrainedPolicy.__init__(self, config)  # SmolVLAPolicy's would build the stock network
        if dataset_meta is not None:
            check_pointer_columns(dataset_meta)
            config.rest_steps = max(config.rest_steps, rest_steps_of(dataset_meta))
        config.validate_features()
        self.init_rtc_processor()
        self._build(dataset_meta, empty)
        self._loaded_to_act = empty and dataset_meta is None
        self._twin: tuple[list[int], PaperFlow] | None = None
        if dataset_meta is not None:
            self.check_instructions(dataset_meta.tasks.index)
        self.reset()

    def _build(self, dataset_meta: Any, empty: bool) -> None:
        if dataset_meta is not None and cache_info_of(dataset_meta) is not None:
            raise InputError(
                f"{dataset_meta.root} is a cache, without screenshots. Only the pointer recipe trains on it: "
                "pass --config_path=policies/pointer.yaml."
            )
        self.model = PaperFlow(self.config, empty=empty)

    @property
    def tokenizer(self) -> Any:
        return self.model.vlm_with_expert.processor.tokenizer

    # Training

    def get_optim_params(self) -> Any:
        """On a GPU, AdamW is fused unless `optimizer_fused` says otherwise."""
        if self.config.optimizer_fused is None and next(self.parameters()).is_cuda:
            return [{"params": list(self.parameters()), "fused": True}]
        return self.parameters()

    def __call__(self, batch: Batch, *args: Any, **kwargs: Any) -> Any:
        # FSDP casts the tensors that it finds in a dict to bf16, and x = 1919 would become 1920.
        return super().__call__(MappingProxyType(batch), *args, **kwargs)

    def forward(
        self, batch: Batch, noise: Tensor | None = None, time: Tensor | None = None, reduction: str = "mean"
    ) -> tuple[Tensor, dict[str, float]]:
        """Equation 8. With `reduction="none"`, one loss for each sample."""
        self._loaded_to_act, self._twin, self._last_look = False, None, []
        config = self.config
        letterbox = self._letterbox(batch)
        state, actions = letterbox.to_units(batch[OBS_STATE]), letterbox.to_units(batch[ACTION])
        real = ~batch.get("action_is_pad", torch.zeros_like(actions[..., 0], dtype=torch.bool))
        seen_state = state
        if self.training and config.state_noise_std:
            seen_state = state + pad_vector(config.state_noise_std * torch.randn_like(state[:, :2]), 3)
        prefix = self._prefix(batch, seen_state)
        flow, direction = self._flow_losses(
            lambda x_t, at: self.model(prefix, x_t, at), state, actions, real, noise, time
        )
        loss = flow + config.direction_weight * direction

        means = torch.stack([flow, direction]).detach().mean(dim=1).tolist()
        logs = dict(zip(("flow_loss", "direction_loss"), means, strict=True))
        return (loss if reduction == "none" else loss.mean()), logs

    def _flow_losses(
        self,
        velocity_at: Callable[[Tensor, Tensor], Tensor],
        state: Tensor,
        actions: Tensor,
        real: Tensor,
        noise: Tensor | None = None,
        time: Tensor | None = None,
        *,
        pooled: bool = False,
        still: float = losses.STILL,
        least_time: float = MIN_TIME,
    ) -> tuple[Tensor, Tensor]:
        """Equations 6 and 7 for each chunk. `pooled` weighs the steps of all chunks against each other."""
        config = self.config
        changes = losses.button_changes(state, actions)
        if noise is None:
            noise = self.model.sample_noise(actions.shape, actions.device)
        if time is None:
            time = self._sample_time(losses.starts_with_click(changes), least_time)
        x_t, target, _ = make_flow_matching_inputs(
            actions, noise, time, convention=FlowConvention.NOISE_AT_ONE
        )
        velocity = velocity_at(pad_vector(x_t, config.max_action_dim), time)[..., :3]
        weigh = losses.gesture_weights if config.step_weighting == "gesture" else losses.slot_weights
        steps = [velocity, target, weigh(changes, config.key_step_weight), real]
        found, wanted, weights, counted = (part.flatten(0, 1)[None] if pooled else part for part in steps)
        flow = losses.flow_loss(found, wanted, weights, counted, config.l1_weight)
        return flow, losses.direction_loss(state, x_t - time[:, None, None] * velocity, actions, real, still)

    def _sample_time(self, is_click: Tensor, least: float = MIN_TIME) -> Tensor:
        def draw(alpha: float, beta: float) -> Tensor:
            return sample_time_beta(
                len(is_click), is_click.device, alpha=alpha, beta=beta, scale=1 - least, offset=least
            )

        time = draw(*self.config.time_beta)
        if self.config.click_time_beta:
            time = torch.where(is_click, draw(*self.config.click_time_beta), time)
        return time

    # Acting

    def reset(self) -> None:
        super().reset()
        self._last_look = []
        self.carry_on()

    def carry_on(self) -> None:
        """Wakes the rows that have finished, and forgets nothing else."""
        self._rules: list[FinishRule] = []

    def drop_queued_actions(self) -> None:
        self.reset()  # a new instruction also wakes a policy that had finished

    @torch.no_grad()
    def select_action(self, batch: Batch, *, noise: Tensor | None = None, **kwargs: Any) -> Tensor:
        """One step for each row, (B, 3). A row that has finished rests where it is until `reset`."""
        state = batch[OBS_STATE]
        if len(self._rules) != len(state):
            self._rules = [FinishRule(self.config.rest_steps) for _ in state]
        finished = [rule.finished for rule in self._rules]
        resting = pad_vector(state[:, :2].float(), 3)
        if all(finished):
            return resting
        action = self._next_actions(batch, noise)
        action = torch.where(torch.tensor(finished, device=state.device)[:, None], resting, action)
        for rule, down in zip(self._rules, action[:, 2].bool().tolist(), strict=True):
            rule.observe(down)
        return action

    def _next_actions(self, batch: Batch, noise: Tensor | None) -> Tensor:
        config, state = self.config, batch[OBS_STATE]
        if noise is None:
            noise = self.model.sample_noise(
                (len(state), config.chunk_size, config.max_action_dim), state.device
            )
        # A step depends on none after it, so only those that will be executed are drawn.
        return super().select_action(batch, noise=noise[:, : config.n_action_steps])

    def _get_action_chunk(self, batch: Batch, *, noise: Tensor | None = None, **kwargs: Any) -> Tensor:
        letterbox = self._letterbox(batch)
        prefix = self._prefix(batch, letterbox.to_units(batch[OBS_STATE]))
        actor = self._actor()
        chunk = actor.sample_actions(*prefix, noise=noise, last_look=self._last_look)
        return letterbox.to_pixels(self._finite(chunk[..., :3]))

    def _actor(self) -> Any:
        """LeRobot's commands name no precision to act in. They get `Agent`'s, in a copy of the weights."""
        if self.config.dtype or not self._loaded_to_act:
            return self.model
        weights = list(self.model.parameters())
        if choose_dtype(None, weights[0].device.type) == "float32":
            return self.model
        stamp = [mark for each in weights for mark in (each.data_ptr(), each.is_inference() or each._version)]
        if self._twin is None or self._twin[0] != stamp:
            self._twin, self._last_look = (stamp, self.model.in_bfloat16()), []
        return self._twin[1]

    @staticmethod
    def _finite(actions: Tensor) -> Tensor:
        if not actions.isfinite().all():
            raise InputError("The policy's output is not finite: its weights or its state input hold NaN.")
        return actions

    def supports_rtc(self) -> bool:
        return False

    # Inputs

    def _screens(self, batch: Batch) -> Tensor:
        key = self.config.screen_key
        if key not in batch:
            found = [name for name in batch if name.startswith("observation.image")]
            raise InputError(f"The policy reads {key}, but was given {found}. Use --rename_map.")
        return batch[key]

    def _letterbox(self, batch: Batch) -> Letterbox:
        height, width = self._screens(batch).shape[-2:]
        return Letterbox((width, height), self.config.resize_imgs_with_padding)

    def _prefix(self, batch: Batch, state: Tensor) -> Prefix:
        tokens = batch[OBS_LANGUAGE_TOKENS]
        self._check_length(tokens.shape[1], "An instruction")
        images, present = self.prepare_images(batch)
        state = pad_vector(state, self.config.max_state_dim)
        return images, present, tokens, batch[OBS_LANGUAGE_ATTENTION_MASK], state

    def check_instructions(self, tasks: Iterable[str]) -> None:
        """Refuses an instruction that is too long now, rather than hours into a run."""
        for task in tasks:
            if len(task.encode()) >= self.config.tokenizer_max_length:  # a token is at least one byte
                tokens = self.tokenizer(task.removesuffix("\n") + "\n", verbose=False).input_ids
                self._check_length(len(tokens), f"The instruction {task[:40]!r}…")

    def _check_length(self, tokens: int, subject: str) -> None:
        if tokens > (limit := self.config.tokenizer_max_length):
            raise InputError(
                f"{subject} has {tokens} tokens; the limit is {limit} (policy.tokenizer_max_length)."
            )

    # Checkpoints

    @classmethod
    def from_pretrained(cls, pretrained_name_or_path: str | Path, **kwargs: Any) -> Self:
        return super().from_pretrained(pretrained_name_or_path, empty=True, **kwargs)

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
