"""Which label or icon each of an instruction's names stands for, if any."""

from collections.abc import Callable
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lerobot_gui.policies.showui_pointer.heatmap import FeatureMap
from lerobot_gui.policies.showui_pointer.reading import NAMES, WIDTH, Instructions, Spelled
from lerobot_gui.policies.showui_pointer.samples import Paths
from lerobot_gui.policies.showui_pointer.senses import Icons

EVIDENCE = 3 * NAMES
LEAST_LIKENESS = 0.65
"""Training screens are full of text, so some label is always this like a name. Less counts as this."""
UNLIKELY = 3.5  # below the likeliest, as the log of the odds
PRIOR = 0.3
"""The weight of those odds beside the VLM's. They know where icons are meant, and nothing of which."""
MOST_ICONS = 16  # that are looked at
NO_BETTER = 5.5
"""The log of a spread, in px, that says no more of a coordinate than that it is on the screen."""


type Judge = Callable[[Icons], Tensor]
"""The log-probability of the first name for each of some icons, (icons,) or (N, icons)."""


class Naming(NamedTuple):
    """The candidates are a screen's labels, then its icons, and last "nothing is named"."""

    boxes: Tensor  # (candidates, 4); the last is the screen
    is_label: Tensor  # (candidates,)
    logits: Tensor  # (N, NAMES, candidates), normalised
    likeness: Tensor  # (N, NAMES, candidates)
    reach: Tensor  # (N, NAMES, candidates, 4): how far from it the pointer goes, and the log of the spread
    evidence: Tensor  # (N, EVIDENCE): how well the best ones match
    choice: Tensor  # (N, NAMES)
    means_icon: Tensor  # (N,): whether the first choice is one

    def explain(self, paths: Paths) -> tuple[Tensor, Tensor]:
        """A loss for each of (N, NAMES), and how far the pointer bears out each `choice`, from 0 to 1."""
        shift, log_spread = self.reach.split(2, dim=-1)
        miss = (paths.anchors[:, :, None] - self.boxes[:, :2] - shift) / log_spread.exp()
        by_axis = NO_BETTER - 2 * miss.square().log1p() - log_spread
        density = (by_axis * paths.supervision_mask[:, :, None]).sum(-1)
        total = (self.logits + density).logsumexp(-1)
        # The label that was meant should not merely be the likest, but alike: then an absent name stands out.
        meant = ((self.logits + density).softmax(-1) * (density - 1).sigmoid() * self.is_label).detach()
        chosen = density.gather(2, self.choice[..., None])[..., 0]
        loss = 4 * (meant * (1 - self.likeness)).sum(-1) - total
        return loss, (chosen - total).detach().exp().mul(2).clamp(max=1)


class Namer(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.sharpness = nn.Parameter(torch.tensor(2.7))
        self.describe = nn.Sequential(nn.Linear(channels + 3, channels), nn.GELU(), nn.Linear(channels, 32))
        self.nothing = nn.Parameter(torch.randn(32))
        self.ask = nn.Linear(WIDTH, NAMES * 5 * 33)
        self.icon_words = nn.Linear(WIDTH, NAMES)
        nn.init.zeros_(self.ask.weight)
        nn.init.zeros_(self.ask.bias)

    def icon_name(self, said: Instructions) -> Tensor:
        """(N, tokens): the log of each token's share in what an icon would be called."""
        return self.icon_words(said.tokens)[..., 0].masked_fill(said.shares[:, 0] == 0, -1e4).log_softmax(-1)

    def forward(
        self, field: FeatureMap, labels: Spelled, icons: Icons, said: Instructions, judge: Judge
    ) -> Naming:
        screen = torch.cat([field.size / 2, field.size])[None]
        boxes = torch.cat([labels.boxes, icons.boxes])
        is_label = torch.arange(len(boxes) + 1, device=boxes.device) < len(labels.boxes)
        is_icon = ~is_label[:-1, None]
        looks = self.describe(torch.cat([field.at(boxes[:, :2]), (boxes[:, 2:] / 24).log(), is_icon], dim=1))
        looks = F.pad(torch.cat([looks, self.nothing[None]]), (0, 1), value=2.0)
        answers = torch.einsum("nakc,mc->namk", self.ask(said.summary).view(-1, NAMES, 5, 33), looks) / 8

        likeness = labels.likeness(said.spellings)
        of_labels, of_icons, of_nothing = (2 * answers[..., 0]).split(
            [len(labels.boxes), len(icons.boxes), 1], dim=-1
        )
        # How a label looks only breaks ties. Otherwise it is learned first, and reading never is.
        of_labels = self.sharpness.exp() * (likeness - 0.5) + 2 * (of_labels / 2).tanh()
        logits = torch.cat([of_labels, of_icons, of_nothing], dim=-1).log_softmax(-1)
        choice = logits.argmax(-1)
        # The networks say whether an icon is meant, and which could be. The judge says which it is.
        means_icon = of_icons[:, 0].logsumexp(-1) > torch.cat([of_labels, of_nothing], dim=-1)[:, 0].amax(-1)
        if means_icon.any():
            odds = of_icons[:, 0].detach().log_softmax(-1)
            top, likely = odds[means_icon].amax(0).topk(min(MOST_ICONS, len(icons.boxes)))
            likely = likely[top > top[0] - UNLIKELY]
            icon = likely[(PRIOR * odds[:, likely] + judge(Icons(icons.boxes[likely]))).argmax(-1)]
            choice[:, 0] = torch.where(means_icon, len(labels.boxes) + icon, choice[:, 0])
        best = F.pad(likeness, (0, 1)).topk(2).values.clamp(min=LEAST_LIKENESS)
        evidence = [8 * best.flatten(1) - 5, 8 * (best[..., 0] - 0.7).clamp(min=0)]
        spread = 3.4 + F.pad(torch.zeros_like(boxes[:, :1]), (0, 0, 0, 1), value=2.5)
        return Naming(
            torch.cat([boxes, screen]),
            is_label,
            logits,
            F.pad(likeness, (0, len(icons.boxes) + 1)),
            torch.cat(
                [96 * (answers[..., 1:3] / 3).tanh(), (spread + answers[..., 3:]).clamp(2.2, 7)], dim=-1
            ),
            torch.cat(evidence, dim=1),
            choice,
            means_icon,
        )
