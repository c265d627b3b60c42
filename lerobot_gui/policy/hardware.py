"""What the hardware decides: the device, the precision, and whether layers are compiled."""

import os
import shutil
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import Any

import torch
from lerobot.distributed import is_sharded_module
from lerobot.utils.device_utils import auto_select_torch_device, is_torch_device_available
from torch import nn

from lerobot_gui.errors import InputError

DTYPES = ("float32", "bfloat16")
OLDEST_COMPILED_GPU = (8, 0)
"""The compute capability that Triton supports."""


def choose_device(device: str | None) -> str:
    """The device asked for, or the best one present. LeRobot would fall back silently from a missing one."""
    try:
        if device is None or is_torch_device_available(str(torch.device(device))):
            return device or auto_select_torch_device().type
    except (RuntimeError, ValueError):
        pass
    raise InputError(f"This machine has no device {device!r}.")


def choose_dtype(dtype: str | None, device: str) -> str:
    """The precision asked for, or bf16 where the hardware has it: emulated, it is slower than fp32."""
    if dtype is None:
        if device.startswith("cuda"):
            fast = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            fast = device == "cpu" and torch.cpu._is_avx512_bf16_supported()
        return "bfloat16" if fast else "float32"
    if dtype not in DTYPES:
        raise InputError(f"dtype is {' or '.join(DTYPES)}, not {dtype!r}.")
    return dtype


def can_tune(unit: nn.Module) -> bool:
    """Whether a unit is whole on a GPU, and left to us by FSDP and by `--policy.compile_model`."""
    return (
        not torch.compiler.is_compiling() and next(unit.parameters()).is_cuda and not is_sharded_module(unit)
    )


def compiled_for_training[**P, R](layer: Callable[P, R], unit: nn.Module) -> Callable[P, R]:
    """`layer`, compiled if `unit` is training on a GPU. Acting would not win back the wait.

    All layers of a kind share one compilation. TORCH_COMPILE_DISABLE=1 turns it off.
    """
    training = unit.training and torch.is_grad_enabled()
    return _compiled(layer) if training and can_tune(unit) else layer


@cache
def _compiled(layer: Callable[..., Any]) -> Callable[..., Any]:
    c_compiler = os.environ.get("CC") or shutil.which("gcc") or shutil.which("clang")
    able = c_compiler and find_spec("triton") and torch.cuda.get_device_capability() >= OLDEST_COMPILED_GPU
    return torch.compile(layer) if able else layer
