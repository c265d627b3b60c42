"""`showui_pi` with `network: pointer`. A checkpoint holds its trained tensors alone."""

from collections import defaultdict
from functools import partial
from typing import Any

import torch
import torch.nn.functional as F
from lerobot.utils.constants import OBS_STATE
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from lerobot_gui.action import STILL
from lerobot_gui.errors import InputError
from lerobot_gui.policy.modeling_showui_pi import Batch, ShowUIPiPolicy
from lerobot_gui.policy.pointer.aim import Aim
from lerobot_gui.policy.pointer.backbone import Backbone
from lerobot_gui.policy.pointer.gestures import Kind
from lerobot_gui.policy.pointer.hand import LEAST_TIME, UNIT, Hand
from lerobot_gui.policy.pointer.hints import Hints
from lerobot_gui.policy.pointer.lessons import GESTURES_PER_SAMPLE, Lesson, Paths, pick
from lerobot_gui.policy.pointer.optimiser import parameter_groups
from lerobot_gui.policy.pointer.pursuit import Pursuit
from lerobot_gui.policy.pointer.reading import InstructionReader, Speller
from lerobot_gui.policy.pointer.senses import Texts
from lerobot_gui.policy.pointer.shapes import fill, repeat_to
from lerobot_gui.policy.pointer.syllabus import Syllabus

PLAIN_PATHS = 8
"""Clicks and drags of a batch that the hand trains on. They are much alike; every drawing counts."""
HAND_WEIGHT = 4.0
WHOLE_CHUNKS = 16
"""Every step trains the first action of its chunk, and one step in this many the whole chunk."""


class PointerPolicy(ShowUIPiPolicy):
    plans_in_chunks = False
    model: Hand

    def _build(self, dataset_meta: Any, empty: bool) -> None:
        self._backbone: Backbone | None = None
        self._syllabus = None if dataset_meta is None else Syllabus(dataset_meta, lambda: self.backbone)
        if cache := self._syllabus and self._syllabus.cache:  # which spares loading the backbone
            self._check_fingerprint(cache.fingerprint, f"The cache {dataset_meta.root} was made with")
        patch_width, word_width = (cache or self.backbone).widths
        self.reader = InstructionReader(word_width)
        self.speller = Speller()
        self.aim = Aim(patch_width)
        self.hints = Hints()
        self.model = Hand(self.config)

    @property
    def backbone(self) -> Backbone:
        if self._backbone is None:
            config = self.config
            backbone = Backbone(config.vlm_model_name, config.device, config.dtype)
            self._check_fingerprint(backbone.fingerprint, f"{config.vlm_model_name} is now")
            self._backbone = backbone
        return self._backbone

    @property
    def tokenizer(self) -> Any:
        return self.backbone.tokenizer

    def _check_fingerprint(self, found: str, subject: str) -> None:
        expected = self.config.vlm_fingerprint = self.config.vlm_fingerprint or found
        if found != expected:
            raise InputError(
                f"{subject} another backbone than this policy was trained with: its fingerprint is {found}, "
                f"not {expected}. Give the right one as vlm_model_name, with @REVISION if need be."
            )

    # Training

    def get_optim_params(self) -> Any:
        return parameter_groups(self)

    def forward(
        self, batch: Batch, noise: Tensor | None = None, time: Tensor | None = None, reduction: str = "mean"
    ) -> tuple[Tensor, dict[str, float]]:
        """Equation 8 for the hand, plus the losses of the aim."""
        if not self._syllabus or reduction != "mean":
            raise InputError(
                "The pointer recipe trains on the dataset that it was made with, and weighs no samples."
            )
        terms, logs = self.study(self._syllabus.lessons(batch, batch[OBS_STATE].device))
        # Batches differ in which parts they use, and DDP wants a gradient for each.
        unused = 0 * torch.stack([parameter.flatten()[0] for parameter in self.parameters()]).sum()
        return sum(terms.values(), unused), {name: value.item() for name, value in (terms | logs).items()}

    @sdpa_kernel(SDPBackend.MATH)  # on sequences this short, the fused kernels' backward pass is the slower
    def study(self, lessons: list[Lesson]) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
        """The terms of the loss, and the shares of aims that hit."""
        if not lessons:
            return {}, {}
        texts, paths = (
            Texts.join([each.texts for each in lessons]),
            Paths.join([each.paths for each in lessons]),
        )
        texts = Texts(*(fill(part, 8, dim=1) for part in texts))
        said = self.reader(pick(texts, repeat_to(torch.arange(len(paths.kind)), 8)))
        terms: dict[str, Any] = defaultdict(float)
        hits, start = defaultdict(list), 0
        for lesson, labels in zip(lessons, self.speller([each.labels for each in lessons]), strict=True):
            count = len(lesson.paths.kind)
            own = pick(said, slice(start, start := start + count))
            losses, aims = self.aim.losses(lesson.patches, labels, lesson.icons, own, lesson.paths)
            losses["hint_loss"] = self.hints(lesson, labels, own)
            if len(lesson.icons.boxes):
                rarity = self.hints.rarity(lesson.texts)
                missed = -(rarity * self.aim.namer.icon_name(own)[:, : rarity.shape[1]]).sum(1)
                losses["hint_loss"] = losses["hint_loss"] + missed * lesson.paths.is_lone_click
            for name, loss in losses.items():  # gestures on one screen tell less than as many on several
                terms[name] += loss.sum() / (count**0.75 * GESTURES_PER_SAMPLE**0.25) / len(lessons)
            for name, hit in aims.items():
                hits[name].append(hit)

        plain = (paths.kind <= Kind.DRAG).nonzero()[:, 0]
        for rows in (
            repeat_to(plain[torch.randperm(len(plain))[:PLAIN_PATHS]], PLAIN_PATHS),
            repeat_to((paths.kind == Kind.DRAWING).nonzero()[:, 0], 8),
        ):
            if len(rows):
                flow, direction = self._hand_losses(pick(texts, rows), said.tokens[rows], pick(paths, rows))
                terms["flow_loss"] += HAND_WEIGHT * flow
                terms["direction_loss"] += HAND_WEIGHT * self.config.direction_weight * direction
        shares = {name: torch.cat(parts) for name, parts in hits.items()}
        return dict(terms), {name: share.float().mean() for name, share in shares.items() if len(share)}

    def _hand_losses(self, texts: Texts, tokens: Tensor, paths: Paths) -> tuple[Tensor, Tensor]:
        hand, config = self.model, self.config
        longest, letters = int(paths.length.max()), int((texts.characters > 0).sum(1).max())
        characters, owners = (fill(part[:, :letters], 16, dim=1) for part in (texts.characters, texts.owners))
        texts = texts._replace(characters=characters, owners=owners)
        states, drags = fill(paths.states[:, :longest], 8, dim=1), (paths.kind == Kind.DRAG)[:, None, None]
        if self.training:
            # The hand will meet its own errors, so it learns to come back from some.
            stride = states[..., :2].diff(dim=1, prepend=states[:, :1, :2]).norm(dim=-1, keepdim=True)
            spread = config.state_noise_std * (UNIT + 3 * stride * drags) * 2 * torch.rand_like(stride[:, :1])
            noise = spread * torch.randn_like(states[..., :2])
            states = states + F.pad(noise[:, 1:], (0, 1, 1, 0))
        context, frames = hand.context(
            hand.letters(texts, tokens), texts.characters > 0, paths.kind, paths.press, paths.release, states
        )
        steps = (torch.arange(longest, device=states.device) < paths.length[:, None]).nonzero()
        steps = repeat_to(steps[torch.randperm(len(steps))], 8 * WHOLE_CHUNKS)
        some = steps[::WHOLE_CHUNKS]
        flow = direction = states.new_zeros(())
        for (row, at), length, weight in ((steps.T, 1, 1.0), (some.T, config.chunk_size, 0.1)):
            ahead = at[:, None] + torch.arange(length, device=at.device)
            frame = pick(frames, (row, at))
            terms = self._flow_losses(
                partial(hand.velocity, hand.remember(context[row, at])),
                frame.to_units(states[row, at][:, None])[:, 0],
                frame.to_units(paths.actions[row[:, None], ahead.clamp(max=longest - 1)]),
                ahead < paths.length[row, None],
                pooled=True,
                still=STILL / UNIT,
                least_time=LEAST_TIME,
            )
            flow, direction = flow + weight * terms[0].mean(), direction + weight * terms[1].mean()
        return flow, direction

    # Acting

    def reset(self) -> None:
        super().reset()
        self._pursuits: dict[int, Pursuit] = {}

    def _next_actions(self, batch: Batch, noise: Tensor | None) -> Tensor:
        return self._pursue(Pursuit.step, batch, noise, self.config.n_action_steps)

    def _get_action_chunk(self, batch: Batch, *, noise: Tensor | None = None, **kwargs: Any) -> Tensor:
        return self._pursue(Pursuit.chunk, batch, noise, self.config.chunk_size)

    def _pursue(self, method: Any, batch: Batch, noise: Tensor | None, steps: int) -> Tensor:
        """A step depends on none after it, so only those that will be used are drawn."""
        self.eval()
        screens, states = self._screens(batch), batch[OBS_STATE].float()
        if noise is None:
            noise = self.model.sample_noise((len(states), steps, 3), states.device)
        actions = []
        with torch.autocast(states.device.type, enabled=False):
            for row, instruction in enumerate(map(str, batch["task"])):
                if row not in self._pursuits or self._pursuits[row].instruction != instruction:
                    self.check_instructions([instruction])
                    self._pursuits[row] = Pursuit(self, instruction)
                own = noise[row, :steps, :3].to(states.device)
                actions.append(method(self._pursuits[row], screens[row], states[row], own))
        return self._finite(torch.stack(actions))
