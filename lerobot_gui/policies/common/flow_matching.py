"""Flow matching over chunks of (x, y, m) in model units. The noise is at time 1, and the chunk at 0."""

from collections.abc import Callable

import torch
from lerobot.policies.common.flow_matching import FlowConvention, make_flow_matching_inputs, sample_time_beta
from torch import Tensor

from lerobot_gui.core.action import ACTION_NAMES
from lerobot_gui.policies.common import losses
from lerobot_gui.policies.common.config import GuiPolicyConfig

type VelocityField = Callable[[Tensor, Tensor], Tensor]
"""A noisy chunk, (B, T, 3), and its time, (B,), to the velocity, (B, T, 3)."""

MIN_TIME = 1e-3


def sample_noise(
    config: GuiPolicyConfig,
    rows: int,
    steps: int,
    device: torch.device,
    generator: torch.Generator | None = None,
) -> Tensor:
    return torch.randn(rows, steps, len(ACTION_NAMES), device=device, generator=generator) * config.noise_std


def sample_time(config: GuiPolicyConfig, is_click: Tensor, min_time: float = MIN_TIME) -> Tensor:
    def draw(alpha: float, beta: float) -> Tensor:
        return sample_time_beta(
            len(is_click), is_click.device, alpha=alpha, beta=beta, scale=1 - min_time, offset=min_time
        )

    time = draw(*config.time_beta)
    if config.click_time_beta:
        time = torch.where(is_click, draw(*config.click_time_beta), time)
    return time


def compute_losses(
    config: GuiPolicyConfig,
    field: VelocityField,
    state: Tensor,  # (B, 3)
    actions: Tensor,  # (B, T, 3)
    real: Tensor,  # (B, T)
    noise: Tensor | None = None,
    time: Tensor | None = None,
    *,
    pooled: bool = False,
    still: float = losses.STILL,
    min_time: float = MIN_TIME,
) -> tuple[Tensor, Tensor]:
    """Equations 6 and 7 for each chunk. `pooled` weighs the steps of all chunks against each other."""
    changes = losses.button_changes(state, actions)
    if noise is None:
        noise = sample_noise(config, len(actions), actions.shape[1], actions.device)
    if time is None:
        time = sample_time(config, losses.starts_with_click(changes), min_time)
    x_t, target, _ = make_flow_matching_inputs(actions, noise, time, convention=FlowConvention.NOISE_AT_ONE)
    velocity = field(x_t, time)
    weigh = losses.gesture_weights if config.step_weighting == "gesture" else losses.slot_weights
    steps = [velocity, target, weigh(changes, config.key_step_weight), real]
    found, wanted, weights, counted = (part.flatten(0, 1)[None] if pooled else part for part in steps)
    flow = losses.flow_loss(found, wanted, weights, counted, config.l1_weight)
    return flow, losses.direction_loss(state, x_t - time[:, None, None] * velocity, actions, real, still)
