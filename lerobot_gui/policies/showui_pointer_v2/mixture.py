"""The head that gives one coordinate, as a mixture of Laplace distributions over the candidates.

Training maximises the likelihood of where a demonstration went. No label says which candidate was meant.
"""

from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lerobot_gui.policies.common.trajectory_decoder import WIDTH
from lerobot_gui.policies.showui_pointer_v2.anchors import Candidates
from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, sizes
from lerobot_gui.policies.showui_pointer_v2.fusion import Fused, mlp
from lerobot_gui.policies.showui_pointer_v2.layout import POINT_FEATURES

LEAST_SPREAD = 0.5  # px
ABSENT = -1e4
FAR = 1e5  # px
CONTENDERS = 48
CONDITIONS = 3
"""Points that each choice is made in view of."""
DISTANCES = 8
"""Classes of a move's length to each side, which double from one to the next."""


class Choice(NamedTuple):
    value: Tensor  # (B,)
    spread: Tensor
    confidence: Tensor


class Mixture(NamedTuple):
    """(B, N, candidates of an element)."""

    log_weights: Tensor
    means: Tensor
    spreads: Tensor

    def log_densities(self, value: Tensor) -> Tensor:
        """Of (B,) values under each candidate."""
        return -(value[:, None, None] - self.means).abs() / self.spreads - self.spreads.log()

    @torch.no_grad()
    def mode(self, agreement: float) -> Choice:
        """The place that the most weight agrees on, within so many px or a candidate's own spread."""
        log_weights, best = self.log_weights.flatten(1).topk(min(CONTENDERS, self.log_weights[0].numel()))
        weights, means, spreads = log_weights.exp(), *(each.flatten(1).gather(1, best) for each in self[1:])
        apart = (means[:, :, None] - means[:, None]).abs()
        agrees = apart <= (2 * spreads[:, None]).clamp(min=agreement)
        # A sharp candidate gets the support of vague ones around it, and gives them none.
        chosen = (weights[:, None] * (-apart / (spreads + agreement / 4)[:, None]).exp()).sum(2).argmax(1)
        rows = torch.arange(len(chosen), device=chosen.device)
        near = weights / spreads * (apart[rows, chosen] <= spreads[rows, chosen, None] / 2)
        near = near / near.sum(1, keepdim=True)
        top = near.argmax(1)
        return Choice(means[rows, top], spreads[rows, top], (weights * agrees[rows, chosen]).sum(1))


class MixtureHead(nn.Module):
    def __init__(self, anchors: int, computed: int) -> None:
        super().__init__()
        self.element, self.geometry = nn.Linear(WIDTH, WIDTH), nn.Linear(CONDITIONS * POINT_FEATURES, WIDTH)
        self.query = mlp(WIDTH, WIDTH, 2 * WIDTH + anchors + computed)
        self.out = nn.Linear(WIDTH, 4 * (anchors + computed))
        self.slot = mlp(2 * WIDTH, WIDTH // 2, computed)
        self.moves = mlp(WIDTH, WIDTH // 2, 2 * DISTANCES + 1)
        self.sizes = anchors, computed
        nn.init.zeros_(self.out.weight[anchors + computed :])
        nn.init.zeros_(self.out.bias)

    def forward(
        self, fused: Fused, query: Tensor, related: Tensor, axis: int, candidates: Candidates, points: Floats
    ) -> Mixture:
        """`query` is (B, WIDTH), and `related` is added to the elements.

        `points` is (B, CONDITIONS, 2). The pointer moves from the last, unless that is NaN.
        """
        layout, device, (anchors, computed) = fused.layout, query.device, self.sizes
        seen = torch.as_tensor(
            np.concatenate(list(layout.seen_from(points.swapaxes(0, 1))), axis=-1), device=device
        )
        scale, shift, prior = self.query(query)[:, None].split([WIDTH, WIDTH, anchors + computed], dim=-1)
        hidden = F.silu(
            (self.element(fused.elements) + related + 2 * self.geometry(seen)) * (1 + scale) + shift
        )
        logits, near, along, spread = self.out(hidden).float().chunk(4, dim=-1)
        logits = 3 * logits + prior
        reach = torch.as_tensor(candidates.reach, device=device)
        lengths = torch.as_tensor(sizes(layout.boxes)[:, axis, None], device=device)
        offsets = (near / 4).tanh() * (reach[:, 0] * layout.unit) + (along / 2).tanh() * (
            reach[:, 1] * lengths
        )
        spreads = LEAST_SPREAD + layout.unit * (spread - 0.7).clamp(max=3.5).exp()

        slots = fused.slot_states
        by_slot = (
            2 * self.slot(torch.cat([slots, query[:, None].expand_as(slots)], dim=-1)).float()[:, None] - 1
        )

        def each_slot(part: Tensor, extra: Tensor | None = None) -> Tensor:
            own = part[:, :, None, anchors:].expand(-1, -1, slots.shape[1], -1)
            return torch.cat([part[..., :anchors], (own if extra is None else own + extra).flatten(2)], dim=2)

        bases = np.concatenate(
            [candidates.anchors, candidates.computed.reshape(*hidden.shape[:2], -1)], axis=2
        )
        absent = ~(abs(bases) < FAR)
        bases[absent] = 0
        logits = each_slot(logits, by_slot) + torch.as_tensor(np.float32(ABSENT) * absent, device=device)
        if not np.isnan(points[0, -1, axis]):  # so a direction is learned once for all kinds of candidate
            moves = (bases - points[:, -1, axis, None, None]).reshape(len(bases), -1)
            classes = np.sign(moves) * np.ceil(np.log2(abs(moves).clip(min=1)) - 0.5).clip(max=DISTANCES)
            index = torch.as_tensor(classes.astype(np.int64) + DISTANCES, device=device)
            logits = logits + 3 * self.moves(query).float().gather(1, index).view_as(logits)
        log_weights = logits.flatten(1).log_softmax(1).view_as(logits)
        return Mixture(
            log_weights, torch.as_tensor(bases, device=device) + each_slot(offsets), each_slot(spreads)
        )
