"""The trajectory decoder: the action expert, over the instruction's letters and the path since the press.

The expert works in a frame of its own for each step. Its origin is the pointer, its x axis runs from the
press to the release, and its unit shrinks as the release comes near. So a drag of any length ends on it.
"""

from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from lerobot.policies.common.flow_matching import euler_integrate
from torch import Tensor, nn
from transformers import LlamaConfig, LlamaModel

from lerobot_gui.core.action import STILL
from lerobot_gui.policies.common.config import GuiPolicyConfig
from lerobot_gui.policies.common.expert import ActionExpert, CoordinateLinear, KVCache
from lerobot_gui.policies.common.flow_matching import compute_losses
from lerobot_gui.policies.common.padding import fill, pick, repeat_to

WIDTH = 128
CHARACTERS = 256
UNIT = 32.0  # px, where there is no release to go to
MIN_UNIT = 12.0
RECENT = 4  # moves that a step is given outright
MAX_COUNT = 64  # strokes, steps of a stroke, and letters, that are told apart
FREQUENCIES = 8
HEADS = 4
MIN_TIME = 0.1
WHOLE_CHUNKS = 16
"""Every step trains the first action of its chunk, and one step in this many the whole chunk."""


class Kind(IntEnum):
    CLICK = 0
    DRAG = 1
    DRAWING = 2
    NOTHING = 3
    """The instruction cannot be carried out, so nothing is pressed."""


def transformer_layer(kind: type[nn.Module] = nn.TransformerEncoderLayer) -> nn.Module:
    return kind(WIDTH, 4, 2 * WIDTH, dropout=0.0, batch_first=True, norm_first=True)


def character_codes(text: str) -> list[int]:
    return [code if code < CHARACTERS else 128 + code % 128 for code in map(ord, text)]


class Frames(NamedTuple):
    """The expert's frame at each of some steps."""

    origin: Tensor  # (..., 2)
    heading: Tensor  # (..., 2), of length 1
    unit: Tensor  # (..., 1)

    def to_units(self, steps: Tensor) -> Tensor:
        """(..., T, 3) in canvas px to the frame."""
        origin, heading, unit = (part[..., None, :] for part in self)
        moves = rotate(steps[..., :2] - origin, heading * heading.new_tensor([1, -1]))
        return torch.cat([moves / unit, steps[..., 2:]], dim=-1)

    def to_pixels(self, steps: Tensor) -> Tensor:
        origin, heading, unit = (part[..., None, :] for part in self)
        return torch.cat([origin + rotate(steps[..., :2] * unit, heading), steps[..., 2:]], dim=-1)


def rotate(vectors: Tensor, heading: Tensor) -> Tensor:
    (x, y), (cos, sin) = vectors.unbind(-1), heading.unbind(-1)
    return torch.stack([x * cos - y * sin, x * sin + y * cos], dim=-1)


def frames_of(kind: Tensor, press: Tensor, release: Tensor, states: Tensor) -> Frames:
    """For (N, T, 3) states."""
    drags = (kind == Kind.DRAG)[:, None, None]
    chord = (release - press)[:, None]
    heading = torch.where(drags & (chord.norm(dim=-1, keepdim=True) > 1), chord, chord.new_tensor([1, 0]))
    left = (release[:, None] - states[..., :2]).norm(dim=-1, keepdim=True)
    unit = torch.where(drags, MIN_UNIT + left / 5, UNIT)
    return Frames(states[..., :2], F.normalize(heading, dim=-1).expand(-1, states.shape[1], -1), unit)


class TrajectoryDecoder(nn.Module):
    def __init__(self, config: GuiPolicyConfig) -> None:
        super().__init__()
        self.config = config
        self.characters = nn.Embedding(CHARACTERS, WIDTH, padding_idx=0)
        self.neighbours = nn.Conv1d(WIDTH, WIDTH, 5, padding=2)
        self.tokens = nn.Linear(WIDTH, WIDTH)
        self.counts_as_letter = nn.Linear(WIDTH, 1)
        self.place = nn.Linear(2 * FREQUENCIES, WIDTH)
        self.letter_layer = transformer_layer()

        self.steps = CoordinateLinear(3 * RECENT + 7 + 2 * FREQUENCIES, WIDTH)
        self.tallies = nn.Embedding(2 * MAX_COUNT + len(Kind), WIDTH)
        self.layers = nn.ModuleList(transformer_layer(nn.TransformerDecoderLayer) for _ in range(3))
        self.norm = nn.LayerNorm(WIDTH)
        nn.init.normal_(self.tallies.weight, std=0.2)

        sizes = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_attention_heads": HEADS}
        self.lm_expert = LlamaModel(
            LlamaConfig(num_hidden_layers=2, initializer_range=0.06, vocab_size=4, **sizes)
        )
        del self.lm_expert.embed_tokens
        for number, layer in enumerate(self.lm_expert.layers):
            if not self.expert.has_self_attention(number):
                del layer.self_attn.k_proj, layer.self_attn.v_proj
        self.memory = nn.Linear(WIDTH, 2 * 2 * WIDTH)
        self.action_in_proj = CoordinateLinear(3, WIDTH)
        self.action_out_proj = CoordinateLinear(WIDTH, 3)
        self.action_time_mlp_in = nn.Linear(2 * WIDTH, WIDTH)
        self.action_time_mlp_out = nn.Linear(WIDTH, WIDTH)

    @property
    def expert(self) -> ActionExpert:
        return ActionExpert(self.config, self.lm_expert, self, self.config.self_attn_every_n_layers)

    def velocity(self, cache: KVCache, x_t: Tensor, time: Tensor) -> Tensor:
        # The expert gives the chunk itself, so it need not learn to cancel the noise to a pixel's width.
        chunk = self.expert(cache, self.expert.embed_suffix(x_t, time))
        return (x_t - chunk) / time.clamp(min=MIN_TIME)[:, None, None]

    def sample_actions(self, context: Tensor, noise: Tensor) -> Tensor:
        """Follows the flow from `noise`, (B, T, 3), to a chunk in the frame of each (B, WIDTH) `context`."""
        return euler_integrate(partial(self.velocity, self.prefill(context)), noise, self.config.num_steps)

    def prefill(self, context: Tensor) -> KVCache:
        """From (B, WIDTH), one step's `context` for each chunk."""
        keys, values = self.memory(context).view(len(context), 2, -1, HEADS, 1, WIDTH // HEADS).unbind(1)
        return KVCache(
            list(keys.unbind(1)), list(values.unbind(1)), torch.ones_like(context[:, :1], dtype=torch.bool)
        )

    def letters(self, characters: Tensor, owners: Tensor, tokens: Tensor) -> Tensor:
        """(N, characters, WIDTH), each with its place among those that are to be written."""
        present = characters > 0
        hidden = self.characters(characters)
        owners = tokens.gather(1, owners[..., None].expand(-1, -1, WIDTH))
        place = (self.counts_as_letter(owners).float().sigmoid() * present[..., None]).cumsum(1)
        hidden = (
            hidden
            + F.gelu(self.neighbours(hidden.mT).mT)
            + self.tokens(owners)
            + self.place(_fourier_features(place / 48))
        )
        return self.letter_layer(hidden, src_key_padding_mask=~present)

    def context(
        self, letters: Tensor, present: Tensor, kind: Tensor, press: Tensor, release: Tensor, states: Tensor
    ) -> tuple[Tensor, Frames]:
        """What the expert knows at each of (N, T, 3) states, from that state and those before it."""
        frames, count = frames_of(kind, press, release, states), states.shape[1]
        at = torch.arange(count, device=states.device)
        recent = frames.to_units(
            states[:, (at[:, None] - torch.arange(RECENT + 1, device=at.device)).clamp(min=0)]
        )
        moves = torch.cat([-recent[..., :2].diff(dim=2), 2 * recent[:, :, :-1, 2:] - 1], dim=-1).flatten(2)
        drags = (kind == Kind.DRAG)[:, None, None]
        anchors = F.pad(torch.stack([press, release], dim=1), (0, 1))[:, None]
        behind, ahead = frames.to_units(anchors.expand(-1, count, -1, -1))[..., :2].unbind(2)
        come, chord = -behind * frames.unit / UNIT, (release - press).norm(dim=-1)[:, None, None] / UNIT
        sizes = [
            (frames.unit / UNIT).log(),
            (chord * drags).log1p().expand(-1, count, -1),
            2 * come[..., :1] / (chord + 1) * drags,
        ]
        inputs = [
            (moves / 2).asinh() * 2,
            ahead * drags / 2,
            come[..., :1] / 16,
            come[..., 1:].asinh(),
            *sizes,
        ]
        hidden = self.steps(torch.cat([*inputs, _fourier_features(come[..., :1] / 32) * ~drags], dim=-1))

        down = states[..., 2] > 0.5
        changed = F.pad(down[:, 1:] != down[:, :-1], (1, 0))
        strokes = (changed & down).cumsum(1).clamp(max=MAX_COUNT - 1)
        since = (at - (at * changed).cummax(1).values).clamp(max=MAX_COUNT - 1)
        tallies = torch.stack(
            [strokes, MAX_COUNT + since, 2 * MAX_COUNT + kind[:, None].expand_as(since)], dim=-1
        )
        hidden = hidden + self.tallies(tallies).sum(2)
        future = nn.Transformer.generate_square_subsequent_mask(count, device=hidden.device)
        for layer in self.layers:
            hidden = layer(hidden, letters, future, memory_key_padding_mask=~present, tgt_is_causal=True)
        return self.norm(hidden), frames

    def compute_losses(
        self, characters: Tensor, owners: Tensor, tokens: Tensor, paths: Any
    ) -> tuple[Tensor, Tensor]:
        """Equations 6 and 7. `paths` has `kind`, `length`, `press`, `release`, `states` and `actions`."""
        config = self.config
        longest, letters = int(paths.length.max()), int((characters > 0).sum(1).max())
        characters, owners = (fill(part[:, :letters], 16, dim=1) for part in (characters, owners))
        states, drags = fill(paths.states[:, :longest], 8, dim=1), (paths.kind == Kind.DRAG)[:, None, None]
        if self.training:
            # The decoder will meet its own errors, so it learns to come back from some.
            stride = states[..., :2].diff(dim=1, prepend=states[:, :1, :2]).norm(dim=-1, keepdim=True)
            spread = config.state_noise_std * (UNIT + 3 * stride * drags) * 2 * torch.rand_like(stride[:, :1])
            noise = spread * torch.randn_like(states[..., :2])
            states = states + F.pad(noise[:, 1:], (0, 1, 1, 0))
        context, frames = self.context(
            self.letters(characters, owners, tokens),
            characters > 0,
            paths.kind,
            paths.press,
            paths.release,
            states,
        )
        steps = (torch.arange(longest, device=states.device) < paths.length[:, None]).nonzero()
        steps = repeat_to(steps[torch.randperm(len(steps))], 8 * WHOLE_CHUNKS)
        some = steps[::WHOLE_CHUNKS]
        flow = direction = states.new_zeros(())
        for (row, at), length, weight in ((steps.T, 1, 1.0), (some.T, config.chunk_size, 0.1)):
            ahead = at[:, None] + torch.arange(length, device=at.device)
            frame = pick(frames, (row, at))
            terms = compute_losses(
                config,
                partial(self.velocity, self.prefill(context[row, at])),
                frame.to_units(states[row, at][:, None])[:, 0],
                frame.to_units(paths.actions[row[:, None], ahead.clamp(max=longest - 1)]),
                ahead < paths.length[row, None],
                pooled=True,
                still=STILL / UNIT,
                min_time=MIN_TIME,
            )
            flow, direction = flow + weight * terms[0].mean(), direction + weight * terms[1].mean()
        return flow, direction


def _fourier_features(values: Tensor) -> Tensor:
    """(..., 1) to (..., 2 · FREQUENCIES)."""
    angles = values * 2.0 ** torch.arange(FREQUENCIES, device=values.device)
    return torch.cat([angles.sin(), angles.cos()], dim=-1)
