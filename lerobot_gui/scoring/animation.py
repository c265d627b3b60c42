"""An episode's screenshots, small enough for a report: the first, and then what changes."""

import base64
import io
import math
from typing import Any

from PIL import Image, ImageChops

from lerobot_gui.core.image import to_rgb

LONGEST = 1400  # px


class Animation:
    def __init__(self) -> None:
        self._size, self._shrink = (1, 1), 1
        self._patches: list[tuple[int, int, str] | None] = []
        self._last: Image.Image | None = None

    def add(self, screen: Image.Image) -> None:
        self._size, self._shrink = screen.size, math.ceil(max(screen.size) / LONGEST)
        small = to_rgb(screen).reduce(self._shrink)
        box = ImageChops.difference(small, self._last).getbbox() if self._last else (0, 0, *small.size)
        self._last = small
        if box is None:
            self._patches.append(None)
            return
        small.crop(box).save(file := io.BytesIO(), "WEBP", quality=70, method=1)
        self._patches.append((*box[:2], base64.b64encode(file.getvalue()).decode()))

    def to_json(self) -> dict[str, Any]:
        return {"size": self._size, "shrink": self._shrink, "patches": self._patches}
