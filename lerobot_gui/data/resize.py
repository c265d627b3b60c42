"""Puts screenshots of any size on a dataset's one screen, and moves their actions and points with them."""

import re
from dataclasses import dataclass

from PIL import Image

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.defaults import WIDGETS
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import encode_png
from lerobot_gui.core.points import scale_points

LENGTH = re.compile(r"\b\d+(?=[ -]?(?:px|pixels?)\b)")


@dataclass(frozen=True)
class ScreenFit:
    """A larger screen is scaled down, keeping its shape. What is left over, right and bottom, is black."""

    source: tuple[int, int]
    target: tuple[int, int]

    @property
    def scaled(self) -> tuple[int, int]:
        scale = min(1, self.target[0] / self.source[0], self.target[1] / self.source[1])
        return max(1, round(self.source[0] * scale)), max(1, round(self.source[1] * scale))

    def screen(self, image: Image.Image) -> bytes:
        if image.size != self.source:
            raise InputError(
                "One screenshot is {}×{}, and others of its dataset {}×{}.".format(*image.size, *self.source)
            )
        canvas = Image.new("RGB", self.target)
        canvas.paste(image.resize(self.scaled, Image.Resampling.LANCZOS))
        return encode_png(canvas)

    def action(self, action: Action) -> Action:
        if action[:2] == NO_ACTION[:2]:
            return action
        x, y = (
            value * new / old for value, new, old in zip(action[:2], self.scaled, self.source, strict=True)
        )
        return Action(x, y, action.down)

    def instruction(self, text: str, domain: str) -> str:
        """With its points scaled. So are lengths in pixels, in our own tasks, where they are the screen's."""
        if domain == WIDGETS and self.scaled != self.source:
            text = LENGTH.sub(lambda found: f"{int(found[0]) * self.scaled[0] / self.source[0]:.0f}", text)
        return scale_points(text, self.source, self.scaled)

    def __str__(self) -> str:
        steps = []
        if self.scaled != self.source:
            steps.append("scaled with its actions to {}×{}".format(*self.scaled))
        if self.scaled != self.target:
            steps.append("padded right and bottom")
        return "{}×{}, ".format(*self.source) + (" and ".join(steps) or "unchanged")
