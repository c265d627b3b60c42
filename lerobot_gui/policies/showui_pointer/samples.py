"""A training sample is one screenshot's frozen features, with the gestures aimed from it."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from lerobot_gui.core.action import STILL
from lerobot_gui.core.episode import Episode
from lerobot_gui.core.image import reading_image, to_rgb
from lerobot_gui.policies.common.padding import pick
from lerobot_gui.policies.showui_pointer.backbone import Backbone
from lerobot_gui.policies.showui_pointer.gestures import Gesture, Kind, gestures_of
from lerobot_gui.policies.showui_pointer.senses import (
    Canvas,
    Icons,
    Labels,
    Patches,
    Texts,
    join_padded,
    zoom_of,
)

GESTURES_PER_SAMPLE = 16


class Demonstration(NamedTuple):
    """A gesture, with the screenshot that it was aimed from and its instruction."""

    screen: bytes
    instruction: str
    gesture: Gesture


def demonstrations_in(episode: Episode) -> list[Demonstration]:
    frames = list(episode.frames)
    gestures = gestures_of([frame.state for frame in frames], [frame.action for frame in frames])
    return [Demonstration(frames[each.seen_at].screen, frames[each.seen_at].task, each) for each in gestures]


class Paths(NamedTuple):
    """N gestures, in canvas px."""

    kind: Tensor
    order: Tensor
    last: Tensor
    length: Tensor
    states: Tensor  # (N, steps, 3), padded
    actions: Tensor

    @classmethod
    def of(cls, gestures: Sequence[Gesture], zoom: float) -> Self:
        facts = torch.tensor([(each.kind, each.order, each.last, len(each.actions)) for each in gestures])
        states, actions = (
            pad_sequence([torch.tensor(getattr(each, name), dtype=torch.float32) for each in gestures], True)
            * torch.tensor([zoom, zoom, 1])
            for name in ("states", "actions")
        )
        kind, order, last, length = facts.T
        return cls(kind, order, last, length, states, actions)

    @classmethod
    def join(cls, several: Sequence[Self]) -> Self:
        parts = zip(*several, strict=True)
        return cls(*(torch.cat(part) if part[0].ndim == 1 else join_padded(part) for part in parts))

    @property
    def press(self) -> Tensor:
        return self.actions[:, 0, :2]

    @property
    def release(self) -> Tensor:
        return self.actions[torch.arange(len(self.length)), self.length - 1, :2]

    @property
    def is_lone_click(self) -> Tensor:
        return (self.kind == Kind.CLICK) & (self.order == 0) & self.last.bool()

    @property
    def anchors(self) -> Tensor:
        return torch.stack([self.press, self.release], dim=1)

    @property
    def supervision_mask(self) -> Tensor:
        """(N, 2, 2): which coordinates of the `anchors` show where something is. Staying level does not."""
        moved = ((self.release - self.press).abs() > STILL) & (self.kind == Kind.DRAG)[:, None]
        return torch.stack([(self.kind != Kind.NOTHING)[:, None].expand_as(moved), moved], dim=1)


class Sample(NamedTuple):
    patches: Patches
    labels: Labels
    icons: Icons
    texts: Texts
    paths: Paths

    def part(self, number: int) -> Self:
        """The same screenshot with one row's share of the gestures."""
        rows = slice(number * GESTURES_PER_SAMPLE, (number + 1) * GESTURES_PER_SAMPLE)
        return self._replace(texts=pick(self.texts, rows), paths=pick(self.paths, rows))


def make_samples(demonstrations: Iterable[Demonstration], backbone: Backbone) -> Iterator[Sample]:
    """One for each distinct screenshot."""
    by_screen: dict[bytes, list[Demonstration]] = {}
    for each in demonstrations:
        by_screen.setdefault(each.screen, []).append(each)
    for screen, group in by_screen.items():
        with reading_image("A screenshot of the dataset is not a readable image"):
            image = to_rgb(Image.open(io.BytesIO(screen)))
            canvas = Canvas.of(np.asarray(image))
        instructions, gestures = [each.instruction for each in group], [each.gesture for each in group]
        paths = Paths(*(part.to(backbone.device) for part in Paths.of(gestures, zoom_of(*image.size))))
        yield Sample(
            Patches.on(canvas, backbone),
            Labels.on(canvas, backbone.device),
            Icons.on(canvas, bool(paths.is_lone_click.any()), backbone.device),
            Texts.of(instructions, backbone),
            paths,
        )
