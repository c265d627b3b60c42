"""Screenshots as users save them, turned into the one form that the rest of the package reads: 8-bit RGB."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import ExifTags, Image, ImageDraw, ImageOps

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.errors import InputError

MAX_SIDE = 16384
MAX_PIXELS = 80_000_000
MAX_ASPECT = 64


def check_size(width: int, height: int) -> None:
    short, long = sorted((width, height))
    if short < 1 or long > MAX_SIDE or long > MAX_ASPECT * short or width * height > MAX_PIXELS:
        raise InputError(
            f"A {width}×{height} screen is past the limits: {MAX_SIDE} px a side, "
            f"{MAX_PIXELS // 10**6} megapixels and sides in a ratio of {MAX_ASPECT} to 1."
        )


def land(action: ArrayLike, pointer: Action, size: tuple[int, int]) -> Action:
    """Where an action leaves the pointer on a screen of that size."""
    vector = np.asarray(action, dtype=np.float32)
    if vector.shape != (3,) or not np.isfinite(vector).all():
        raise InputError(f"An action is three finite numbers, (x, y, m), not {action!r}.")
    step = Action.from_vector(vector)
    if step == NO_ACTION:
        return pointer.released()
    x, y = np.clip(step[:2], 0, np.subtract(size, 1)).tolist()
    return Action(x, y, step.down)


def to_rgb(image: Image.Image) -> Image.Image:
    check_size(*image.size)
    if image.mode.startswith("I;16") or (
        image.mode == "I" and np.asarray(image).max() > 255
    ):  # Pillow would clip it
        image = Image.fromarray((np.asarray(image) / 257).round().clip(0, 255).astype(np.uint8))
    # Under what is transparent there is mostly black. Screen grabbers, though, leave all of alpha at 0.
    if image.has_transparency_data and (layer := image.convert("RGBA")).getbbox():
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), layer)
    return image if image.mode == "RGB" else image.convert("RGB")


def encode_png(image: Image.Image, effort: int = 3) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=effort, icc_profile=None)
    return file.getvalue()


@contextmanager
def reading_image(complaint: str) -> Iterator[None]:
    """Turns each of Pillow's ways of refusing an image into an error that starts with `complaint`."""
    try:
        yield
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{complaint}: {error}") from error


def open_screen(path: Path | io.BytesIO, name: str | None = None) -> Image.Image:
    """Reads an image file as a viewer would show it."""
    with reading_image(f"Cannot read the screenshot {name or path}"), Image.open(path) as image:
        check_size(*image.size)
        return to_rgb(ImageOps.exif_transpose(image))


def screen_size(path: Path | io.BytesIO) -> tuple[int, int]:
    """That of `open_screen`, from the file's header alone."""
    with reading_image(f"Cannot read the screenshot {path}"), Image.open(path) as image:
        check_size(*image.size)
        # For a PNG without one, asking for the EXIF would decode all of it.
        turned = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation, 1) > 4
        return (image.height, image.width) if turned else image.size


def check_new_picture(path: Path) -> None:
    """Refuses a place to save a picture that would fail or overwrite."""
    if path.exists():
        raise InputError(f"{path} exists already; nothing was overwritten.")
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent} for {path.name}.")
    if Image.registered_extensions().get(path.suffix.lower()) not in Image.SAVE:
        raise InputError(f"{path} needs the extension of an image format, such as .png.")


def save_private(picture: Image.Image, path: Path) -> None:
    path.touch(0o600, exist_ok=False)
    picture.save(path)


def draw_path(screen: Image.Image, path: list[Action]) -> Image.Image:
    """A copy of the screen with each drag as a line, each press as a dot and each release as a ring."""
    picture = screen.copy()
    pen = ImageDraw.Draw(picture)
    width = max(2, max(screen.size) // 480)
    held: Action | None = None
    for action in path:
        if held is not None:
            pen.line([held[:2], action[:2]], fill="magenta", width=width)
        if held is None and action.down:
            pen.circle(action[:2], 2 * width, fill="lime", outline="black")
        elif held is not None and not action.down:
            pen.circle(action[:2], 4 * width, outline="red", width=width)
        held = action if action.down else None
    return picture
