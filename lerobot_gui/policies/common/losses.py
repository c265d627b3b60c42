"""The paper's equations 6 to 8.

Shapes: B samples, T steps of a chunk, and (x, y, m) in model units last. `real` is False on the steps that
pad a chunk past its episode's end. Every loss is per sample, (B,).
"""

import torch
from torch import Tensor

from lerobot_gui.core.action import BUTTON_THRESHOLD

EDGE_SLOTS = 5
CLICK_WEIGHTS = (10.0, 1.0)
STILL = 2e-3
"""A step shorter than this, 4 px of a 1920 px screen, has no direction to speak of."""


def button_changes(state: Tensor, actions: Tensor) -> Tensor:
    """(B, 3), (B, T, 3) to (B, T): +1 where a step presses, -1 where it releases, else 0."""
    down = torch.cat([state[:, None, 2], actions[..., 2]], dim=1) > BUTTON_THRESHOLD
    return down.int().diff(dim=1)


def starts_with_click(changes: Tensor) -> Tensor:
    """(B, T) to (B,): the first step presses and the second releases."""
    return (changes[:, 0] == 1) & (changes[:, 1:2] == -1).any(dim=1)


def gesture_weights(changes: Tensor, weight: float) -> Tensor:
    """The paper's w, (B, T, 2): `weight` on the place of each press and release, and 1 on the button.

    A weight on the button would depend on the very value that it weighs. Wherever a screen leaves open
    whether the button changes, the policy would learn odds of a change that are `weight` times the data's.
    """
    return torch.stack([torch.where(changes != 0, weight, 1.0), torch.ones_like(changes)], dim=-1)


def slot_weights(changes: Tensor, weight: float) -> Tensor:
    """The authors' released w: `weight` on the first and last five slots; for a click 10, 1, then 0."""
    steps = changes.shape[1]
    slot = torch.arange(steps, device=changes.device)
    drag = torch.where((slot < EDGE_SLOTS) | (slot >= steps - EDGE_SLOTS), weight, 1.0)
    click = drag.new_tensor((CLICK_WEIGHTS + (0.0,) * steps)[:steps])
    return torch.where(starts_with_click(changes)[:, None], click, drag)[..., None].expand(-1, -1, 2)


def flow_loss(velocity: Tensor, target: Tensor, weights: Tensor, real: Tensor, l1_weight: float) -> Tensor:
    """Equation 6, as a mean over three channels. `weights` is (B, T, 2): of the place and of the button."""
    error = velocity - target
    place = (error[..., :2].square() + l1_weight * error[..., :2].abs()).sum(dim=-1)
    errors = torch.stack([place, error[..., 2].square()], dim=-1)
    return _weighted_mean(errors, weights * real[..., None]).sum(dim=-1) / 3


def direction_loss(
    state: Tensor, predicted: Tensor, actions: Tensor, real: Tensor, still: float = STILL
) -> Tensor:
    """Equation 7: one minus the cosine between the predicted and the true move into each step.

    It counts the moves made with the button down that go somewhere, so a click adds nothing.
    """
    start = state[:, None]
    move, true_move = (path.diff(dim=1, prepend=start)[..., :2] for path in (predicted, actions))
    held = torch.cat([start, actions[:, :-1]], dim=1)[..., 2] > BUTTON_THRESHOLD
    length, true_length = move.norm(dim=-1), true_move.norm(dim=-1)
    cosine = (move * true_move).sum(dim=-1) / (length.clamp(min=still) * true_length.clamp(min=still))
    counted = real & held & (true_length > still)
    return _weighted_mean(1 - cosine, counted.float())


def _weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    total = weights.sum(dim=1)
    return (values * weights).sum(dim=1) / torch.where(total > 0, total, 1.0)
