"""Icons drawn one by one with their names, from which a policy learns what pictures mean."""

import json
import re
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lerobot_gui.tasks.assets import find_in_package

FONTS = ("fontawesome5-regular", "fontawesome6-regular", "fontawesome6-solid", "phosphor", "remixicon")
"""Of QtAwesome. Material's and Codicon's are left out: the widgets' test and validation splits use them."""
STYLE = re.compile(r"^(bold|duotone|fill|light|line|thin|simple|alt|\d+)$")
SIZES = (13, 34)  # px
TILE = 64  # px


@cache
def _glyphs() -> list[tuple[str, str, str]]:
    """The font, the character and the name of each."""
    found = []
    for font in FONTS:
        codes = json.loads(find_in_package("qtawesome", f"qtawesome/fonts/{font}*.json").read_bytes())
        for key, code in codes.items():
            if words := [each for each in key.split("-") if not STYLE.match(each)]:
                found.append((font, chr(int(code, 16)), " ".join(words)))
    return found


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(find_in_package("qtawesome", f"qtawesome/fonts/{name}*.ttf"), size)


@cache
def _chances() -> np.ndarray:
    """An icon that several fonts have under a short name is a common one."""
    _, index, counts = np.unique([name for *_, name in _glyphs()], return_inverse=True, return_counts=True)
    weights = counts[index] ** 0.5 / np.array([len(name.split()) for *_, name in _glyphs()]) ** 1.5
    return weights / weights.sum()


def draw_glyph(rng: np.random.Generator) -> tuple[Image.Image, tuple[int, int, int, int], str]:
    """A tile with one icon on it, the icon's box, and its name."""
    while True:
        font, character, name = _glyphs()[rng.choice(len(_glyphs()), p=_chances())]
        ink = Image.new("L", (TILE, TILE))
        place = (TILE / 2 + rng.random(), TILE / 2 + rng.random())
        bold = rng.choice((0, 0, 0, 0.3))
        face = _font(font, int(rng.integers(*SIZES)))
        ImageDraw.Draw(ink).text(place, character, 255, face, anchor="mm", stroke_width=float(bold))
        if box := ink.getbbox():
            break
    shades = rng.permutation([rng.uniform(0, 90), rng.uniform(170, 255)])
    colours = (shades[:, None] + rng.normal(0, rng.choice((3, 40)), (2, 3))).clip(0, 255).astype(int)
    front, back = (Image.new("RGB", ink.size, tuple(each)) for each in colours.tolist())
    return Image.composite(front, back, ink), box, name
