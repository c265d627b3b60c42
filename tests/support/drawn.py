"""Screens drawn with Pillow, whose every box is known."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lerobot_gui.tasks.assets import FONTS, find_in_package

FONT = ImageFont.truetype(find_in_package(*FONTS["Arimo"]), 16)


def screen(texts, boxes=(), dark=False, size=(480, 200)):
    """`texts` gives what stands at each top left corner."""
    image = Image.new("RGB", size, "#202124" if dark else "white")
    pen = ImageDraw.Draw(image)
    for left, top, right, bottom in boxes:
        pen.rectangle((left, top, right - 1, bottom - 1), "#345" if dark else "#cde")
    for corner, text in texts.items():
        pen.text(corner, text, "#eee" if dark else "black", FONT)
    return np.asarray(image)
