"""Rounds sizes up, so that the same few shapes recur.

On a CPU each new shape of a bfloat16 product has a kernel compiled and kept for it. With a new shape at every
step, that takes more time than the arithmetic, and gigabytes.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor


def fill(tensor: Tensor, multiple: int, dim: int = 0, value: float = 0) -> Tensor:
    """With `value` added at the end of `dim`."""
    return F.pad(tensor, (0, 0) * (tensor.ndim - 1 - dim) + (0, -tensor.shape[dim] % multiple), value=value)


def repeat_to(rows: Tensor, multiple: int) -> Tensor:
    """With the first rows again at the end."""
    return rows[torch.arange(len(rows) + -len(rows) % multiple) % max(len(rows), 1)]


def pick[T: tuple[Tensor, ...]](tensors: T, rows: Any) -> T:
    """Some rows of each tensor of a named tuple."""
    return type(tensors)(*(tensor[rows] for tensor in tensors))
