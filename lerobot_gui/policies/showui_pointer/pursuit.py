"""One instruction being carried out: when to look, where the target has gone, and the path so far."""

import re
from collections import deque
from typing import TYPE_CHECKING

import torch
from torch import Tensor

from lerobot_gui.core.action import BUTTON_THRESHOLD, NO_ACTION, STILL
from lerobot_gui.policies.common.padding import pick
from lerobot_gui.policies.showui_pointer.aim import Aims
from lerobot_gui.policies.showui_pointer.gestures import Kind
from lerobot_gui.policies.showui_pointer.reading import Spelled
from lerobot_gui.policies.showui_pointer.senses import Canvas, Icons, Labels, Patches, Texts, tidy, zoom_of

if TYPE_CHECKING:
    from lerobot_gui.policies.showui_pointer.modeling_showui_pointer import ShowUIPointerPolicy

READ = 0.5  # the likeness from which a label counts as the name
# Shares of that label's likeness: of the same label elsewhere, its lead, and of one that could pass for it.
ALIKE, MARGIN, RIVAL = 0.9, 0.2, 0.55
IN_HAND = 128.0
"""Px around the pointer in which the thing being dragged runs into other labels, and spells new ones."""
SAME_PLACE = 12.0  # px


class Pursuit:
    """Takes and returns screen px, and keeps canvas px."""

    def __init__(self, policy: "ShowUIPointerPolicy", instruction: str) -> None:
        self.instruction = instruction
        self._policy = policy
        self._texts = Texts.of([instruction], policy.backbone)
        self._said = policy.reader(self._texts)
        self._letters = policy.model.letters(self._texts.characters, self._texts.owners, self._said.tokens)
        self._aim: Aims | None = None
        self._order = -1
        self._trail: list[Tensor] = []
        self._meant: Tensor | None = None
        self._queue: deque[Tensor] = deque()

    def step(self, screen: Tensor, state: Tensor, noise: Tensor) -> Tensor:
        """The next action for a (3, H, W) screen. A new chunk is drawn for as many steps as `noise` has."""
        if self._observe(screen, state) or not self._queue:
            self._queue = deque(self._draw(screen, noise))
        self._meant = self._queue.popleft()
        return self._meant

    def chunk(self, screen: Tensor, state: Tensor, noise: Tensor) -> Tensor:
        """A whole chunk. The last one counts as done as far as its step that is `state`."""
        given = list(self._queue)
        reached = [at for at, step in enumerate(given) if torch.allclose(step, state, atol=1)]
        for step in given[: reached[-1]] if reached else ():
            self._trail.append(step * self._scale)
        self._meant = given[reached[-1]] if reached else None
        self._observe(screen, state)
        self._queue = deque(self._draw(screen, noise))
        return torch.stack(list(self._queue))

    def _observe(self, screen: Tensor, state: Tensor) -> bool:
        """Whether the anchors have changed."""
        zoom = zoom_of(*screen.shape[1:])
        self._scale = state.new_tensor([zoom, zoom, 1])
        pushed = self._meant is not None and (state - self._meant)[:2].norm() > STILL
        self._trail.append(state := state * self._scale)
        aim, held = self._aim, state[2] > BUTTON_THRESHOLD
        if aim is not None and aim.kind in (Kind.NOTHING, Kind.DRAWING):
            return False
        released = not held and any(step[2] > BUTTON_THRESHOLD for step in self._trail)
        if aim is None or (released and not aim.last):
            self._look(screen)
            return True
        if not (held and aim.kind == Kind.DRAG and (self._follow(screen) or pushed)):
            return False
        # The rest of the way is a new drag from here.
        self._aim = self._aimed._replace(press=state[None, :2])
        self._trail = [state * state.new_tensor([1, 1, 0]), state]
        return True

    @property
    def _aimed(self) -> Aims:
        assert self._aim is not None
        return self._aim

    @property
    def _icon_name(self) -> str:
        """The words that the namer counts as the icon's name."""
        shares = self._policy.aim.namer.icon_name(self._said)[0, self._texts.owners[0]].exp()
        words = re.finditer(r"\w+", tidy(self.instruction))
        return " ".join(
            word[0] for word in words if shares[slice(*word.span())].max() > shares.max() / 4
        ).lower()

    def _look(self, screen: Tensor) -> None:
        policy, canvas = self._policy, _canvas(screen)
        self._order += 1
        self._labels, field = self._spell(canvas), policy.aim.eye(Patches.on(canvas, policy.backbone))
        icons = Icons.on(canvas, policy.aim.wants_icons(self._said), self._scale.device)
        order = torch.tensor([self._order], device=self._scale.device)
        self._aim = policy.aim(
            field,
            self._labels,
            icons,
            self._said,
            order,
            lambda some: some.likelihoods(canvas, self._icon_name, policy.backbone),
        )
        self._trail = [torch.cat([self._aim.press[0], self._scale.new_zeros(1)])]
        self._watched = self._target_pixels(screen)

    def _follow(self, screen: Tensor) -> bool:
        """Moves the release with its label, if that has left its place and is now where no label was."""
        aim, pixels = self._aimed, self._target_pixels(screen)
        if not aim.seen.any() or aim.likeness < READ or torch.equal(pixels, self._watched):
            return False
        self._watched, labels = pixels, self._spell(_canvas(screen))
        names, places = self._said.spellings[0], labels.boxes[:, :2]
        in_hand, sought = labels.likeness(names) / aim.likeness
        # Labels that were alike before have lost to the target once already.
        rivals = self._labels.boxes[self._labels.likeness(names[1]) / aim.likeness > RIVAL, :2]
        # What is left of a half-covered label has another centre, but has not moved.
        stayed = ((places - aim.target[:, :2]).abs() <= aim.target[:, 2:] / 2 + SAME_PLACE).all(1)
        fresh = ((places[:, None] - rivals).norm(dim=-1) > SAME_PLACE).all(1) & (sought > in_hand) & ~stayed
        fresh &= (places - self._trail[-1][:2]).norm(dim=1) > IN_HAND
        likeness, best = (sought * fresh).max(0)
        if likeness < max(ALIKE, (sought * stayed).max() + MARGIN):
            return False
        target = labels.boxes[best][None]
        self._aim = aim._replace(release=aim.release + (target - aim.target)[:, :2] * aim.seen, target=target)
        self._labels, self._watched = labels, self._target_pixels(screen)
        return True

    def _spell(self, canvas: Canvas) -> Spelled:
        return self._policy.speller([Labels.on(canvas, self._scale.device)])[0]

    def _target_pixels(self, screen: Tensor) -> Tensor:
        centre, size = (self._aimed.target[0] / self._scale[0]).split(2)
        left, top, right, bottom = (
            torch.cat([centre - size / 2, centre + size / 2]).clamp(min=0).int().tolist()
        )
        return screen[:, top:bottom, left:right].clone()

    def _draw(self, screen: Tensor, noise: Tensor) -> Tensor:
        decoder, aim = self._policy.model, self._aimed
        if aim.kind == Kind.NOTHING:
            return noise.new_tensor(NO_ACTION).expand(len(noise), -1)
        trail = torch.stack(self._trail)[None]
        context, frames = decoder.context(
            self._letters, self._texts.characters > 0, aim.kind, aim.press, aim.release, trail
        )
        units = decoder.sample_actions(context[:, -1], noise[None])
        steps = pick(frames, (slice(None), -1)).to_pixels(units)[0] / self._scale
        last = steps.new_tensor(screen.shape[:0:-1]) - 1
        return torch.cat(
            [steps[:, :2].clamp(min=0).minimum(last), (steps[:, 2:] > BUTTON_THRESHOLD).float()], dim=1
        )


def _canvas(screen: Tensor) -> Canvas:
    if screen.is_floating_point():
        screen = screen.mul(255).round_().byte()
    return Canvas.of(screen.permute(1, 2, 0).contiguous().cpu().numpy())
