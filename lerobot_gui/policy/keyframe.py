"""Encodes a screenshot by its differences from an earlier one. In a drag, little of the screen changes."""

from collections.abc import Sequence
from typing import Any

import torch.nn.functional as F
from torch import Tensor

from lerobot_gui.policy.layers import vision_layer

MOST_CHANGED = 0.25
"""The share of patches from which a screenshot is encoded afresh."""


class Keyframe:
    """One screenshot's keys and values in every vision layer.

    Changed patches are encoded anew, and see all others. The unchanged ones keep their features although they
    would have seen the change, so the result is close and not exact. Errors do not add up, since each
    screenshot is compared with this one.
    """

    def __init__(self, layers: Sequence[Any], patches: Tensor) -> None:
        """From embedded patches, (n, D)."""
        self._layers, self._patches = layers, patches
        self._pairs: list[tuple[Tensor, Tensor]] = []

        def attend(queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
            self._pairs.append((keys, values))
            return F.scaled_dot_product_attention(queries, keys, values)

        self.features = self._encode(patches, attend)

    def update(self, patches: Tensor) -> Tensor | None:
        """The features of another screenshot, or None if too much has changed."""
        changed = (patches != self._patches).any(dim=1).nonzero()[:, 0]
        if len(changed) > MOST_CHANGED * len(patches):
            return None
        if not len(changed):
            return self.features
        pairs = iter(self._pairs)

        def attend(queries: Tensor, *fresh: Tensor) -> Tensor:
            keys, values = (
                old.index_copy(2, changed, new) for old, new in zip(next(pairs), fresh, strict=True)
            )
            return F.scaled_dot_product_attention(queries, keys, values)

        return self.features.index_copy(0, changed, self._encode(patches[changed], attend))

    def _encode(self, hidden: Tensor, attend: Any) -> Tensor:
        for layer in self._layers:
            hidden = vision_layer(layer, hidden, attend)
        return hidden
