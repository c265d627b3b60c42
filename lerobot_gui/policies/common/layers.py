"""One transformer layer at a time, as functions of the pretrained modules.

The Llama layers follow SmolVLA's conventions. Keys and values are (B, key heads, S, head size).
"""

from functools import cache
from typing import Any, NamedTuple, Self

import torch
import torch.nn.functional as F
from lerobot.policies.smolvla.smolvlm_with_expert import apply_rope
from torch import Tensor

_compiled: Any = cache(torch.compile)


def maybe_compile[T](layer: T, enabled: bool) -> T:
    """A function of one layer, compiled for training if that was asked for."""
    return _compiled(layer) if enabled and torch.is_grad_enabled() else layer


class PositionsAndMask(NamedTuple):
    """The RoPE positions of T tokens and their attention mask, worked out once for all layers."""

    cos: Tensor
    """(B, T, 1, head size)."""
    sin: Tensor
    mask: Tensor
    """(B, 1, group · T, S): the query heads that share a key head count as more queries of that head."""

    @classmethod
    def of(cls, attention: Any, positions: Tensor, mask: Tensor) -> Self:
        """From (B, T) positions and a (B, T, S) mask."""
        half = attention.head_dim // 2
        unit = F.pad(torch.ones(*positions.shape, 1, half, device=positions.device), (0, half))
        cos, sin = apply_rope(unit, positions).chunk(2, dim=-1)
        mask = mask[:, None].repeat(1, 1, attention.num_key_value_groups, 1)
        return cls(torch.cat([cos, cos], dim=-1), torch.cat([-sin, sin], dim=-1), mask)

    def rotate(self, heads: Tensor) -> Tensor:
        """RoPE, in fp32, on (B, T, heads, head size)."""
        first, second = heads.chunk(2, dim=-1)
        return (heads * self.cos + torch.cat([second, first], dim=-1) * self.sin).to(heads.dtype)


def self_layer(layer: Any, hidden: Tensor, layout: PositionsAndMask) -> tuple[Tensor, Tensor, Tensor]:
    """Tokens attend to each other. Returns their keys and values too."""
    normed = normalise(layer, hidden)
    keys, values = keys_and_values(layer, normed, layout)
    return _attend(layer, hidden, normed, layout, keys, values), keys, values


def cross_layer(layer: Any, hidden: Tensor, layout: PositionsAndMask, keys: Tensor, values: Tensor) -> Tensor:
    """Tokens attend to the given keys alone."""
    return _attend(layer, hidden, normalise(layer, hidden), layout, keys, values)


def joint_layer(layer: Any, hidden: Tensor, layout: PositionsAndMask, keys: Tensor, values: Tensor) -> Tensor:
    """Tokens attend to the given keys, and then to each other."""
    normed = normalise(layer, hidden)
    own_keys, own_values = keys_and_values(layer, normed, layout)
    keys, values = torch.cat([keys, own_keys], dim=2), torch.cat([values, own_values], dim=2)
    return _attend(layer, hidden, normed, layout, keys, values)


def normalise(layer: Any, hidden: Tensor) -> Tensor:
    return layer.input_layernorm(hidden).to(layer.self_attn.q_proj.weight.dtype)


def keys_and_values(layer: Any, normed: Tensor, layout: PositionsAndMask) -> tuple[Tensor, Tensor]:
    attention = layer.self_attn
    keys = layout.rotate(attention.k_proj(normed).unflatten(2, (-1, attention.head_dim)))
    values = attention.v_proj(normed).unflatten(2, (-1, attention.head_dim))
    return keys.transpose(1, 2), values.transpose(1, 2)


def reproject(projection: Any, heads: Tensor) -> Tensor:
    """Keys or values of one network, as another reads them."""
    projected = projection(heads.transpose(1, 2).flatten(2))
    return projected.unflatten(2, (-1, heads.shape[-1])).transpose(1, 2)


def _attend(
    layer: Any, hidden: Tensor, normed: Tensor, layout: PositionsAndMask, keys: Tensor, values: Tensor
) -> Tensor:
    attention, (batch, steps, _) = layer.self_attn, hidden.shape
    queries = layout.rotate(attention.q_proj(normed).unflatten(2, (-1, attention.head_dim))).transpose(1, 2)
    # With a mask, `enable_gqa` would rule out most of the fused kernels.
    grouped = queries.reshape(batch, keys.shape[1], -1, attention.head_dim)
    mixed = F.scaled_dot_product_attention(grouped, keys, values, layout.mask)
    mixed = mixed.unflatten(2, (-1, steps)).permute(0, 3, 1, 2, 4).flatten(2)
    hidden = attention.o_proj(mixed) + hidden.to(normed.dtype)
    return hidden + layer.mlp(layer.post_attention_layernorm(hidden))
