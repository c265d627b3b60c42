"""An episode as a moving picture."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

from lerobot_gui.action import Action
from lerobot_gui.data.episode import Frame
from lerobot_gui.screen import draw_path, to_rgb

WIDTH = 960  # px
STEP, PAUSE = 80, 1200  # ms
ARROW = ((0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12))


def animate(frames: Sequence[Frame], last_screen: bytes) -> bytes:
    """A looping WebP: each screenshot, with the pointer and the stroke that it has in hand."""
    pictures, stroke = [], list[Action]()
    for screen, done in zip([*(each.screen for each in frames), last_screen], [None, *frames], strict=True):
        picture = to_rgb(Image.open(io.BytesIO(screen)))
        zoom = min(1, WIDTH / picture.width)
        picture = picture.resize((round(zoom * picture.width), round(zoom * picture.height)), reducing_gap=1)
        if done:
            x, y, down = done.action
            step = Action(zoom * x, zoom * y, down)
            stroke = [step] if down and stroke and not stroke[-1].down else [*stroke, step]
            picture = draw_path(picture, stroke)
            arrow = [(step.x + across, step.y + below) for across, below in ARROW]
            ImageDraw.Draw(picture).polygon(arrow, fill="white", outline="black")
        pictures.append(picture)
    durations = [PAUSE if at in (0, len(frames)) else STEP for at in range(len(pictures))]
    file = io.BytesIO()
    pictures[0].save(
        file, "WEBP", save_all=True, append_images=pictures[1:], duration=durations, kmax=0, method=0
    )
    return file.getvalue()
