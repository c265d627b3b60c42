"""Aims the next gesture from one look: its kind, where it presses and where it releases.

The press is a point near the first name. Each coordinate of the release is either *seen*, near the second
name or anywhere on the screen, or *worked out*: the press, turned and scaled about a pivot by an amount that
the instruction gives. Rotating, resizing and staying level are worked out; a drop on something is seen.
"""

from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lerobot_gui.policies.common.hardware import working_dtype
from lerobot_gui.policies.common.padding import fill
from lerobot_gui.policies.common.trajectory_decoder import rotate
from lerobot_gui.policies.showui_pointer.gestures import Kind
from lerobot_gui.policies.showui_pointer.heatmap import KNOTS, REACH, FeatureMap, HeatMap
from lerobot_gui.policies.showui_pointer.naming import EVIDENCE, Judge, Namer, Naming
from lerobot_gui.policies.showui_pointer.reading import NAMES, WIDTH, Instructions, Spelled
from lerobot_gui.policies.showui_pointer.samples import Paths
from lerobot_gui.policies.showui_pointer.senses import LEVELS, Icons, Patches

CHANNELS = 64
THOUGHT = 256
ORDERS = 8  # gestures of an episode that are told apart
LANDMARKS = 2
"""Points, such as opposite handles, between which the pivot lies."""
ABSENT = -1.5
"""The logit from which a name counts as absent. A wrong drop costs more than a refusal."""
ABSENT_ICON = 1.0
"""No label can show whether an icon is there, so a doubt about one is mostly a doubt about its rare name."""
NEAR = 6.0  # px within which the logs count an aim as a hit


class Aims(NamedTuple):
    """N gestures, in canvas px."""

    kind: Tensor
    last: Tensor
    press: Tensor
    release: Tensor
    seen: Tensor  # (N, 2): whether each coordinate of the release was seen, not worked out
    target: Tensor  # (N, 4): the box of what the second name stands for
    likeness: Tensor  # of that label to the name


class Eye(nn.Module):
    """Turns the VLM's patch features into a few that know their surroundings, 128 px each way."""

    def __init__(self, patch_width: int) -> None:
        super().__init__()
        self.project = nn.Sequential(
            nn.Linear(patch_width, 2 * CHANNELS), nn.GELU(), nn.Linear(2 * CHANNELS, CHANNELS)
        )
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(CHANNELS, CHANNELS // 2, 3, padding=spacing, dilation=spacing),
                nn.ReLU(),
                nn.Conv2d(CHANNELS // 2, CHANNELS, 1),
            )
            for spacing in (1, 2, 4, 1)
        )
        self.norm = nn.LayerNorm(CHANNELS)

    def forward(self, patches: Patches) -> FeatureMap:
        first: Any = self.project[0]
        weight = first.weight * F.dropout(torch.full_like(first.weight[0], 1 / LEVELS), 0.1, self.training)
        features = fill(patches.features, 256)
        hidden = F.linear(features.to(working_dtype(weight)), weight, first.bias)
        hidden = self.project[1:](hidden).index_select(0, patches.grid.flatten())
        hidden = hidden.view(1, *patches.grid.shape, -1).permute(0, 3, 1, 2)
        for block in self.blocks:
            hidden = hidden + block(hidden)
        return FeatureMap(self.norm(hidden[0].permute(1, 2, 0).flatten(0, 1).float()), *patches.grid.shape)


class Asker(nn.Module):
    """Makes heat maps from a thought. Their priors start as peaks at the first origin."""

    def __init__(self, maps: int, origins: int = 1) -> None:
        super().__init__()
        self.queries = nn.Linear(THOUGHT, maps * CHANNELS)
        self.priors = nn.Linear(THOUGHT, maps * origins * 2 * KNOTS)
        self.shape = (-1, maps, origins, 2, KNOTS)
        with torch.no_grad():
            self.priors.weight.mul_(0.2)
            self.priors.bias.view(self.shape)[:, :, 0] = -0.5 * torch.linspace(-6, 6, KNOTS).abs()

    def forward(self, field: FeatureMap, thought: Tensor, *origins: Tensor) -> Tensor:
        queries = self.queries(thought).unflatten(1, (-1, CHANNELS)) / 4
        return field.heat(queries, self.priors(thought).view(self.shape), torch.stack(origins, dim=1))


def _head(inputs: int, outputs: int, hidden: int = THOUGHT) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class Look(NamedTuple):
    """What is known before the press is."""

    field: FeatureMap
    naming: Naming
    names: Tensor  # (N, NAMES, 4) boxes
    summary: Tensor
    thought: Tensor
    press: HeatMap
    seen: tuple[HeatMap, HeatMap]
    is_seen: Tensor  # (2, N, 2): logits for each axis, by the instruction and by the look of its names
    absent: Tensor

    @property
    def sees(self) -> Tensor:
        """(N, 2). The words alone are surer than they should be, so a clear look outweighs them."""
        by_words, by_look = self.is_seen
        return by_words.clamp(-2, 2) + by_look > 0


class Aim(nn.Module):
    def __init__(self, patch_width: int) -> None:
        super().__init__()
        self.eye = Eye(patch_width)
        self.namer = Namer(CHANNELS)
        self.order = nn.Embedding(ORDERS, WIDTH)
        self.think = nn.Sequential(_head(WIDTH + NAMES * (CHANNELS + 2), THOUGHT), nn.LayerNorm(THOUGHT))
        # Two maps, since a press may be on the named thing or on one of its handles.
        self.press = Asker(2)
        self.seen = Asker(2)
        self.voters = nn.Linear(THOUGHT, 3 * 2 * CHANNELS)
        self.landmarks = Asker(LANDMARKS, origins=2)
        self.landmark_votes = nn.Linear(CHANNELS, 2)
        self.pivot = nn.Linear(THOUGHT, 2)
        self.amount = _head(WIDTH, 2)
        self.is_seen = _head(WIDTH, 2, WIDTH)
        # "Move A to B" keeps x for a clip and not for a file, so the look of A and B has a say of its own.
        self.looks_seen = _head(NAMES * (CHANNELS + 2), 2, WIDTH)
        self.kind = _head(THOUGHT + CHANNELS, Kind.NOTHING + 1, WIDTH)  # the kinds that press, and "last"
        self.absent = _head(WIDTH + EVIDENCE, 1, WIDTH)
        self.lone_click = nn.Linear(WIDTH, 1)
        for name in ("order", "voters", "landmark_votes", "amount.2"):
            nn.init.normal_(self.get_parameter(f"{name}.weight"), std=0.01)

    @torch.no_grad()
    def wants_icons(self, said: Instructions) -> bool:
        return bool(self.lone_click(said.summary).gt(0).any())

    def forward(
        self,
        field: FeatureMap,
        labels: Spelled,
        icons: Icons,
        said: Instructions,
        order: Tensor,
        judge: Judge,
    ) -> Aims:
        look = self._look(field, self.namer(field, labels, icons, said, judge), said, order)
        press = look.press.mode()
        kind, last = self._classify(look, press)
        absent = look.absent > torch.where(look.naming.means_icon, ABSENT_ICON, ABSENT)
        kind = torch.where(absent, Kind.NOTHING, kind.argmax(1))
        seen = look.sees
        release = torch.where(seen, self._seen(look), self._work_out(look, press))
        release = torch.where((kind == Kind.DRAG)[:, None], release, press)
        likeness = look.naming.likeness[:, 1].gather(1, look.naming.choice[:, 1:])[:, 0]
        return Aims(kind, last > 0, press, release, seen, look.names[:, 1], likeness)

    def losses(
        self, patches: Patches, labels: Spelled, icons: Icons, said: Instructions, paths: Paths
    ) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
        """The terms of the loss, each (N,), and for the logs whether each aim that counts was a hit."""
        field = self.eye(patches)
        with torch.autocast(field.features.device.type, enabled=False):
            press, release = paths.press, paths.release
            # Nothing is learned from the VLM's word on icons, so here the pointer stands in for it.
            naming = self.namer(
                field, labels, icons, said, lambda some: -(press[:, None] - some.boxes[:, :2]).norm(dim=-1)
            )
            look = self._look(field, naming, said, paths.order)
            acts, drags = paths.kind != Kind.NOTHING, paths.kind == Kind.DRAG
            # A point that lies far from the label chosen says that the choice was wrong, not the heat map.
            nll, borne_out = look.naming.explain(paths)
            first, second = (borne_out * torch.stack([acts, drags], dim=1)).unbind(1)

            seen_miss, worked_miss = (
                (self._seen(look) - release).abs(),
                (self._work_out(look, press) - release).abs(),
            )
            unseen = torch.stack([heat.nll(release) for heat in look.seen], dim=1)
            needed = torch.where(paths.supervision_mask[:, 1] & (seen_miss < 2 * NEAR), 0.1, 1)
            better = ((worked_miss.detach() + 2) / (seen_miss + 2)).log().mul(2).sigmoid()
            seen = look.sees
            kind, last = self._classify(look, press)
            terms = {
                "name_loss": nll[:, 0] * acts + nll[:, 1] * drags,
                "press_loss": look.press.nll(press) * first,
                "seen_loss": 0.5 * (unseen * paths.supervision_mask[:, 1]).sum(1) * second,
                "worked_loss": 2 * (needed * (worked_miss / 8).log1p()).sum(1) * first * drags,
                "kind_loss": _wrong(look.is_seen, better.expand(2, -1, -1)).sum((0, 2)) * drags
                + F.cross_entropy(kind, paths.kind.clamp(max=Kind.DRAWING), reduction="none") * acts
                + (
                    _wrong(last, paths.last)
                    + _wrong(self.lone_click(said.summary)[:, 0], paths.is_lone_click)
                )
                * acts,
                "absent_loss": 2 * _wrong(look.absent, ~acts),
            }
            hits = {
                "press_hits": ((look.press.mode() - press).norm(dim=1) < NEAR)[acts],
                "release_hits": (torch.where(seen, seen_miss, worked_miss).norm(dim=1) < NEAR)[drags],
            }
        return terms, hits

    def _look(self, field: FeatureMap, naming: Naming, said: Instructions, order: Tensor) -> Look:
        names = naming.boxes[naming.choice]
        summary = said.summary + self.order(order.clamp(max=ORDERS - 1))
        about = torch.cat([field.at(names[..., :2]), (names[..., 2:] / 24).log()], dim=-1)
        thought = self.think(torch.cat([summary, about.flatten(1)], dim=1))
        voters = self.voters(thought).view(-1, 3, 2, CHANNELS) / 8
        press = torch.logaddexp(*self.press(field, thought, names[:, 0, :2]).unbind(1))
        across, down = self.seen(field, thought, names[:, 1, :2]).unbind(1)
        return Look(
            field,
            naming,
            names,
            summary,
            thought,
            HeatMap(field, press, voters[:, 0], (0, 1)),
            (HeatMap(field, across, voters[:, 1], (0,)), HeatMap(field, down, voters[:, 2], (1,))),
            torch.stack([self.is_seen(said.summary), self.looks_seen(about.flatten(1).detach())]),
            self.absent(torch.cat([summary, naming.evidence], dim=1))[:, 0],
        )

    def _classify(self, look: Look, press: Tensor) -> tuple[Tensor, Tensor]:
        logits = self.kind(torch.cat([look.thought, look.field.at(press)], dim=1))
        return logits[:, :-1], logits[:, -1]

    @staticmethod
    def _seen(look: Look) -> Tensor:
        return torch.stack([heat.mode()[:, axis] for axis, heat in enumerate(look.seen)], dim=1)

    def _work_out(self, look: Look, press: Tensor) -> Tensor:
        field, name = look.field, look.names[:, 0, :2]
        cells = torch.arange(len(field.features), device=press.device)
        votes = field.centres(cells) + REACH * self.landmark_votes(field.features).tanh()
        landmarks = self.landmarks(field, look.thought, name, press).softmax(-1) @ votes
        # The landmarks always count. Left to choose, training drops them before they have learned anything.
        trust = 0.25 + 0.75 * self.pivot(look.thought).sigmoid()
        return press + rotate(name.lerp(landmarks.mean(1), trust) - press, self.amount(look.summary))


def _wrong(logits: Tensor, truth: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")
