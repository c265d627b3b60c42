"""Reads the instruction, and finds the things that it names among a screen's labels and icons.

An instruction has two names: that of the thing to press, and that of the place to release. Which words they
are is learned, like the look of each letter, from where the demonstrations press and release.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lerobot_gui.policies.common.padding import fill
from lerobot_gui.policies.common.trajectory_decoder import CHARACTERS, WIDTH, transformer_layer
from lerobot_gui.policies.showui_pointer.marks import COLUMN
from lerobot_gui.policies.showui_pointer.senses import LEVELS, Labels, Texts

PLACES = 64  # tokens that have a position of their own
NAMES = 2
STUBBY = 1.5
"""A label is wider than this many times its height. Otherwise a handle would pass for the word "rotate"."""


class Instructions(NamedTuple):
    tokens: Tensor  # (N, tokens, WIDTH)
    summary: Tensor  # (N, WIDTH)
    shares: Tensor  # (N, NAMES, tokens): how far each token is part of each name
    spellings: Tensor  # (N, NAMES, WIDTH): the sum of each name's letters


class InstructionReader(nn.Module):
    def __init__(self, word_width: int) -> None:
        super().__init__()
        self.words = nn.Linear(word_width, WIDTH)
        self.places = nn.Parameter(0.1 * torch.randn(PLACES, WIDTH))
        self.neighbours = nn.Conv1d(WIDTH, WIDTH, 5, padding=2)
        self.start = nn.Parameter(torch.randn(1, 1, WIDTH))
        self.layers = nn.ModuleList(transformer_layer() for _ in range(2))
        self.norm = nn.LayerNorm(WIDTH)
        self.shares = nn.Linear(WIDTH, NAMES)
        self.letters = nn.Embedding(CHARACTERS, 3 * WIDTH, padding_idx=0)

    def forward(self, texts: Texts) -> Instructions:
        present = texts.present[..., None]
        words = texts.words.float() / LEVELS
        if self.training:  # so that a name is told by its place, not learned by heart
            words = words + torch.randn_like(words[0]) * torch.rand_like(words[:, :1, :1])
        hidden = self.words(words) * present
        places = torch.arange(hidden.shape[1], device=hidden.device).clamp(max=PLACES - 1)
        hidden = hidden + F.gelu(self.neighbours(hidden.mT).mT) + self.places[places]
        hidden = torch.cat([self.start.expand(len(hidden), -1, -1), hidden], dim=1)
        for layer in self.layers:
            hidden = layer(hidden, src_key_padding_mask=F.pad(~texts.present, (1, 0)))
        with torch.autocast(hidden.device.type, enabled=False):
            hidden = self.norm(hidden.float())
            shares = (self.shares(hidden[:, 1:]).sigmoid() * present).mT
            codes = texts.characters
            small = torch.where((codes >= ord("A")) & (codes <= ord("Z")), codes + ord("a") - ord("A"), codes)
            alone, first, second = self.letters(small).split(WIDTH, dim=-1)
            spelt = alone + 0.3 * first * F.pad(second[:, 1:], (0, 0, 0, 1))  # pairs tell 12 from 21
            spellings = shares.gather(2, texts.owners[:, None].expand(-1, NAMES, -1)) @ spelt / 4
        return Instructions(hidden[:, 1:], hidden[:, 0], shares, spellings)


class Spelled(NamedTuple):
    """A screen's labels: each line, and each pair of lines that could be one label, split or wrapped."""

    boxes: Tensor  # (labels, 4): the centre, the width and the height
    spellings: Tensor  # (labels, WIDTH)

    def likeness(self, names: Tensor) -> Tensor:
        """(..., WIDTH) to (..., labels): 1 for the same letters, and less the more they differ."""
        mine, theirs = (each.norm(dim=-1).clamp(min=1e-3) for each in (self.spellings, names))
        cosine = names @ self.spellings.T / (theirs[..., None] * mine)
        is_text = self.boxes[:, 2] > STUBBY * self.boxes[:, 3]
        return (cosine - 0.1 * (theirs.log()[..., None] - mine.log()).abs()) * is_text


class Speller(nn.Module):
    """Sums the letters that it sees on each line. It sees three at a time, so it cannot memorise words."""

    def __init__(self) -> None:
        super().__init__()

        def stage(*args: int | tuple[int, int]) -> nn.Sequential:
            convolution = nn.Conv2d(*args)  # type: ignore[arg-type]
            return nn.Sequential(convolution, nn.BatchNorm2d(convolution.out_channels), nn.ReLU())

        self.gain = nn.Parameter(torch.tensor(-0.4))
        halve = nn.MaxPool2d((1, math.isqrt(COLUMN)))
        self.layers = nn.Sequential(
            *(stage(1, 24, (6, 5), (2, 1), 2), halve, stage(24, 48, 3, (2, 1), 1), halve),
            *(stage(48, WIDTH, (4, 3), 1, (0, 1)), stage(WIDTH, WIDTH, (1, 3), 1, (0, 1))),
            nn.Conv2d(WIDTH, WIDTH, 1),
        )

    def forward(self, screens: Sequence[Labels]) -> list[Spelled]:
        ribbon = torch.cat([labels.ribbon for labels in screens], dim=1)
        length = ribbon.shape[1]
        ribbon = fill(ribbon, 1024, dim=1).float()[None, None] / 50
        if self.training:
            down, across = (int(torch.randint(-1, 2, ())) for _ in range(2))
            ribbon = ribbon.roll((down, across), (2, 3)) * (0.7 + 0.5 * torch.rand(()))
        # Strides alone make a one-channel image channels-last, which is the faster on a CPU.
        columns = self.layers(ribbon.to(memory_format=torch.channels_last))[
            0, :, 0, : length // COLUMN
        ].T.float()
        parts = (columns * (4 * self.gain).exp()).split([len(labels.owners) for labels in screens])
        return [
            _with_pairs(
                labels.boxes, part.new_zeros(len(labels.boxes), WIDTH).index_add(0, labels.owners, part)
            )
            for labels, part in zip(screens, parts, strict=True)
        ]


def _with_pairs(boxes: Tensor, spellings: Tensor) -> Spelled:
    centres, sizes, body = boxes[:, :2], boxes[:, 2:], boxes[:, 3:]
    across, down = (centres - centres[:, None]).unbind(-1)
    gap = across - (sizes[:, 0] + sizes[:, :1]) / 2
    beside = (across > 0) & (down.abs() < 0.6 * body) & (gap < 2 * body)
    below = (down > body) & (down < 3 * body) & (across.abs() < 1.5 * body)
    pairs = (beside | below).nonzero()
    low, high = (centres - sizes / 2)[pairs].amin(1), (centres + sizes / 2)[pairs].amax(1)
    joined = torch.cat([(low + high) / 2, high - low], dim=1)
    return Spelled(torch.cat([boxes, joined]), torch.cat([spellings, spellings[pairs].sum(1)]))
