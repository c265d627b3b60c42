"""Which label or icon each of an instruction's names stands for, if any."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lerobot_gui.policy.pointer.backbone import ICON_HEADS
from lerobot_gui.policy.pointer.heat import Field
from lerobot_gui.policy.pointer.lessons import Paths
from lerobot_gui.policy.pointer.reading import NAMES, WIDTH, Instructions, Spelled
from lerobot_gui.policy.pointer.senses import Icons

EVIDENCE = 3 * NAMES
LEAST_LIKENESS = 0.65
"""Training screens are full of text, so some label is always this like a name. Less counts as this."""
UNLIKELY = 3.0  # below the likeliest, as the log of the odds
NO_BETTER = 5.5
"""The log of a spread, in px, that says no more of a coordinate than that it is on the screen."""


class Naming(NamedTuple):
    """The candidates are a screen's labels, then its icons, and last "nothing is named"."""

    boxes: Tensor  # (candidates, 4); the last is the screen
    is_label: Tensor  # (candidates,)
    logits: Tensor  # (N, NAMES, candidates), normalised
    likeness: Tensor  # (N, NAMES, candidates)
    reach: Tensor  # (N, NAMES, candidates, 4): how far from it the pointer goes, and the log of the spread
    evidence: Tensor  # (N, EVIDENCE): how well the best ones match

    @property
    def choice(self) -> Tensor:
        return self.logits.argmax(-1)

    def likely_icons(self) -> list[int]:
        """Those that the first instruction's first name may stand for."""
        odds = self.logits[0, 0, int(self.is_label.sum()) : -1].tolist()
        return [icon for icon, each in enumerate(odds) if each > max(odds) - UNLIKELY]

    def explain(self, paths: Paths) -> tuple[Tensor, Tensor]:
        """A loss for each of (N, NAMES), and how far the pointer bears out each `choice`, from 0 to 1."""
        shift, log_spread = self.reach.split(2, dim=-1)
        miss = (paths.anchors[:, :, None] - self.boxes[:, :2] - shift) / log_spread.exp()
        by_axis = NO_BETTER - 2 * miss.square().log1p() - log_spread
        density = (by_axis * paths.telling[:, :, None]).sum(-1)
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
        self.icons = nn.Linear(2 * len(ICON_HEADS), 1, bias=False)
        nn.init.zeros_(self.ask.weight)
        nn.init.zeros_(self.ask.bias)
        nn.init.constant_(self.icons.weight, 0.1)

    def forward(self, field: Field, labels: Spelled, icons: Icons, said: Instructions) -> Naming:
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
        # The VLM chooses among the icons, and not between them and a label, so it may be shown any number.
        of_icons = of_icons.logsumexp(-1, True) + (of_icons + self._attention(icons, said)).log_softmax(-1)
        best = F.pad(likeness, (0, 1)).topk(2).values.clamp(min=LEAST_LIKENESS)
        evidence = [8 * best.flatten(1) - 5, 8 * (best[..., 0] - 0.7).clamp(min=0)]
        spread = 3.4 + F.pad(torch.zeros_like(boxes[:, :1]), (0, 0, 0, 1), value=2.5)
        return Naming(
            torch.cat([boxes, screen]),
            is_label,
            torch.cat([of_labels, of_icons, of_nothing], dim=-1).log_softmax(-1),
            F.pad(likeness, (0, len(icons.boxes) + 1)),
            torch.cat(
                [96 * (answers[..., 1:3] / 3).tanh(), (spread + answers[..., 3:]).clamp(2.2, 7)], dim=-1
            ),
            torch.cat(evidence, dim=1),
        )

    def _attention(self, icons: Icons, said: Instructions) -> Tensor:
        """(N, NAMES, icons): how much the VLM looks at each while it reads the name."""
        attention = icons.attention.float().exp() * len(icons.boxes)
        words = self.icon_words(said.tokens).mT.masked_fill(said.shares == 0, -1e4)[..., : attention.shape[1]]
        mean = torch.einsum("nat,nthi->naih", words.softmax(-1), attention) + 0.02
        return self.icons(torch.cat([mean.log(), mean.sqrt()], dim=-1))[..., 0]
