"""The device and the precision that a loaded policy acts in."""

import torch
from lerobot.utils.device_utils import is_torch_device_available

from lerobot_gui.core.errors import InputError

DTYPES = ("float32", "bfloat16")


def choose_device(device: str | None) -> str:
    """The device asked for, or the best one present. LeRobot would fall back silently from a missing one."""
    if device is None:  # LeRobot would warn that a CPU is slow
        return next(filter(is_torch_device_available, ("cuda", "mps", "xpu", "cpu")))
    try:
        if is_torch_device_available(str(torch.device(device))):
            return device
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


def working_dtype(tensor: torch.Tensor) -> torch.dtype:
    """The precision of a product with this tensor: autocast's, if that is on, or else its own."""
    device = tensor.device.type
    return torch.get_autocast_dtype(device) if torch.is_autocast_enabled(device) else tensor.dtype
