"""The grounding network, which decides with the button up, and the tracker, which watches a drag."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from lerobot_gui.policies.common.trajectory_decoder import WIDTH
from lerobot_gui.policies.showui_pointer_v2 import anchors
from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, distances
from lerobot_gui.policies.showui_pointer_v2.configuration_showui_pointer_v2 import ShowUIPointerV2Config
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision, Point
from lerobot_gui.policies.showui_pointer_v2.elements import Elements
from lerobot_gui.policies.showui_pointer_v2.fusion import POINTS, ElementEncoder, Fused, Fusion, mlp
from lerobot_gui.policies.showui_pointer_v2.layout import PAIR_FEATURES, Layout, signed_log
from lerobot_gui.policies.showui_pointer_v2.mixture import CONDITIONS, MixtureHead
from lerobot_gui.policies.showui_pointer_v2.readouts import Readouts
from lerobot_gui.policies.showui_pointer_v2.text_encoder import Encoded, TextEncoder

READS = 3
GRIP = 10  # px by which a press may lie outside what it holds
GESTURES = 4  # that are told apart when they are counted
BEFORE_ANY = (Decision.NOT_FOUND, Decision.AMBIGUOUS, Decision.UNSUPPORTED)
AFTER_ONE = (Decision.FINISHED, Decision.NO_EFFECT, Decision.OFF_TARGET)


class Located(NamedTuple):
    """B points. In training, each later choice is made in view of the true ones before it."""

    point: Floats  # (B, 2)
    spread: Floats  # (B, 2)
    confidence: Floats  # (B,)
    loss: Tensor  # (B,): the negative log-likelihood of the true point, or of its own
    query: Tensor  # (B, WIDTH), which now knows the elements that were chosen


class PointHead(nn.Module):
    """Reads a few of the units and what they refer to. Then it chooses x, and then y."""

    def __init__(self, config: ShowUIPointerV2Config, shape: tuple[int, int]) -> None:
        super().__init__()
        self.config = config
        self.reads, self.read = nn.Linear(WIDTH, READS * WIDTH), nn.Linear(READS * WIDTH, WIDTH)
        self.related = nn.Linear(READS * PAIR_FEATURES, WIDTH)
        self.axes = nn.ModuleList(MixtureHead(*shape) for _ in range(2))
        self.chosen = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(2))

    def forward(
        self,
        fused: Fused,
        query: Tensor,
        candidates: Callable[[int], anchors.Candidates],
        given: Sequence[Floats],
        true: Floats | None,
    ) -> Located:
        points = np.full((len(query), CONDITIONS, 2), np.nan, np.float32)
        for at, each in enumerate(given, CONDITIONS - len(given)):
            points[:, at] = each
        query, related = self._read(fused, query)
        choices, loss = [], query.new_zeros((), dtype=torch.float32)
        for axis, head in enumerate(self.axes):
            mixture = head(fused, query, related, axis, candidates(axis), points)
            choices.append(choice := mixture.mode(self.config.agreement * fused.layout.unit))
            value = choice.value if true is None else torch.as_tensor(true[:, axis]).to(choice.value)
            densities = mixture.log_densities(value)
            by_element = (mixture.log_weights + densities).logsumexp(2)
            loss = loss - by_element.logsumexp(1)
            if true is not None and (weight := self.config.tempered_weight):
                # A vague candidate that is learned first would leave no gradient to the exact one.
                tempered = (mixture.log_weights / 2 + densities).flatten(1).logsumexp(1)
                loss = loss - 2 * weight * tempered
            posterior = by_element.detach().softmax(1).to(fused.elements)
            query = query + self.chosen[axis]((posterior[:, None] @ fused.elements)[:, 0])
            points[:, 0, axis] = value.cpu().numpy()
        point, spread, confidence = (
            torch.stack(part, 1).cpu().numpy() for part in zip(*choices, strict=True)
        )
        return Located(point, spread, confidence.prod(1), loss, query)

    def _read(self, fused: Fused, query: Tensor) -> tuple[Tensor, Tensor]:
        """The query with what it has read, and (B, N, WIDTH): how each element lies to those referents."""
        logits = self.reads(query).unflatten(1, (READS, WIDTH)) @ fused.units.mT * WIDTH**-0.5
        weights = logits.masked_fill(~fused.present[:, None], -1e4).softmax(-1)
        referents = weights @ fused.referents[:, -1].exp()
        pairs = torch.as_tensor(fused.layout.pair_features, device=query.device)
        related = (referents @ pairs.flatten(1)).unflatten(2, pairs.shape[1:]).transpose(1, 2).flatten(2)
        return query + self.read((weights @ fused.units).flatten(1)), 2 * self.related(related)


class Network(nn.Module):
    def __init__(self, config: ShowUIPointerV2Config) -> None:
        super().__init__()
        self.config = config
        self.text = TextEncoder(config.vlm_model_name, config.text_layers)
        self.elements = ElementEncoder(self.text.table.shape[1])
        self.grounding, self.tracker = Fusion(screen_layers=2, layers=4), Fusion(screen_layers=0, layers=2)
        self.gestures = nn.Embedding(GESTURES, WIDTH)
        self.decision = mlp(2 * WIDTH, WIDTH, len(Decision))
        self.press, self.goal = PointHead(config, anchors.PRESS_SHAPE), PointHead(config, anchors.GOAL_SHAPE)
        self.progress = nn.Linear(14, WIDTH)
        self.tracked = PointHead(config, anchors.TRACKING_SHAPE)
        self.release = mlp(2 * WIDTH, WIDTH, 1)
        nn.init.normal_(self.gestures.weight, std=0.3)

    def look(
        self, elements: Elements, texts: Sequence[Encoded], done: Sequence[tuple[Point, Point]]
    ) -> Fused:
        units = pad_sequence([each.states for each in texts], True)
        units = units + self.gestures.weight[min(len(done), GESTURES - 1)]
        points = np.array(done[-1] if done else np.full((POINTS, 2), np.nan), np.float32)
        return self._fuse(self.grounding, elements, points, texts, units)

    def decide(self, fused: Fused, acted: bool) -> Tensor:
        """(B, decisions), as logits. It declines only before its first press, and ends only after it."""
        logits = self.decision(_summary(fused)).float()
        barred = torch.tensor(BEFORE_ANY if acted else AFTER_ONE, device=logits.device)
        return logits.index_fill(1, barred, -1e4)

    def locate_press(self, fused: Fused, true: Floats | None = None) -> Located:
        def candidates(axis: int) -> anchors.Candidates:
            return anchors.for_press(fused.layout, axis, fused.spans, fused.slots)

        return self.press(fused, fused.units[:, 0], candidates, [], true)

    def locate_goal(self, fused: Fused, query: Tensor, press: Floats, true: Floats | None = None) -> Located:
        held = held_boxes(fused, press)

        def candidates(axis: int) -> anchors.Candidates:
            return anchors.for_goal(fused.layout, axis, fused.spans, fused.slots, press, held)

        # In training, the goal's own query is told where the true goal is. The tracker must not be.
        return self.goal(fused, query, candidates, [press], true)._replace(query=query)

    def track(
        self,
        changed: Elements,
        readouts: Readouts,
        texts: Sequence[Encoded],
        units: Tensor,
        plan: Located,
        hold: anchors.Hold,
        true: Floats | None = None,
    ) -> tuple[Located, Tensor]:
        """Where to go on to, and the (B,) logits of letting go instead.

        `units` and `plan` are the look's.
        """
        press, pointer, *_ = hold
        lengths = np.linalg.norm([plan.point - pointer, plan.point - press, plan.spread], axis=-1).T
        progress = np.c_[lengths, plan.point - pointer, np.tile(hold.history(), (len(lengths), 1))]
        summary = plan.query + self.progress(torch.as_tensor(signed_log(progress) / 2).to(units))
        fused = self._fuse(
            self.tracker,
            changed,
            np.stack([press, pointer]),
            texts,
            torch.cat([summary[:, None], units[:, 1:]], dim=1),
        )
        estimates = np.stack([readouts.estimates(each) for each in fused.slots.numbers])

        def candidates(axis: int) -> anchors.Candidates:
            return anchors.for_tracking(
                fused.layout, axis, fused.spans, fused.slots, plan.point, hold, estimates
            )

        given = [plan.point, np.broadcast_to(pointer, plan.point.shape)]
        found = self.tracked(fused, fused.units[:, 0], candidates, given, true)
        return found, self.release(_summary(fused)).float()[:, 0]

    def _fuse(
        self, fusion: Fusion, elements: Elements, points: Floats, texts: Sequence[Encoded], units: Tensor
    ) -> Fused:
        layout = Layout(elements)
        states, meanings = self.elements(layout, self.text.meanings(elements.texts.tolist()), points)
        return fusion(layout, states, meanings, texts, units)


def referred(fused: Fused) -> Floats:
    """(B, N): how surely some unit refers to each element."""
    chances = fused.referents[:, -1].exp() * (fused.referring[:, -1].sigmoid() * fused.present)[..., None]
    return chances.detach().amax(1).cpu().numpy()


def held_boxes(fused: Fused, presses: Floats) -> Floats:
    """(B, 4): the box of the referent at each press, or else of the smallest shape there."""
    boxes, found = fused.layout.phrase_boxes, []
    for press, chances in zip(presses, referred(fused), strict=True):
        chances = chances * (distances(boxes, press) <= GRIP)
        found.append(boxes[chances.argmax()] if chances.max() > 0.2 else fused.layout.held_at(press))
    return np.stack(found)


def _summary(fused: Fused) -> Tensor:
    return torch.cat([fused.units[:, 0], fused.elements.amax(1) / 2], dim=1)


def rows_of(several: Any, rows: list[int]) -> Any:
    """Some of the instructions of a `Fused`, its `Slots` or a `Located`."""
    parts = (
        rows_of(each, rows) if isinstance(each, tuple) else each if isinstance(each, Layout) else each[rows]
        for each in several
    )
    return type(several)(*parts)
