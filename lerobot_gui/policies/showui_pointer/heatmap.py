"""HeatMap maps over a screen's patches. Each patch also votes for a point near it, finer than the grid."""

import math
from typing import NamedTuple

import torch
from torch import Tensor

from lerobot_gui.policies.showui_pointer.backbone import PATCH

REACH = 24.0  # px from a patch's centre to the farthest point that it can vote for
KNOTS = 33
"""A prior over one axis has this many, dense near its origin and sparse far from it."""
AGREEMENT = 4.0  # px within which two votes support each other


class FeatureMap(NamedTuple):
    """A screen's patches, as the aiming networks describe them."""

    features: Tensor  # (rows · columns, C)
    rows: int
    columns: int

    @property
    def size(self) -> Tensor:
        return self.features.new_tensor([self.columns, self.rows]) * PATCH

    def centres(self, cells: Tensor) -> Tensor:
        return (torch.stack([cells % self.columns, cells // self.columns], dim=-1) + 0.5) * PATCH

    def cell(self, points: Tensor) -> tuple[Tensor, Tensor]:
        """The column and the row under each point."""
        x, y = (points / PATCH).long().unbind(-1)
        return x.clamp(0, self.columns - 1), y.clamp(0, self.rows - 1)

    def at(self, points: Tensor) -> Tensor:
        column, row = self.cell(points)
        return self.features[row * self.columns + column]

    def heat(self, queries: Tensor, priors: Tensor, origins: Tensor) -> Tensor:
        """Logits, (N, maps, cells): how well a patch answers a query, and a prior along each axis.

        `queries` is (N, maps, C), `priors` (N, maps, origins, 2, KNOTS) and `origins` (N, origins, 2).
        """
        along = []
        for axis, length in enumerate((self.columns, self.rows)):
            places = (torch.arange(length, device=queries.device) + 0.5) * PATCH
            distance = ((places - origins[..., axis, None]) / 12).asinh()
            knot = (distance * (KNOTS - 1) / 12 + KNOTS // 2).clamp(0, KNOTS - 1)
            blend = (1 - (knot[..., None] - torch.arange(KNOTS, device=knot.device)).abs()).clamp(min=0)
            along.append(torch.einsum("nmok,nolk->nml", priors[..., axis, :], blend))
        answers = (queries @ self.features.T).unflatten(-1, (self.rows, self.columns))
        return (answers + along[0][..., None, :] + along[1][..., None]).flatten(-2)

    def votes(self, cells: Tensor, voters: Tensor) -> Tensor:
        """(N, n) cells and (N, 2, C) to the points that they vote for, (N, n, 2)."""
        return self.centres(cells) + REACH * (self.features[cells] @ voters.mT).tanh()

    def around(self, points: Tensor, axes: tuple[int, ...]) -> tuple[Tensor, Tensor]:
        """The cells whose votes can reach each point along those axes, and which are on the screen."""
        near = torch.arange(-1, 2, device=points.device)
        x, y = (
            cell[:, None] + near if axis in axes else torch.arange(length, device=near.device)[None]
            for axis, (cell, length) in enumerate(
                zip(self.cell(points), (self.columns, self.rows), strict=True)
            )
        )
        inside = ((x >= 0) & (x < self.columns))[:, None] & ((y >= 0) & (y < self.rows))[..., None]
        return ((y[..., None] * self.columns + x[:, None]) * inside).flatten(1), inside.flatten(1)


class HeatMap(NamedTuple):
    """N distributions of a point. With one axis, only that coordinate counts."""

    field: FeatureMap
    logits: Tensor  # (N, cells)
    voters: Tensor  # (N, 2, C)
    axes: tuple[int, ...]

    def nll(self, points: Tensor) -> Tensor:
        """The negative log-likelihood of (N, 2) points."""
        cells, inside = self.field.around(points, self.axes)
        miss = (self.field.votes(cells, self.voters) - points[:, None])[..., self.axes].abs().sum(-1)
        sharp, wide = (-miss / spread - len(self.axes) * math.log(2 * spread) for spread in (1.5, 8.0))
        near = self.logits.gather(1, cells).masked_fill(~inside, -1e4) + torch.logaddexp(sharp, wide)
        return self.logits.logsumexp(1) - near.logsumexp(1)

    @torch.no_grad()
    def mode(self) -> Tensor:
        """The best supported vote, averaged with those that agree with it: (N, 2)."""
        logits, cells = self.logits.topk(min(48, self.logits.shape[1]))
        votes = self.field.votes(cells, self.voters)
        apart = (votes[:, :, None] - votes[:, None])[..., self.axes].abs().sum(-1)
        support = (-apart / AGREEMENT).exp() * logits.softmax(1)[:, None]
        best = support[torch.arange(len(votes)), support.sum(-1).argmax(1)]
        return (best[..., None] * votes).sum(1) / best.sum(1, keepdim=True)
