"""Losses on labels that only generated data has: the roles of words, their referents, and icons' names."""

import zlib
from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from lerobot_gui.core.wording import Role, Wording
from lerobot_gui.policies.showui_pointer_v2.boxes import Mask, Pixels, as_boxes, ious
from lerobot_gui.policies.showui_pointer_v2.fusion import Fused
from lerobot_gui.policies.showui_pointer_v2.network import Network
from lerobot_gui.policies.showui_pointer_v2.text_encoder import ROLES, Encoded

LEAST_IOU = 0.02
ICON_GAIN = 14


def role_loss(texts: Sequence[Encoded], wordings: Sequence[Wording]) -> Tensor | None:
    """Which intent and slot each unit stands for, which teaches the text encoder quickly."""
    labelled = [(text, each.roles) for text, each in zip(texts, wordings, strict=True) if each.roles]
    if not labelled:
        return None
    wanted = []
    for text, roles in labelled:
        wanted.append(marks := np.zeros(text.roles.shape, np.float32))
        for role in roles:
            # An intent also counts by its last name, so that all categories share "left".
            for name in {role.name, role.name.rpartition(".")[2] if role.name.count(".") == 1 else role.name}:
                marks[np.r_[True, _within(text, role)], zlib.crc32(name.encode()) % ROLES] = 1
    logits = torch.cat([text.roles for text, _ in labelled])
    labels = torch.as_tensor(np.concatenate(wanted), device=logits.device)
    counts = labels.sum(1).clamp(min=1)
    return (F.cross_entropy(logits, labels, reduction="none") / counts - counts.log()).mean()


def referent_loss(
    fused: Fused, texts: Sequence[Encoded], wordings: Sequence[Wording]
) -> tuple[Tensor, list[bool]]:
    """Each unit is to point at the element that best fills the box of its innermost phrase. With the hits."""
    wanted = np.zeros(fused.referents[:, 0].shape, np.float32)
    for row, (text, wording) in enumerate(zip(texts, wordings, strict=True)):
        for role in sorted(wording.roles, key=lambda each: each.start - each.end):
            if (
                role.box
                and (fits := ious(as_boxes(role.box), fused.layout.phrase_boxes)[0]).max() > LEAST_IOU
            ):
                units = 1 + np.flatnonzero(_within(text, role))
                wanted[row, units] = fits**4 / (fits**4).sum() / max(1, len(units))
    labels = torch.as_tensor(wanted, device=fused.referents.device)
    refers = labels.any(2)
    gates = F.binary_cross_entropy_with_logits(
        fused.referring, refers[:, None].expand_as(fused.referring).float(), reduction="none"
    )
    gates = (gates.mean(1) * fused.present).sum(1) / fused.present.sum(1)
    loss = gates - (labels[:, None] * fused.referents).sum((2, 3)).mean(1)
    chosen = labels.gather(2, fused.referents[:, -1].argmax(2, keepdim=True))[..., 0]
    return loss[refers.any(1)], (chosen > labels.amax(2) / 3)[refers].tolist()


def _within(text: Encoded, role: Role) -> Mask:
    starts = np.array([each.start for each in text.instruction.units])
    return (role.start <= starts) & (starts < role.end)


def icon_loss(network: Network, icons: Sequence[tuple[Pixels, str]]) -> tuple[Tensor, list[bool]]:
    """Each is to be like the words of its name, and unlike those of the others. With the hits."""
    names = [name.split() for _, name in icons]
    words = sorted({word for name in names for word in name})
    meanings = network.text.meanings(words)
    crops = torch.as_tensor(np.stack([pixels for pixels, _ in icons]), device=meanings.device)
    similar = network.elements.depicted(network.elements.see(crops)) @ meanings.T
    own = F.normalize(meanings.new_tensor([[word in name for word in words] for name in names]), 1)
    loss = F.cross_entropy(ICON_GAIN * similar.float(), own) + 2 * ((1 - similar) * own).sum(1).mean()
    return loss, (own.gather(1, similar.argmax(1, keepdim=True))[:, 0] > 0).tolist()
