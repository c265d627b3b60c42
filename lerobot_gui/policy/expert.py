"""The flow expert and its sampler, which both recipes share. Everything here is in model units."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from lerobot.policies.common.flow_matching import euler_integrate
from lerobot.policies.common.vla_utils import create_sinusoidal_pos_embedding, pad_vector
from lerobot.policies.smolvla.modeling_smolvla import VLAFlowMatching
from torch import Tensor, nn

from lerobot_gui.action import ACTION_NAMES
from lerobot_gui.policy.layers import Sight, cross_layer, joint_layer

_compiled: Any = cache(torch.compile)


class Memory(NamedTuple):
    """What the expert attends to. It is the same at every flow step."""

    keys: list[Tensor]
    """For each of the expert's layers, (B, heads, S, head size), ready to attend to."""
    values: list[Tensor]
    present: Tensor
    """(B, S), False on padding."""


class CoordinateLinear(nn.Linear):
    """A projection that stays in fp32 under autocast. In bf16, coordinates are up to 8 px apart."""

    def forward(self, input: Tensor) -> Tensor:
        with torch.autocast(input.device.type, enabled=False):
            return F.linear(input.float(), self.weight.float(), self.bias.float())


class FlowExpert(VLAFlowMatching):
    """SmolVLA's action expert, over a `Memory` that a subclass makes. A step sees no later one."""

    @property
    def expert(self) -> Any:
        """A Llama model, for its `layers` and its `norm`."""
        raise NotImplementedError

    def attends_to_chunk(self, layer: int) -> bool:
        """Whether a layer sees the chunk's earlier steps as well as the memory."""
        every = self.config.self_attn_every_n_layers
        return "cross" not in self.config.attention_mode or (every > 0 and layer % every == 0)

    def tuned[**P, R](self, layer: Callable[P, R]) -> Callable[P, R]:
        """A function of one layer, compiled for training if that was asked for."""
        return _compiled(layer) if self.config.compile_layers and torch.is_grad_enabled() else layer

    def sample_noise(
        self, shape: tuple[int, ...], device: torch.device, generator: torch.Generator | None = None
    ) -> Tensor:
        noise = torch.randn(*shape[:-1], len(ACTION_NAMES), device=device, generator=generator)
        return pad_vector(noise * self.config.noise_std, shape[-1])

    def sample(self, memory: Memory, noise: Tensor) -> Tensor:
        """Follows the flow from `noise`, (B, T, A), to a chunk."""
        return euler_integrate(
            lambda x_t, time: self.velocity(memory, x_t, time), noise, self.config.num_steps
        )

    def velocity(self, memory: Memory, x_t: Tensor, time: Tensor) -> Tensor:
        """The flow's velocity, (B, T, A), at the noisy chunk `x_t`."""
        hidden = self._embed(x_t, time)
        batch, steps, _ = hidden.shape
        in_chunk = torch.arange(steps, device=hidden.device)
        sees_memory = memory.present[:, None].expand(-1, steps, -1)
        sees_both = torch.cat([sees_memory, (in_chunk[:, None] >= in_chunk).expand(batch, -1, -1)], dim=-1)
        attention = self.expert.layers[0].self_attn
        alone = Sight.of(attention, in_chunk[None], sees_memory)
        after_memory = Sight.of(attention, memory.present.sum(dim=1, keepdim=True) + in_chunk, sees_both)

        for number, layer in enumerate(self.expert.layers):
            keys, values = memory.keys[number], memory.values[number]
            if self.attends_to_chunk(number):
                hidden = self.tuned(joint_layer)(layer, hidden, after_memory, keys, values)
            else:
                hidden = self.tuned(cross_layer)(layer, hidden, alone, keys, values)
        return self.action_out_proj(self.expert.norm(hidden))

    def _embed(self, x_t: Tensor, time: Tensor) -> Tensor:
        actions, config = self.action_in_proj(x_t), self.config
        clock = create_sinusoidal_pos_embedding(
            time, actions.shape[-1], config.min_period, config.max_period, x_t.device
        )
        both = torch.cat([actions, clock.to(actions.dtype)[:, None].expand_as(actions)], dim=-1)
        return self.action_time_mlp_out(F.silu(self.action_time_mlp_in(both)))
