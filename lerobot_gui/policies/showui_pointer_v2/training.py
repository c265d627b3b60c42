"""The losses of a batch of samples. Each sample gives a few of its instructions, looks and frames."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from lerobot_gui.core.action import REST_STEPS, Action
from lerobot_gui.core.wording import Wording
from lerobot_gui.policies.common.trajectory_decoder import WIDTH, Kind, TrajectoryDecoder
from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, as_boxes, floats, grown, share_within
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision, Demonstration, Look, Target
from lerobot_gui.policies.showui_pointer_v2.elements import Elements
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
    "role": 2.0,
    "icon": 2.0,
    "flow": 16.0,
}
PLAYED, FRAMES = 3, 3
"""Of one sample in one step: the most instructions that were played, and the most frames of a drag."""
FOCUSED, CLUTTER = 0.8, 0.1
"""The share of steps that leave out what lies outside a sample's focus, and the share of that which stays."""
ROLES, ROLE_GAIN, ICON_GAIN = 2048, 4, 14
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


class RoleHead(nn.Linear):
    """Learns which intent and slot each unit stands for, which teaches the text encoder quickly."""

    def __init__(self) -> None:
        super().__init__(WIDTH, ROLES)

    def loss(self, texts: Sequence[Encoded], wordings: Sequence[Wording]) -> Tensor | None:
        labelled = [(text, each.roles) for text, each in zip(texts, wordings, strict=True) if each.roles]
        if not labelled:
            return None
        wanted = []
        for text, roles in labelled:
            starts = np.array([each.start for each in text.instruction.units])
            wanted.append(marks := np.zeros((1 + len(starts), ROLES), np.float32))
            for start, end, name in roles:
                marks[np.r_[True, (start <= starts) & (starts < end)], zlib.crc32(name.encode()) % ROLES] = 1
        logits = ROLE_GAIN * self(torch.cat([text.states for text, _ in labelled])).float()
        labels = torch.as_tensor(np.concatenate(wanted), device=logits.device)
        counts = labels.sum(1).clamp(min=1)
        return (F.cross_entropy(logits, labels, reduction="none") / counts - counts.log()).mean()


class Losses:
    """Those of one step."""

    def __init__(self, network: Network, decoder: TrajectoryDecoder, roles: RoleHead) -> None:
        self._network, self._decoder, self._roles = network, decoder, roles
        self._rng = np.random.default_rng(int(torch.randint(2**62, ())))  # so that a resumed run draws alike
        self._terms: dict[str, list[Tensor]] = defaultdict(list)
        self._hits: dict[str, list[bool]] = defaultdict(list)
        self._paths: list[tuple[Encoded, Target]] = []

    def __call__(self, samples: Sequence[Sample]) -> tuple[Tensor, dict[str, float]]:
        chosen = [self._choose(each.demonstration) for each in samples]
        wordings = [wording for each in chosen for wording in each.values()]
        encoded = self._network.text([each.text for each in wordings])
        remaining = iter(encoded)
        for sample, own in zip(samples, chosen, strict=True):
            texts = {at: next(remaining) for at in own}
            for look in sample.demonstration.looks:
                self._look(sample, look, {at: each for at, each in texts.items() if at in look.targets})
        terms = {name: torch.cat(each).sum() / len(wordings) for name, each in self._terms.items()}
        logs = {name: torch.cat(each).mean() for name, each in self._terms.items()}
        others = {
            "role": self._roles.loss(encoded, wordings),
            "icon": self._icons(samples),
            "flow": self._flow(),
        }
        for name, term in others.items():
            if term is not None:
                terms[name] = logs[name] = term
        loss = sum((WEIGHTS[name] * term for name, term in terms.items()), encoded[0].states.new_zeros(()))
        shares = {f"{name}_hit": float(np.mean(each)) for name, each in self._hits.items()}
        return loss, {f"{name}_loss": each.item() for name, each in logs.items()} | shares

    def _choose(self, demonstration: Demonstration) -> dict[int, Wording]:
        rng, looks, count = self._rng, demonstration.looks, self._network.config.instructions_per_scene
        played = list(dict.fromkeys(at for look in looks[1:] for at in look.targets))
        played = [*played[:1], *rng.permutation(played[1:]).tolist()][:PLAYED]
        chosen = list(dict.fromkeys([*played, *rng.permutation(len(demonstration.instructions)).tolist()]))
        return {at: (own := demonstration.instructions[at])[rng.integers(len(own))] for at in chosen[:count]}

    def _look(self, sample: Sample, look: Look, texts: dict[int, Encoded]) -> None:
        if not texts:
            return
        network, targets = self._network, [look.targets[at] for at in texts]
        elements = self._focused(sample.screens[look.screen], sample.demonstration)
        fused = network.look(elements, list(texts.values()), look.done)
        logits = network.decide(fused, bool(look.done))
        wanted = torch.tensor([each.decision for each in targets], device=logits.device)
        self._terms["decision"].append(F.cross_entropy(logits, wanted, reduction="none"))
        self._hits["check" if look.done else "decision"] += (logits.argmax(1) == wanted).tolist()
        self._paths += zip(texts.values(), targets, strict=True)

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
        if look.frames and (watched := [row for row, at in enumerate(numbers) if at in look.frames[0].goals]):
            # The goal's own query has been told where the true goal is, so the tracker gets the press's.
            plan = rows_of(plan._replace(query=press.query[drags]), watched)
            self._watch(
                sample,
                look,
                {numbers[row]: texts[numbers[row]] for row in watched},
                dragging.units[watched],
                plan,
            )

    def _watch(
        self, sample: Sample, look: Look, texts: dict[int, Encoded], units: Tensor, plan: Located
    ) -> None:
        readouts, shown = Readouts(floats(look.press)), self._rng.permutation(len(look.frames))[:FRAMES]
        planned = floats([look.targets[at].path[-1][:2] for at in texts])
        for number, frame in enumerate(look.frames):
            changed, ends = sample.screens[frame.screen], floats([look.press, frame.pointer])
            readouts.observe(changed, ends[1])
            if number in shown:
                goals = floats([frame.goals[at] for at in texts])
                found, release = self._network.track(
                    changed, readouts, list(texts.values()), units, self._helped(plan, planned), ends, goals
                )
                arrived = (goals == ends[1]).all(1)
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

    def _focused(self, elements: Elements, demonstration: Demonstration) -> Elements:
        """Attention costs the square of the elements, and most of a screen is clutter."""
        if demonstration.focus is None or self._rng.random() > FOCUSED:
            return elements
        focus = grown(as_boxes(demonstration.focus), 8)
        keep = (share_within(elements.boxes, focus)[:, 0] > 0.5) | (
            share_within(focus, elements.boxes)[0] > 0.5
        )
        keep |= (self._rng.random(elements.phrase.max() + 1) < CLUTTER)[elements.phrase]
        keep[0] = True
        return elements[keep]

    def _icons(self, samples: Sequence[Sample]) -> Tensor | None:
        """Each is to be like the words of its name, and unlike those of the others."""
        if not (icons := [icon for each in samples for icon in each.icons]):
            return None
        network, names = self._network, [name.split() for _, name in icons]
        words = sorted({word for name in names for word in name})
        meanings = network.text.meanings(words)
        crops = torch.as_tensor(np.stack([pixels for pixels, _ in icons]), device=meanings.device)
        similar = network.elements.depicted(network.elements.see(crops)) @ meanings.T
        own = F.normalize(meanings.new_tensor([[word in name for word in words] for name in names]), 1)
        self._hits["icon"] += (own.gather(1, similar.argmax(1, keepdim=True))[:, 0] > 0).tolist()
        return F.cross_entropy(ICON_GAIN * similar.float(), own) + 2 * ((1 - similar) * own).sum(1).mean()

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
