"""The one place where pixels become model units and back.

A screenshot is scaled to fit the model's canvas and padded on the left and top. Model units run from 0 to 1
across that canvas, so a coordinate always names the same place in the picture that the model sees.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

from lerobot_gui.core.action import BUTTON_THRESHOLD, NO_ACTION
from lerobot_gui.core.errors import InputError


@dataclass(frozen=True)
class Letterbox:
    screen: tuple[int, int]  # width, height
    canvas: tuple[int, int]

    def to_units(self, pixels: Tensor) -> Tensor:
        """(..., 3) in pixels to (..., 3) in model units. "No action yet" stays (-1, -1)."""
        if pixels.dtype in (torch.bfloat16, torch.float16):
            raise InputError(f"Pointer coordinates arrived as {pixels.dtype}, which cannot hold a pixel.")
        pixels = pixels.float()
        scale, offset = self._affine(pixels)
        xy = pixels[..., :2]
        no_action = (xy == NO_ACTION.x).all(dim=-1, keepdim=True)
        return torch.cat([torch.where(no_action, xy, xy * scale + offset), pixels[..., 2:]], dim=-1)

    def to_pixels(self, units: Tensor) -> Tensor:
        """(..., 3) in model units to (..., 3) actions: on the screen, with the button 0 or 1."""
        scale, offset = self._affine(units)
        xy = ((units[..., :2] - offset) / scale).clamp(min=0).minimum(units.new_tensor(self.screen) - 1)
        return torch.cat([xy, (units[..., 2:] > BUTTON_THRESHOLD).float()], dim=-1)

    def _affine(self, like: Tensor) -> tuple[Tensor, Tensor]:
        # Sides are rounded down, as in LeRobot's `resize_with_pad`, which fits the picture itself.
        ratio = max(side / room for side, room in zip(self.screen, self.canvas, strict=True))
        filled = like.new_tensor([int(side / ratio) for side in self.screen]) / like.new_tensor(self.canvas)
        return filled / like.new_tensor(self.screen), 1 - filled
