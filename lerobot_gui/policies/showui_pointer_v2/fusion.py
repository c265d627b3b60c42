"""The transformer that joins instructions with a screen's elements.

B instructions of up to T units share one screen of N elements. Geometry and matches bias the attention.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from lerobot_gui.policies.common.trajectory_decoder import WIDTH
from lerobot_gui.policies.showui_pointer_v2.anchors import Slots
from lerobot_gui.policies.showui_pointer_v2.boxes import Floats
from lerobot_gui.policies.showui_pointer_v2.elements import CROP
from lerobot_gui.policies.showui_pointer_v2.layout import (
    FEATURES,
    NEIGHBOURS,
    PAIR_FEATURES,
    POINT_FEATURES,
    Layout,
    signed_log,
)
from lerobot_gui.policies.showui_pointer_v2.matching import CHANNELS, Matcher
from lerobot_gui.policies.showui_pointer_v2.text_encoder import Encoded

HEADS = 4
MESSAGE = 24
"""The width of what an element tells its neighbours, its phrase, its parent and its children."""
BIAS_GAIN = 6.0
"""Relations are to decide the attention from early in training."""
POINTS = 2
"""That a screen is seen from: the last gesture's press and release, or the press and the pointer."""
MEANINGS = 2  # channels: of an element's text, and of its picture


class Fused(NamedTuple):
    layout: Layout
    units: Tensor
    """(B, 1 + T, WIDTH). The first is of the whole instruction."""
    elements: Tensor  # (B, N, WIDTH)
    spans: Floats  # (B, N, 2)
    slots: Slots
    slot_states: Tensor  # (B, K, WIDTH)
    present: Tensor  # (B, 1 + T): false for padding
    referents: Tensor
    """(B, pointers, 1 + T, N): the log probability that a unit refers to an element, if it refers to any."""
    referring: Tensor
    """(B, pointers, 1 + T): the logits that it does."""


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.SiLU(), nn.Linear(hidden, outputs))


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(2))
        self.qkv, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.mlp = mlp(WIDTH, 2 * WIDTH, WIDTH)

    def forward(self, hidden: Tensor, bias: Tensor) -> Tensor:
        queries, keys, values = (
            self.qkv(self.norms[0](hidden)).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        )
        weights = (queries * queries.shape[-1] ** -0.5 @ keys.mT).add_(bias).softmax(-1)
        hidden = hidden + self.out((weights @ values).transpose(1, 2).flatten(2))
        return hidden + self.mlp(self.norms[1](hidden))


class Messages(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.send = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, MESSAGE))
        self.receive = mlp((NEIGHBOURS + 4) * MESSAGE, WIDTH, WIDTH)

    def forward(self, elements: Tensor, layout: Layout) -> Tensor:
        sent, count = self.send(elements), elements.shape[1]
        links = torch.as_tensor(np.c_[np.arange(count), layout.parent, layout.neighbours], device=sent.device)
        groups = np.stack(
            [layout.elements.phrase[:, None] == layout.elements.phrase, np.eye(count)[layout.parent].T]
        )
        means = torch.as_tensor(groups / groups.sum(2, keepdims=True).clip(min=1) ** 0.7).to(sent)
        padded = F.pad(sent, (0, 0, 0, 1)).index_select(1, links.flatten() % (count + 1))
        heard = [padded.view(len(sent), count, -1), *(each @ sent for each in means)]
        return elements + self.receive(torch.cat(heard, dim=-1))


class Pointer(nn.Module):
    """Each unit points at the element that its phrase refers to, and the two learn of each other."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.queries, self.keys = nn.Linear(WIDTH, WIDTH // 2 + 1), nn.Linear(WIDTH, WIDTH // 2)
        self.match = nn.Linear(CHANNELS + MEANINGS, 1, bias=False)
        self.to_units, self.to_elements = nn.Linear(WIDTH + 2, WIDTH), nn.Linear(WIDTH, WIDTH, bias=False)

    def forward(self, hidden: Tensor, matches: Tensor, present: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The new `hidden`, and one pointer's `referents` and `referring`."""
        units, elements = self.norm(hidden).split([present.shape[1], matches.shape[1]], dim=1)
        queries = self.queries(units)
        logits = (queries[..., 1:] @ self.keys(elements).mT).float() / 4 + BIAS_GAIN * self.match(matches)[
            ..., 0
        ].mT
        referents, referring = logits.log_softmax(-1), queries[..., 0].float()
        weights = referents.exp() * (referring.sigmoid() * present)[..., None]
        sureness = [2 * weights.amax(-1, keepdim=True), logits.amax(-1, keepdim=True).tanh()]
        heard = self.to_units(torch.cat([weights @ elements, *sureness], dim=-1))
        told = (weights / (weights.sum(1, keepdim=True) + 0.5)).mT @ self.to_elements(units)
        return hidden + torch.cat([heard, 2 * told], dim=1), referents, referring


class ElementEncoder(nn.Module):
    """What each element is by itself: its geometry, the meaning of its text, and its picture."""

    def __init__(self, meaning_width: int) -> None:
        super().__init__()
        self.features = mlp(FEATURES + POINTS * POINT_FEATURES, WIDTH, WIDTH)
        self.text = nn.Linear(meaning_width, WIDTH, bias=False)
        self.cnn = nn.Sequential(
            nn.Conv2d(4, 32, 4, 2, 1),
            nn.SiLU(),
            nn.Conv2d(32, 64, 3, 2, 1),
            nn.SiLU(),
            nn.Conv2d(64, 96, 3, 2, 1),
            nn.SiLU(),
            nn.Flatten(),
            nn.Linear(96 * (CROP // 8) ** 2, WIDTH),
            nn.LayerNorm(WIDTH),
        )
        self.picture = nn.Linear(WIDTH, WIDTH, bias=False)
        self.picture_meaning = nn.Linear(WIDTH, meaning_width, bias=False)

    def forward(self, layout: Layout, meanings: Tensor, points: Floats) -> tuple[Tensor, Tensor]:
        """(N, WIDTH), and (N, MEANINGS, meaning width)."""
        crops, device = layout.elements.crops, meanings.device
        features = np.concatenate([layout.features(), *layout.seen_from(points)], axis=1)
        pictures = meanings.new_zeros(len(crops), WIDTH)
        if small := [at for at, crop in enumerate(crops) if crop is not None]:
            seen = self.see(torch.as_tensor(np.stack(crops[small].tolist()), device=device))
            pictures = pictures.index_copy(0, torch.tensor(small, device=device), seen.to(pictures))
        known = F.dropout1d(meanings[None], 0.2, self.training)[0]  # so that no name is learned by heart
        states = self.features(torch.as_tensor(features, device=device)) + self.text(3 * known)
        return states + self.picture(pictures) / 4, torch.stack([meanings, self.depicted(pictures)], dim=1)

    def depicted(self, pictures: Tensor) -> Tensor:
        """What each of `see` shows, as the text encoder's embeddings would say it."""
        return F.normalize(self.picture_meaning(pictures).float(), dim=1)

    def see(self, crops: Tensor) -> Tensor:
        """(n, CROP, CROP, 3) bytes to (n, WIDTH). Ink is what differs from the rim, on any theme."""
        pixels = crops.permute(0, 3, 1, 2) / 255
        difference = pixels - pixels[:, :, [0, -1]].flatten(2).median(2).values[..., None, None]
        ink = difference.abs().amax(1, keepdim=True)
        ink = ink / ink.amax((2, 3), keepdim=True).clamp(min=0.05)
        return self.cnn(torch.cat([3 * ink, difference], dim=1))


class Fusion(nn.Module):
    def __init__(self, screen_layers: int, layers: int) -> None:
        super().__init__()
        self.pointers = nn.ModuleList(Pointer() for _ in range(layers // 2))
        self.screen_messages, self.messages = Messages(), Messages()
        self.screen_layers = nn.ModuleList(Layer() for _ in range(screen_layers))
        self.layers = nn.ModuleList(Layer() for _ in range(layers))
        # Layers take two sets of heads in turn.
        self.geometry = mlp(PAIR_FEATURES, 24, 2 * HEADS)
        self.match_bias = nn.Linear(CHANNELS + MEANINGS, 2 * HEADS, bias=False)
        self.unit_features = nn.Linear(CHANNELS + MEANINGS + 4, WIDTH)
        self.match_features = nn.Linear(CHANNELS + MEANINGS, WIDTH)
        self.match_values = nn.Linear(WIDTH, MESSAGE)
        self.match_out = nn.Linear((CHANNELS + MEANINGS) * MESSAGE, WIDTH, bias=False)
        self.norm = nn.LayerNorm(WIDTH)

    def forward(
        self, layout: Layout, elements: Tensor, meanings: Tensor, texts: Sequence[Encoded], units: Tensor
    ) -> Fused:
        """`elements` and `meanings` are the element encoder's, and `units` is (B, 1 + T, WIDTH)."""
        device, (rows, length, _) = units.device, units.shape
        pairs = BIAS_GAIN * self.geometry(torch.as_tensor(layout.pair_features, device=device)).permute(
            2, 0, 1
        )
        elements = self.screen_messages(elements[None], layout)
        for number, layer in enumerate(self.screen_layers):
            elements = layer(elements, pairs.chunk(2)[number % 2])

        matches, spans = _match(layout, meanings, texts, length)
        units = units + self.unit_features(
            torch.cat([matches.detach().amax(1), _numerals(texts, length).to(device)], -1)
        )
        weights = matches / matches.detach().abs().sum(2, keepdim=True).clamp(min=1)
        matched = (weights.mT.flatten(1, 2) @ self.match_values(units)).view(rows, elements.shape[1], -1)
        elements = elements + 2 * self.match_features(matches.amax(2)) + 4 * self.match_out(matched)
        hidden = torch.cat([units, self.messages(elements, layout)], dim=1)

        padding = torch.arange(hidden.shape[1], device=device)
        padding = (padding < length) & (
            padding > torch.tensor([[len(each.meanings)] for each in texts], device=device)
        )
        across = BIAS_GAIN * self.match_bias(matches).permute(0, 3, 1, 2) + 1
        biases = [
            torch.cat(
                [
                    F.pad(own.mT, (length, 0), value=1),
                    torch.cat([own, among.expand(rows, -1, -1, -1)], dim=3),
                ],
                dim=2,
            ).add_(-1e4 * padding[:, None, None])
            for own, among in zip(across.chunk(2, dim=1), pairs.chunk(2), strict=True)
        ]
        present, pointed = ~padding[:, :length], []
        for number, layer in enumerate(self.layers):
            hidden = layer(hidden, biases[number % 2])
            if number % 2:
                hidden, *found = self.pointers[number // 2](hidden, matches, present)
                pointed.append(found)
        units, elements = self.norm(hidden).split([length, elements.shape[1]], dim=1)
        referents, referring = (torch.stack(each, dim=1) for each in zip(*pointed, strict=True))
        return Fused(layout, units, elements, spans, *_slots(texts, units), present, referents, referring)


def _match(layout: Layout, meanings: Tensor, texts: Sequence[Encoded], length: int) -> tuple[Tensor, Floats]:
    """(B, N, 1 + T, CHANNELS + MEANINGS), and the spans."""
    matcher, count = Matcher(layout), len(layout.boxes)
    exact = np.zeros((len(texts), count, length, CHANNELS), np.float32)
    spans = np.zeros((len(texts), count, 2), np.float32)
    for row, each in enumerate(texts):
        exact[row, :, 1 : 1 + len(each.meanings)], spans[row] = matcher(each.instruction)
    words = pad_sequence([each.meanings for each in texts], True)
    words = F.pad(words, (0, 0, 1, length - 1 - words.shape[1]))
    similar = F.softplus(torch.einsum("nmd,btd->bntm", meanings, words) - 0.3, beta=12)
    return torch.cat(
        [torch.as_tensor(exact).to(similar), 2 * similar * words.any(-1)[:, None, :, None]], -1
    ), spans


def _numerals(texts: Sequence[Encoded], length: int) -> Tensor:
    """(B, 1 + T, 4): whether a unit is a number, a time or a point, and how large it is."""
    found = np.zeros((len(texts), length, 4), np.float32)
    for row, (instruction, *_) in enumerate(texts):
        values, clocks = instruction.values, [each.is_clock for each in instruction.units]
        kinds = ~np.isnan(values), clocks, ~np.isnan(instruction.points[:, 0])
        found[row, 1 : 1 + len(values)] = np.column_stack([*kinds, np.nan_to_num(signed_log(values)) / 3])
    return torch.as_tensor(found)


def _slots(texts: Sequence[Encoded], units: Tensor) -> tuple[Slots, Tensor]:
    count = max(1, *(len(each.instruction.slots) for each in texts))
    values, places = np.full((len(texts), count, 4), np.nan, np.float32), np.zeros((len(texts), count), int)
    for row, (instruction, *_) in enumerate(texts):
        own = instruction.slots
        values[row, : len(own)] = np.c_[instruction.values, instruction.shares, instruction.points][own]
        places[row, : len(own)] = np.add(own, 1)
    index = torch.as_tensor(places, device=units.device)[..., None].expand(-1, -1, WIDTH)
    return Slots(values[..., 0], values[..., 1], values[..., 2:]), units.gather(1, index)
