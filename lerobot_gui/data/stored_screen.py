"""A screenshot, checked and in the form that LeRobot's `save_episode` stores fastest."""

import io
from pathlib import Path

import numpy as np
from lerobot.datasets.compute_stats import auto_downsample_height_width
from PIL import Image

from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import encode_png, reading_image, to_rgb


class StoredScreen(dict[str, bytes | None]):
    """Is the PNG to the parquet writer, and the path of a thumbnail to the code that gathers statistics.

    That code would otherwise decode each frame in turn to sample the same pixels, which would hold a run on
    any number of cores to two episodes a second. Screens can be prepared side by side.
    """

    def __init__(self, encoded: bytes, size: tuple[int, int], thumbnail: Path, name: str) -> None:
        with reading_image(f"{name} is not a readable image"):
            image: Image.Image = Image.open(io.BytesIO(encoded))
            if image.size != size:
                raise InputError(
                    f"{name} is {image.width}×{image.height}, but the dataset is {size[0]}×{size[1]}."
                )
            if as_it_is := (image.format, image.mode) == ("PNG", "RGB"):
                Image.open(io.BytesIO(encoded)).verify()
            image.load()
        image = to_rgb(image)
        super().__init__(bytes=encoded if as_it_is else encode_png(image), path=None)
        sample = auto_downsample_height_width(np.asarray(image).transpose(2, 0, 1))
        Image.fromarray(sample.transpose(1, 2, 0)).save(thumbnail, "PPM")
        self._thumbnail = thumbnail

    def __fspath__(self) -> str:
        return str(self._thumbnail)
