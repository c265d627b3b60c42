"""One transformer layer at a time, as functions of the pretrained modules.

The Llama layers follow SmolVLA's conventions. Keys and values are (B, key heads, S, head size).
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

import torch
import torch.nn.functional as F
from lerobot.policies.smolvla.smolvlm_with_expert import apply_rope
from torch import Tensor


class Sight(NamedTuple):
    """Where T tokens stand and what they see, worked out once for all layers."""

    cos: Tensor
    """(B, T, 1, head size)."""
    sin: Tensor
    mask: Tensor
    """(B, 1, group · T, S): the query heads that share a key head count as more queries of that head."""

    @classmethod
    def of(cls, attention: Any, positions: Tensor, sees: Tensor) -> Self:
        """From (B, T) positions and a (B, T, S) mask."""
        half = attention.head_dim // 2
        unit = F.pad(torch.ones(*positions.shape, 1, half, device=positions.device), (0, half))
        cos, sin = apply_rope(unit, positions).chunk(2, dim=-1)
        mask = sees[:, None].repeat(1, 1, attention.num_key_value_groups, 1)
        return cls(torch.cat([cos, cos], dim=-1), torch.cat([-sin, sin], dim=-1), mask)

    def turn(self, heads: Tensor) -> Tensor:
        """RoPE, in fp32, on (B, T, heads, head size)."""
        first, second = heads.chunk(2, dim=-1)
        return (heads * self.cos + torch.cat([second, first], dim=-1) * self.sin).to(heads.dtype)


def vision_layer(layer: Any, hidden: Tensor, attend: Callable[[Tensor, Tensor, Tensor], Tensor]) -> Tensor:
    """SmolVLM's, on (n, D) patches. `attend` mixes queries, keys and values of (1, heads, n, head size)."""
    attention, normal = layer.self_attn, layer.layer_norm1(hidden)[None]
    queries, keys, values = (
        project(normal).unflatten(-1, (-1, attention.head_dim)).transpose(1, 2)
        for project in (attention.q_proj, attention.k_proj, attention.v_proj)
    )
    hidden = hidden + attention.out_proj(attend(queries, keys, values)[0].transpose(0, 1).flatten(1))
    return hidden + layer.mlp(layer.layer_norm2(hidden))


def self_layer(layer: Any, hidden: Tensor, sight: Sight) -> tuple[Tensor, Tensor, Tensor]:
    """Tokens attend to each other. Returns their keys and values too."""
    normal = normalise(layer, hidden)
    keys, values = keys_and_values(layer, normal, sight)
    return _attend(layer, hidden, normal, sight, keys, values), keys, values


def cross_layer(layer: Any, hidden: Tensor, sight: Sight, keys: Tensor, values: Tensor) -> Tensor:
    """Tokens attend to the given keys alone."""
    return _attend(layer, hidden, normalise(layer, hidden), sight, keys, values)


def joint_layer(layer: Any, hidden: Tensor, sight: Sight, keys: Tensor, values: Tensor) -> Tensor:
    """Tokens attend to the given keys, and then to each other."""
    normal = normalise(layer, hidden)
    own_keys, own_values = keys_and_values(layer, normal, sight)
    keys, values = torch.cat([keys, own_keys], dim=2), torch.cat([values, own_values], dim=2)
    return _attend(layer, hidden, normal, sight, keys, values)


def normalise(layer: Any, hidden: Tensor) -> Tensor:
    return layer.input_layernorm(hidden).to(layer.self_attn.q_proj.weight.dtype)


def keys_and_values(layer: Any, normal: Tensor, sight: Sight) -> tuple[Tensor, Tensor]:
    attention = layer.self_attn
    keys = sight.turn(attention.k_proj(normal).unflatten(2, (-1, attention.head_dim)))
    values = attention.v_proj(normal).unflatten(2, (-1, attention.head_dim))
    return keys.transpose(1, 2), values.transpose(1, 2)


def reproject(projection: Any, heads: Tensor) -> Tensor:
    """Keys or values of one network, as another reads them."""
    projected = projection(heads.transpose(1, 2).flatten(2))
    return projected.unflatten(2, (-1, heads.shape[-1])).transpose(1, 2)


def _attend(layer: Any, hidden: Tensor, normal: Tensor, sight: Sight, keys: Tensor, values: Tensor) -> Tensor:
    attention, (batch, steps, _) = layer.self_attn, hidden.shape
    queries = sight.turn(attention.q_proj(normal).unflatten(2, (-1, attention.head_dim))).transpose(1, 2)
    # With a mask, `enable_gqa` would rule out most of the fused kernels.
    grouped = queries.reshape(batch, keys.shape[1], -1, attention.head_dim)
    mixed = F.scaled_dot_product_attention(grouped, keys, values, sight.mask)
    mixed = mixed.unflatten(2, (-1, steps)).permute(0, 3, 1, 2, 4).flatten(2)
    hidden = attention.o_proj(mixed) + hidden.to(normal.dtype)
    return hidden + layer.mlp(layer.post_attention_layernorm(hidden))
