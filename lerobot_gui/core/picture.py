"""A screenshot that every client takes, and that no service shrinks again."""

import io
from typing import NamedTuple

from PIL import Image

from lerobot_gui.core.image import encode_png

MAX_SIDE, MAX_PIXELS = 1568, 1_150_000
MAX_BYTES = 700_000  # under 1 MB as base64


class Picture(NamedTuple):
    data: bytes
    format: str


def fitted(size: tuple[int, int]) -> tuple[int, int]:
    scale = min(1, MAX_SIDE / max(size), (MAX_PIXELS / (size[0] * size[1])) ** 0.5)
    return max(1, int(size[0] * scale)), max(1, int(size[1] * scale))


def to_picture(screen: Image.Image) -> Picture:
    """Without loss, where that is small enough."""
    small = screen.resize(fitted(screen.size), Image.Resampling.LANCZOS)
    picture, quality = Picture(encode_png(small), "png"), 90
    while len(picture.data) > MAX_BYTES:
        small.save(file := io.BytesIO(), "JPEG", quality=quality)
        picture, quality = Picture(file.getvalue(), "jpeg"), quality * 2 // 3
    return picture
