"""All that the trained networks get of a screen and an instruction. Nothing here is trained."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from lerobot_gui.policies.common.trajectory_decoder import character_codes
from lerobot_gui.policies.showui_pointer.backbone import ICON_SIDE, Backbone
from lerobot_gui.policies.showui_pointer.marks import Pixels, draw_icon, find_icons, find_lines

FULL_HD = (1920, 1080)
LEVELS = 20
"""Features are standardised, and kept as bytes with this many levels to a standard deviation."""


def zoom_of(width: int, height: int) -> float:
    """Canvas px for each screen px. A screen denser than 1080p is scaled down, as its text is scaled up."""
    return 1 / max(1.0, min(max(width, height) / FULL_HD[0], min(width, height) / FULL_HD[1]))


class Canvas(NamedTuple):
    rgb: Pixels
    grey: Pixels

    @classmethod
    def of(cls, rgb: Pixels) -> Self:
        """From a screenshot, (H, W, 3)."""
        zoom = zoom_of(*rgb.shape[:2])
        if zoom < 1:
            rgb = np.asarray(cv2.resize(rgb, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA), np.uint8)
        return cls(rgb, np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8))


class Labels(NamedTuple):
    """`marks.Lines`, as tensors."""

    boxes: Tensor
    ribbon: Tensor
    owners: Tensor

    @classmethod
    def on(cls, canvas: Canvas, device: torch.device) -> Self:
        return cls(*(torch.from_numpy(part).to(device) for part in find_lines(canvas.grey)))


class Patches(NamedTuple):
    features: Tensor  # (n, D) bytes
    grid: Tensor  # (rows, columns), into `features`

    @classmethod
    def on(cls, canvas: Canvas, backbone: Backbone) -> Self:
        features, grid = backbone.patches(torch.tensor(canvas.rgb).permute(2, 0, 1))
        return cls(_to_bytes(features, dim=0), grid.int())


class Texts(NamedTuple):
    """N instructions, padded."""

    words: Tensor  # (N, tokens, D) bytes: the VLM's embeddings
    present: Tensor  # (N, tokens)
    characters: Tensor  # (N, characters); 0 pads
    owners: Tensor  # (N, characters): the token that each is part of

    @classmethod
    def of(cls, instructions: Sequence[str], backbone: Backbone) -> Self:
        rows = []
        for instruction in map(tidy, instructions):
            tokens = backbone.tokenizer(instruction, return_offsets_mapping=True, split_special_tokens=True)
            ends = torch.tensor([end for _, end in tokens.offset_mapping])
            codes = character_codes(instruction)
            rows.append(
                (
                    _to_bytes(backbone.words(torch.tensor(tokens.input_ids)), dim=1),
                    torch.ones(len(ends), dtype=torch.bool),
                    torch.tensor(codes),
                    torch.searchsorted(ends, torch.arange(len(codes)), right=True).clamp(max=len(ends) - 1),
                )
            )
        return cls(*(pad_sequence(list(part), True).to(backbone.device) for part in zip(*rows, strict=True)))

    @classmethod
    def join(cls, several: Sequence[Self]) -> Self:
        return cls(*map(join_padded, zip(*several, strict=True)))


class Icons(NamedTuple):
    boxes: Tensor  # (icons, 4)

    @classmethod
    def on(cls, canvas: Canvas, wanted: bool, device: torch.device) -> Self:
        """Only a lone click may mean an icon, so for other gestures there are none."""
        return cls((torch.from_numpy(find_icons(canvas.grey)) if wanted else torch.zeros(0, 4)).to(device))

    def likelihoods(self, canvas: Canvas, name: str, backbone: Backbone) -> Tensor:
        """The log-probability of the name for each. The VLM gets them one by one, and enlarged."""
        pictures = np.stack([draw_icon(canvas.grey, box, ICON_SIDE) for box in self.boxes.cpu().numpy()])
        return backbone.likelihoods(torch.from_numpy(pictures), name)


def tidy(instruction: str) -> str:
    """With single spaces, and without the line end that SmolVLA's pipeline adds."""
    return " ".join(instruction.split()) or " "


def join_padded(parts: Sequence[Tensor]) -> Tensor:
    """Joins (n, length, …) tensors along n, with zeros after the shorter."""
    longest = max(part.shape[1] for part in parts)
    return torch.cat([F.pad(part, (0, 0) * (part.ndim - 2) + (0, longest - part.shape[1])) for part in parts])


def _to_bytes(features: Tensor, dim: int) -> Tensor:
    deviation, mean = torch.std_mean(features.float(), dim, correction=0, keepdim=True)
    return ((features - mean) * (LEVELS / (deviation + 1e-4))).round().clamp(-127, 127).to(torch.int8)
