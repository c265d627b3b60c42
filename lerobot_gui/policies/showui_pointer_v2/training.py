"""The losses of a batch of samples. Each sample gives a few of its instructions, looks and frames."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from lerobot_gui.core.action import REST_STEPS, Action
from lerobot_gui.core.wording import Wording
from lerobot_gui.policies.common.trajectory_decoder import Kind, TrajectoryDecoder
from lerobot_gui.policies.showui_pointer_v2.anchors import Hold
from lerobot_gui.policies.showui_pointer_v2.auxiliary import icon_loss, referent_loss, role_loss
from lerobot_gui.policies.showui_pointer_v2.boxes import (
    Floats,
    as_boxes,
    distances,
    floats,
    grown,
    share_within,
    sizes,
)
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision, Demonstration, Look, Target
from lerobot_gui.policies.showui_pointer_v2.elements import Elements
from lerobot_gui.policies.showui_pointer_v2.layout import Layout
from lerobot_gui.policies.showui_pointer_v2.network import Located, Network, rows_of
from lerobot_gui.policies.showui_pointer_v2.readouts import Readouts
from lerobot_gui.policies.showui_pointer_v2.samples import Sample
from lerobot_gui.policies.showui_pointer_v2.text_encoder import Encoded, letters_of

WEIGHTS = {
    "decision": 3.0,
    "press": 1.0,
    "goal": 1.0,
    "track": 1.0,
    "release": 3.0,
    "role": 3.0,
    "referent": 0.7,
    "icon": 2.0,
    "flow": 16.0,
}
PLAYED, FRAMES = 5, 4
"""Of one sample in one step: the most instructions that were played, and the most frames of a drag."""
ALIKE = 3  # instructions of one scene and step that have one answer
FOCUSED, CLUTTER = 0.8, 0.1
"""The share of steps that leave out what lies outside a sample's focus, and the share of that which stays."""
SHAPES, AROUND = 60, 24
"""Without a focus: about how many shapes stay, and the px around a gesture's ends where all do."""
BLANK = 0.01
"""The share of looks that are repeated on an empty screen."""
GLIDES, GLIDE_STEPS, DRAWINGS = 8, 10, 8
HELPED = 0.4
HIT, TRACKED = 0.75, 3
"""For the log: how near a look is to come, in heights of the text, and the tracker, in px."""


class Paths(NamedTuple):
    kind: Tensor
    length: Tensor
    press: Tensor
    release: Tensor
    states: Tensor  # (n, steps, 3), padded
    actions: Tensor


class Losses:
    """Those of one step."""

    def __init__(self, network: Network, decoder: TrajectoryDecoder) -> None:
        self._network, self._decoder = network, decoder
        self._rng = np.random.default_rng(int(torch.randint(2**62, ())))  # so that a resumed run draws alike
        self._terms: dict[str, list[Tensor]] = defaultdict(list)
        self._hits: dict[str, list[bool]] = defaultdict(list)
        self._paths: list[tuple[Encoded, Target]] = []

    def __call__(self, samples: Sequence[Sample]) -> tuple[Tensor, dict[str, float]]:
        chosen = [self._choose(each.demonstration) for each in samples]
        drawings = [self._pick(each.drawings) for each in samples if each.drawings]
        wordings = [
            *(wording for each in chosen for wording in each.values()),
            *(each for each, _ in drawings),
        ]
        encoded = self._network.text([each.text for each in wordings])
        remaining = iter(encoded)
        for sample, own in zip(samples, chosen, strict=True):
            texts = {at: next(remaining) for at in own}
            for look in sample.demonstration.looks:
                self._look(sample, look, {at: each for at, each in texts.items() if at in look.targets}, own)
        self._paths += zip(remaining, (Target(Decision.DRAWING, path) for _, path in drawings), strict=True)
        terms = {name: torch.cat(each).sum() / sum(map(len, chosen)) for name, each in self._terms.items()}
        logs = {name: joined.mean() for name, each in self._terms.items() if len(joined := torch.cat(each))}
        others = {"role": role_loss(encoded, wordings), "flow": self._flow()}
        if icons := [icon for each in samples for icon in each.icons]:
            others["icon"], self._hits["icon"] = icon_loss(self._network, icons)
        for name, term in others.items():
            if term is not None:
                terms[name] = logs[name] = term
        loss = sum((WEIGHTS[name] * term for name, term in terms.items()), encoded[0].states.new_zeros(()))
        shares = {f"{name}_hit": float(np.mean(each)) for name, each in self._hits.items() if each}
        return loss, {f"{name}_loss": each.item() for name, each in logs.items()} | shares

    def _choose(self, demonstration: Demonstration) -> dict[int, Wording]:
        rng, looks, count = self._rng, demonstration.looks, self._network.config.instructions_per_scene
        played = list(dict.fromkeys(at for look in looks[1:] for at in look.targets))
        played = [*played[:1], *rng.permutation(played[1:]).tolist()][:PLAYED]
        chosen, alike = list(played), Counter[object]()
        for at in rng.permutation(len(demonstration.instructions)).tolist():
            if at not in played and (target := looks[0].targets.get(at)):
                alike[same := (target.decision, *target.path[:1], *target.path[-1:])] += 1
                chosen += [at] * (alike[same] <= ALIKE)
        return {at: self._pick(demonstration.instructions[at]) for at in chosen[:count] or [0]}

    def _pick[T](self, options: Sequence[T]) -> T:
        return options[int(self._rng.integers(len(options)))]

    def _look(self, sample: Sample, look: Look, texts: dict[int, Encoded], said: dict[int, Wording]) -> None:
        if not texts:
            return
        network, targets = self._network, [look.targets[at] for at in texts]
        elements = self._focused(sample.screens[look.screen], sample.demonstration, targets)
        fused = network.look(elements, list(texts.values()), look.done)
        logits = network.decide(fused, bool(look.done))
        wanted = torch.tensor([each.decision for each in targets], device=logits.device)
        self._terms["decision"].append(F.cross_entropy(logits, wanted, reduction="none"))
        self._hits["check" if look.done else "decision"] += (logits.argmax(1) == wanted).tolist()
        self._paths += zip(texts.values(), targets, strict=True)
        if not look.done:
            loss, hits = referent_loss(fused, list(texts.values()), [said[at] for at in texts])
            self._terms["referent"].append(loss)
            self._hits["referent"] += hits
            if self._rng.random() < BLANK:
                self._blank(
                    elements,
                    [each for at, each in texts.items() if look.targets[at].decision < Decision.DRAWING],
                )

        if not (rows := [row for row, each in enumerate(targets) if each.decision.is_gesture]):
            return
        ends = floats([(targets[row].path[0][:2], targets[row].path[-1][:2]) for row in rows])
        pressing, hit = rows_of(fused, rows), HIT * fused.layout.unit
        press = self._count("press", network.locate_press(pressing, ends[:, 0]), ends[:, 0], hit)
        if not (drags := [at for at, row in enumerate(rows) if targets[row].decision is Decision.DRAG]):
            return
        dragging, (starts, goals) = rows_of(pressing, drags), ends[drags].swapaxes(0, 1)
        plan = self._count(
            "goal", network.locate_goal(dragging, press.query[drags], starts, goals), goals, hit
        )
        numbers = [list(texts)[rows[at]] for at in drags]
        pressed = {at for frame in look.frames for at in frame.goals}
        if watched := [row for row, at in enumerate(numbers) if at in pressed]:
            followed = {numbers[row]: texts[numbers[row]] for row in watched}
            self._watch(sample, look, fused.layout, followed, dragging.units[watched], rows_of(plan, watched))

    def _blank(self, elements: Elements, texts: list[Encoded]) -> None:
        """Nothing is found there, unless by a point."""
        if texts := [each for each in texts if np.isnan(each.instruction.points).all()]:
            logits = self._network.decide(self._network.look(elements[[0]], texts, []), acted=False)
            self._terms["decision"].append(-logits.log_softmax(1)[:, Decision.NOT_FOUND])

    def _watch(
        self,
        sample: Sample,
        look: Look,
        seen: Layout,
        texts: dict[int, Encoded],
        units: Tensor,
        plan: Located,
    ) -> None:
        press, shown = floats(look.press), self._rng.permutation(len(look.frames))[:FRAMES]
        readouts, hold = Readouts(press, seen.pivot_at(press)), Hold.at(press, seen)
        planned = floats([look.targets[at].path[-1][:2] for at in texts])
        for number, frame in enumerate(look.frames):
            changed, hold = sample.screens[frame.screen], hold.moved_to(floats(frame.pointer))
            readouts.observe(changed, hold.pointer)
            if number not in shown or not (
                rows := [row for row, at in enumerate(texts) if at in frame.goals]
            ):
                continue
            own = {at: each for at, each in texts.items() if at in frame.goals}
            goals, helped = (
                floats([frame.goals[at] for at in own]),
                rows_of(self._helped(plan, planned), rows),
            )
            found, release = self._network.track(
                changed, readouts, list(own.values()), units[rows], helped, hold, goals
            )
            arrived = (goals == hold.pointer).all(1)
            wanted = torch.as_tensor(arrived).to(release)
            self._terms["release"].append(
                F.binary_cross_entropy_with_logits(release, wanted, reduction="none")
            )
            self._hits["release"] += ((release > 0) == wanted).tolist()
            if going := np.flatnonzero(~arrived).tolist():
                self._count("track", rows_of(found, going), goals[going], TRACKED)

    def _helped(self, plan: Located, true: Floats) -> Located:
        """Some plans are made right, or the early ones would teach the tracker to ignore them all."""
        helped = self._rng.random((len(true), 1)) < HELPED
        spread = np.exp(self._rng.uniform(0, 1.5, true.shape))
        point = true + spread * self._rng.normal(0, 0.3, true.shape)
        return plan._replace(
            point=floats(np.where(helped, point, plan.point)),
            spread=floats(np.where(helped, spread, plan.spread)),
        )

    def _count(self, name: str, found: Located, true: Floats, tolerance: float) -> Located:
        self._terms[name].append(found.loss)
        self._hits[name] += (abs(found.point - true).max(1) < tolerance).tolist()
        return found

    def _focused(self, elements: Elements, demonstration: Demonstration, targets: list[Target]) -> Elements:
        """Attention costs the square of the elements, and most of a screen is clutter."""
        if self._rng.random() > FOCUSED:
            return elements
        if demonstration.focus is None:
            ends = floats([each.path[at][:2] for each in targets if each.path for at in (0, -1)])
            away = np.min([distances(elements.boxes, each) for each in ends], axis=0, initial=np.inf)
            chances = np.sqrt(sizes(elements.boxes).prod(1)) * ~elements.is_word
            keep = self._rng.random(len(elements)) < SHAPES * chances / chances.clip(max=100).sum()
            keep |= elements.is_word | (away < AROUND)
        else:
            focus = grown(as_boxes(demonstration.focus), 8)
            keep = share_within(elements.boxes, focus)[:, 0] > 0.5
            keep |= share_within(focus, elements.boxes)[0] > 0.5
            keep |= (self._rng.random(elements.phrase.max() + 1) < CLUTTER)[elements.phrase]
        keep[0] = True
        return elements[keep]

    def _flow(self) -> Tensor | None:
        losses, config = [], self._network.config
        for decision, count in ((Decision.DRAG, GLIDES), (Decision.DRAWING, DRAWINGS)):
            found = [each for each in self._paths if each[1].decision is decision]
            if chosen := [found[at] for at in self._rng.permutation(len(found))[:count]]:
                characters, owners, units = letters_of([text for text, _ in chosen], decision)
                paths = self._join([target for _, target in chosen], units.device)
                flow, direction = self._decoder.compute_losses(characters, owners, units, paths)
                losses.append(flow + config.direction_weight * direction)
        return torch.stack(losses).sum() if losses else None

    def _join(self, targets: list[Target], device: torch.device) -> Paths:
        steps = [torch.tensor(self._steps(each), dtype=torch.float32, device=device) for each in targets]
        kind = Kind[targets[0].decision.name]
        return Paths(
            torch.full((len(steps),), kind, device=device),
            torch.tensor([len(each) - 1 for each in steps], device=device),
            torch.stack([each[0, :2] for each in steps]),
            torch.stack([each[-1, :2] for each in steps]),
            pad_sequence([each[:-1] for each in steps], True),
            pad_sequence([each[1:] for each in steps], True),
        )

    def _steps(self, target: Target) -> list[Action]:
        """The first state, and then the actions. Half the glides start under way, as if a goal had moved."""
        path = target.path
        if target.decision is Decision.DRAWING:
            return [path[0].released(), *path, *[path[-1].released()] * REST_STEPS]
        kept = np.linspace(0, len(path) - 1, min(len(path), GLIDE_STEPS)).round().astype(int)
        glide = [path[at]._replace(down=True) for at in kept]
        if len(glide) > 3 and self._rng.random() < 0.5:
            return glide[self._rng.integers(len(glide) // 3, len(glide) - 1) :]
        return [glide[0].released(), *glide]
