"""The small policy over a frozen backbone. A checkpoint holds its trained tensors alone."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

import torch
from lerobot.utils.constants import OBS_STATE
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from lerobot_gui.core.dataset_schema import SAMPLES_KEY
from lerobot_gui.core.errors import InputError
from lerobot_gui.policies.common.flow_matching import sample_noise
from lerobot_gui.policies.common.optimiser import parameter_groups
from lerobot_gui.policies.common.padding import fill, pick, repeat_to
from lerobot_gui.policies.common.policy import Batch, GuiPolicy
from lerobot_gui.policies.common.trajectory_decoder import TrajectoryDecoder
from lerobot_gui.policies.showui_pointer.aim import Aim
from lerobot_gui.policies.showui_pointer.backbone import Backbone, shared_backbone
from lerobot_gui.policies.showui_pointer.cache_format import CacheInfo
from lerobot_gui.policies.showui_pointer.configuration_showui_pointer import ShowUIPointerConfig
from lerobot_gui.policies.showui_pointer.gestures import Kind
from lerobot_gui.policies.showui_pointer.hints import Hints
from lerobot_gui.policies.showui_pointer.pursuit import Pursuit
from lerobot_gui.policies.showui_pointer.reading import InstructionReader, Speller
from lerobot_gui.policies.showui_pointer.samples import GESTURES_PER_SAMPLE, Paths, Sample
from lerobot_gui.policies.showui_pointer.senses import Texts

PLAIN_PATHS = 8
"""Clicks and drags of a batch that the decoder trains on. They are much alike; every drawing counts."""
DECODER_WEIGHT = 4.0


class ShowUIPointerPolicy(GuiPolicy):
    config_class = ShowUIPointerConfig
    name = "showui_pointer"
    plans_in_chunks = False

    def __init__(self, config: ShowUIPointerConfig, dataset_meta: Any = None, **kwargs: Any) -> None:
        super().__init__(config)
        self._adapt_to(dataset_meta)
        self._backbone: Backbone | None = None
        if cache := dataset_meta and CacheInfo.of(dataset_meta):  # which spares loading the backbone
            self._check_fingerprint(cache.fingerprint, f"The cache {dataset_meta.root} was made with")
        patch_width, word_width = (cache or self.backbone).widths
        self.reader = InstructionReader(word_width)
        self.speller = Speller()
        self.aim = Aim(patch_width)
        self.hints = Hints()
        self.model = TrajectoryDecoder(config)
        if dataset_meta is not None:
            self.check_instructions(dataset_meta.tasks.index)
        self.reset()

    @property
    def backbone(self) -> Backbone:
        if self._backbone is None:
            config = self.config
            backbone = shared_backbone(config.vlm_model_name, config.device, config.dtype)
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

    def forward(self, batch: Batch, reduction: str = "mean") -> tuple[Tensor, dict[str, float]]:
        """Equation 8 for the decoder, plus the grounding losses."""
        if SAMPLES_KEY not in batch or reduction != "mean":
            raise InputError(
                "showui_pointer trains on the samples that its preprocessor adds, and weighs none."
            )
        terms, logs = self.compute_loss(batch[SAMPLES_KEY])
        # Batches differ in which parts they use, and DDP wants a gradient for each.
        unused = 0 * torch.stack([parameter.flatten()[0] for parameter in self.parameters()]).sum()
        return sum(terms.values(), unused), {name: value.item() for name, value in (terms | logs).items()}

    @sdpa_kernel(SDPBackend.MATH)  # on sequences this short, the fused kernels' backward pass is the slower
    def compute_loss(self, samples: list[Sample]) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
        """The terms of the loss, and the shares of aims that hit."""
        if not samples:
            return {}, {}
        texts, paths = (
            Texts.join([each.texts for each in samples]),
            Paths.join([each.paths for each in samples]),
        )
        texts = Texts(*(fill(part, 8, dim=1) for part in texts))
        said = self.reader(pick(texts, repeat_to(torch.arange(len(paths.kind)), 8)))
        terms: dict[str, Any] = defaultdict(float)
        hits, start = defaultdict(list), 0
        for sample, labels in zip(samples, self.speller([each.labels for each in samples]), strict=True):
            count = len(sample.paths.kind)
            own = pick(said, slice(start, start := start + count))
            losses, aims = self.aim.losses(sample.patches, labels, sample.icons, own, sample.paths)
            losses["hint_loss"] = self.hints(sample, labels, own)
            if len(sample.icons.boxes):
                rarity = self.hints.rarity(sample.texts)
                missed = -(rarity * self.aim.namer.icon_name(own)[:, : rarity.shape[1]]).sum(1)
                losses["hint_loss"] = losses["hint_loss"] + missed * sample.paths.is_lone_click
            for name, loss in losses.items():  # gestures on one screen tell less than as many on several
                terms[name] += loss.sum() / (count**0.75 * GESTURES_PER_SAMPLE**0.25) / len(samples)
            for name, hit in aims.items():
                hits[name].append(hit)

        plain = (paths.kind <= Kind.DRAG).nonzero()[:, 0]
        for rows in (
            repeat_to(plain[torch.randperm(len(plain))[:PLAIN_PATHS]], PLAIN_PATHS),
            repeat_to((paths.kind == Kind.DRAWING).nonzero()[:, 0], 8),
        ):
            if len(rows):
                flow, direction = self.model.compute_losses(
                    texts.characters[rows], texts.owners[rows], said.tokens[rows], pick(paths, rows)
                )
                terms["flow_loss"] += DECODER_WEIGHT * flow
                terms["direction_loss"] += DECODER_WEIGHT * self.config.direction_weight * direction
        shares = {name: torch.cat(parts) for name, parts in hits.items()}
        return dict(terms), {name: share.float().mean() for name, share in shares.items() if len(share)}

    # Acting

    def reset(self) -> None:
        self._pursuits: dict[int, Pursuit] = {}
        self.resume()

    def _next_action(self, batch: Batch, noise: Tensor | None) -> Tensor:
        return self._pursue(Pursuit.step, batch, noise, self.config.n_action_steps)

    @torch.no_grad()
    def predict_action_chunk(self, batch: Batch, *, noise: Tensor | None = None, **kwargs: Any) -> Tensor:
        return self._pursue(Pursuit.chunk, batch, noise, self.config.chunk_size)

    def validate_chunk_input_features(self, features: tuple[Any, ...]) -> None:
        """LeRobot's policy server would otherwise take screens of one size alone."""
        key = self.config.screen_key
        channels, *size = self.config.input_features[key].shape
        super().validate_chunk_input_features(
            tuple(replace(each, shape=(*size, channels)) if each.name == key else each for each in features)
        )

    def _pursue(self, method: Any, batch: Batch, noise: Tensor | None, steps: int) -> Tensor:
        """A step depends on none after it, so only those that will be used are drawn."""
        self.eval()
        screens, states = self._screens(batch), batch[OBS_STATE].float()
        if noise is None:
            noise = sample_noise(self.config, len(states), steps, states.device)
        actions = []
        with torch.autocast(states.device.type, enabled=False):
            for row, instruction in enumerate(map(str, batch["task"])):
                if row not in self._pursuits or self._pursuits[row].instruction != instruction:
                    self.check_instructions([instruction])
                    self._pursuits[row] = Pursuit(self, instruction)
                own = noise[row, :steps, :3].to(states.device)
                actions.append(method(self._pursuits[row], screens[row], states[row], own))
        return self._check_finite(torch.stack(actions))
