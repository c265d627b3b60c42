"""SmolVLA's action expert, over any prefix that comes as keys and values. Everything is in model units."""

from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from lerobot.policies.common.vla_utils import create_sinusoidal_pos_embedding
from torch import Tensor, nn

from lerobot_gui.policies.common.config import GuiPolicyConfig
from lerobot_gui.policies.common.layers import PositionsAndMask, cross_layer, joint_layer, maybe_compile


class KVCache(NamedTuple):
    """What the expert attends to. It is the same at every flow step."""

    keys: list[Tensor]
    """For each of the expert's layers, (B, heads, S, head size)."""
    values: list[Tensor]
    pad_mask: Tensor
    """(B, S), False on padding."""


class CoordinateLinear(nn.Linear):
    """A projection that stays in fp32 under autocast. In bf16, coordinates are up to 8 px apart."""

    def forward(self, input: Tensor) -> Tensor:
        with torch.autocast(input.device.type, enabled=False):
            return F.linear(input.float(), self.weight.float(), self.bias.float())


class ActionExpert(NamedTuple):
    """Runs modules that a model owns, so that they keep SmolVLA's names in checkpoints and for PEFT."""

    config: GuiPolicyConfig
    transformer: Any
    """A Llama model, for its `layers` and its `norm`."""
    projections: Any
    """Has `action_in_proj`, `action_time_mlp_in`, `action_time_mlp_out` and `action_out_proj`."""
    self_attn_every: int

    def has_self_attention(self, layer: int) -> bool:
        """Whether a layer sees the chunk's earlier steps as well as the prefix."""
        return self.self_attn_every > 0 and layer % self.self_attn_every == 0

    def embed_suffix(self, x_t: Tensor, time: Tensor) -> Tensor:
        """A noisy chunk, (B, T, A), and its time, (B,), to (B, T, width)."""
        config, modules = self.config, self.projections
        actions = modules.action_in_proj(x_t)
        time_embedding = create_sinusoidal_pos_embedding(
            time, actions.shape[-1], config.min_period, config.max_period, x_t.device
        )
        both = torch.cat([actions, time_embedding.to(actions.dtype)[:, None].expand_as(actions)], dim=-1)
        return modules.action_time_mlp_out(F.silu(modules.action_time_mlp_in(both)))

    def __call__(self, cache: KVCache, hidden: Tensor) -> Tensor:
        """The embedded suffix, (B, T, width), to (B, T, A). A step sees no later one."""
        batch, steps, _ = hidden.shape
        in_chunk = torch.arange(steps, device=hidden.device)
        prefix_mask = cache.pad_mask[:, None].expand(-1, steps, -1)
        joint_mask = torch.cat([prefix_mask, (in_chunk[:, None] >= in_chunk).expand(batch, -1, -1)], dim=-1)
        attention = self.transformer.layers[0].self_attn
        cross = PositionsAndMask.of(attention, in_chunk[None], prefix_mask)
        joint = PositionsAndMask.of(attention, cache.pad_mask.sum(dim=1, keepdim=True) + in_chunk, joint_mask)

        for number, layer in enumerate(self.transformer.layers):
            run, layout = (joint_layer, joint) if self.has_self_attention(number) else (cross_layer, cross)
            run = maybe_compile(run, self.config.compile_layers)
            hidden = run(layer, hidden, layout, cache.keys[number], cache.values[number])
        return self.projections.action_out_proj(self.transformer.norm(hidden))
