"""Muon (Jordan and others, 2024) for hidden matrices, and AdamW for the rest, as one optimiser.

PyTorch's own Muon takes neither convolutions nor vectors, and LeRobot steps a single optimiser.
"""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor

from lerobot_gui.policies.common.hardware import choose_dtype

LEAST_SIDE = 16
ADAM_SCALE = 0.2
"""Gives an update the size of AdamW's, so that the two share a learning rate."""
QUINTIC = (3.4445, -4.7750, 2.0315)


def parameter_groups(model: torch.nn.Module) -> list[dict[str, Any]]:
    layers = (torch.nn.Linear, torch.nn.Conv1d, torch.nn.Conv2d, torch.nn.MultiheadAttention)
    hidden = {
        parameter
        for module in model.modules()
        if isinstance(module, layers)
        for parameter in module.parameters(recurse=False)
        if parameter.ndim > 1 and min(parameter.flatten(1).shape) >= LEAST_SIDE
    }
    return [
        {"params": [each for each in model.parameters() if each in hidden], "orthogonal": True},
        {"params": [each for each in model.parameters() if each not in hidden], "weight_decay": 0.0},
    ]


class Muon(torch.optim.AdamW):
    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self._step_supports_amp_scaling = (
            False  # so that in fp16 the scaler itself skips a step that overflows
        )

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            if group.get("orthogonal"):
                self._step_orthogonal(group)
        super().step()

    def _step_orthogonal(self, group: dict[str, Any]) -> None:
        """Takes the gradients away, so that AdamW passes over these parameters."""
        momentum, alike = group["betas"][0], defaultdict(list)
        for parameter in group["params"]:
            if (gradient := parameter.grad) is not None:
                state = self.state[parameter]
                if not state:
                    state.update(step=torch.zeros(()), exp_avg=torch.zeros_like(gradient))
                update = gradient.lerp(state["exp_avg"].lerp_(gradient, 1 - momentum), momentum).flatten(1)
                alike[update.shape].append((parameter, update))
                parameter.grad = None
        for shape, members in alike.items():
            parameters, updates = zip(*members, strict=True)
            for parameter, update in zip(parameters, _orthogonalise(torch.stack(updates)), strict=True):
                parameter.mul_(1 - group["lr"] * group["weight_decay"])
                parameter.sub_(
                    update.reshape(parameter.shape), alpha=group["lr"] * ADAM_SCALE * max(shape) ** 0.5
                )


def _orthogonalise(matrices: Tensor) -> Tensor:
    """Brings the singular values of each of (n, rows, columns) near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalise(matrices.mT).mT
    fast = getattr(torch, choose_dtype(None, matrices.device.type))  # emulated bfloat16 is 8 times slower
    x = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)).to(fast)
    a, b, c = QUINTIC
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
