"""An episode's screenshots, small enough for a report: the first, and then what changes.

The first and the last are sharp. In between, a change that covers much of the screen has half the resolution.
"""

import base64
import io
import math
from typing import Any

from PIL import Image, ImageChops

from lerobot_gui.core.image import to_rgb

LONGEST = 2560  # px
SHARP_AREA = 400 * 300  # px

type Patch = tuple[int, int, str, int]
"""Left, top, the picture, and how many times it is reduced."""


class Animation:
    def __init__(self) -> None:
        self._size, self._shrink = (1, 1), 1
        self._patches: list[Patch | None] = []
        self._last: Image.Image | None = None

    def add(self, screen: Image.Image) -> None:
        self._size, self._shrink = screen.size, math.ceil(max(screen.size) / LONGEST)
        before, self._last = self._last, to_rgb(screen).reduce(self._shrink)
        if before is None:
            self._blurred = Image.new("1", self._last.size)
        box = ImageChops.difference(self._last, before).getbbox() if before else (0, 0, *self._last.size)
        large = before and box and (box[2] - box[0]) * (box[3] - box[1]) > SHARP_AREA
        if box and large:
            self._blurred.paste(1, box)
        self._changed = box
        self._patches.append(box and _patch(self._last, box, 2 if large else 1))

    def to_json(self) -> dict[str, Any]:
        patches = self._patches
        if self._last and self._blurred.getbbox():
            self._blurred.paste(1, self._changed or (0, 0, 0, 0))
            patches = [*patches[:-1], _patch(self._last, self._blurred.getbbox(), 1)]
        return {"size": self._size, "shrink": self._shrink, "patches": patches}


def _patch(screen: Image.Image, box: Any, factor: int) -> Patch:
    screen.reduce(factor, box).save(file := io.BytesIO(), "WEBP", quality=60, method=1)
    return box[0], box[1], base64.b64encode(file.getvalue()).decode(), factor
