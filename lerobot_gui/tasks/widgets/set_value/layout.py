"""Where the controls of a panel lie, in CSS pixels: in rows, in columns, or as a grid of dials."""

import math
from typing import NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.geometry import Rect

BESIDE, ATTACHED, DRAGGING, NONE = "beside", "attached", "dragging", "none"
STRIP, TOOLTIP, RULER, PLAY = 24, 30, 24, 22
WIDEST_HANDLE = 30


class Features(NamedTuple):
    """What a library can draw. An entry that is repeated is drawn more often."""

    arrangements: tuple[str, ...]
    """Of "rows", "players" (rows of progress bars), "columns" and "dials"."""
    readouts: tuple[str, ...]
    ranges: bool = False
    rulers: bool = False
    sweeps: tuple[int, ...] = (240, 270, 270, 270, 280, 300, 320)


class Style(NamedTuple):
    width: int
    height: int
    font_size: int
    readout: str
    ruled: bool
    paired: bool
    """Whether a readout may hold two values."""

    @property
    def letter(self) -> float:
        """The width of a digit in the widest font."""
        return 0.65 * self.font_size

    @property
    def line(self) -> int:
        return math.ceil(1.3 * self.font_size)


class Place(NamedTuple):
    cell: Rect
    box: Rect
    label: Rect
    readout: Rect


class Layout(NamedTuple):
    places: list[Place]
    columns: int
    longest: int
    """Characters that there is room for in a value."""
    label_align: str = "center"
    readout_align: str = "center"


def rows(rng: SceneRandom, style: Style, count: int) -> Layout:
    margin = 4 if style.width < 260 else rng.between(8, 20)
    width = style.width - 2 * margin
    longest = 8 if width >= (640 if style.paired else 420) else 6 if width >= 260 or not style.paired else 4
    text = (2 * longest + 3 if style.paired else longest) * style.letter * (style.readout == BESIDE)
    overhang = longest * style.letter / 2 if style.ruled or style.readout in (ATTACHED, DRAGGING) else 2
    name = rng.between(7, 14) * style.letter
    inline = width - name - text - 2 * overhang >= 190 and rng.chance(0.55)

    above = TOOLTIP * (style.readout == ATTACHED) + style.line * (not inline)
    height = above + STRIP + RULER * style.ruled
    headroom = max(0, TOOLTIP + 6 - above) * (style.readout == DRAGGING)
    room, gap = style.height - 2 * margin - headroom, rng.between(6, 14)
    count = max(1, min(count, (room + gap) // (height + gap)))
    gap = rng.between(gap, max(gap, min(44, (room - count * height) // max(1, count - 1))))
    top = margin + headroom + round(rng.random() * max(0, room + gap - count * (height + gap)))

    places, value_first = [], rng.chance(0.2)
    for y in range(top, top + count * (height + gap), height + gap):
        if inline:
            x, middle = margin + name + 8, y + above + (STRIP - style.line) // 2
            length = width - name - text - 16
            label = Rect(margin, middle, name, style.line)
            readout = Rect(x if value_first else margin + width - text, middle, text, style.line)
            x += (text + 8) * value_first
        else:
            x, length = margin, width
            label = Rect(x, y, width - text - 4, style.line)
            readout = Rect(x + width - text, y, text, style.line)
        box = Rect(round(x + overhang), y + above, round(length - 2 * overhang), STRIP)
        places.append(Place(Rect(margin, y, width, height), box, label, readout))
    aligns = [rng.pick(("left", "right")) if inline else default for default in ("left", "right")]
    return Layout(places, 1, longest, *aligns)


def columns(rng: SceneRandom, style: Style, count: int) -> Layout:
    margin = 4 if style.height < 260 else rng.between(8, 20)
    room, longest = style.width - 8, 7 if style.width >= 420 else 5
    text = (2 * longest + 3 if style.paired and style.readout == BESIDE else longest) * style.letter
    ruler = (longest * style.letter + 10) * style.ruled
    least = math.ceil(max(text + 16, STRIP + ruler + 10 + 26 * (style.readout == DRAGGING), 64))
    count = max(1, min(count, room // least))
    width = rng.between(min(least, room), min(room // count, least + 60))
    left = 4 + round(rng.random() * (room - count * width))

    height = style.height - 2 * margin
    name, value = style.line * (2 if height >= 260 else 1), style.line * (style.readout == BESIDE)
    name_on_top = rng.chance(0.4)
    above, below = (name, value) if name_on_top else (value, name)
    above = max(above + 6, (TOOLTIP + 6) * (style.readout == DRAGGING))
    length = height - above - below - 6
    places = []
    for x in range(left, left + count * width, width):
        bottom = margin + height - below
        label = Rect(x + 4, margin if name_on_top else bottom, width - 8, name)
        readout = Rect(x, bottom if name_on_top else margin, width, style.line)
        shift = min(0, width / 2 - STRIP / 2 - ruler)
        box = Rect(round(x + (width - STRIP) / 2 + shift), margin + above, STRIP, length)
        places.append(Place(Rect(x + 2, margin, width - 4, height), box, label, readout))
    return Layout(places, count, longest)


def dials(rng: SceneRandom, style: Style, count: int) -> Layout:
    room_x, room_y = style.width - 4, style.height - 8
    texts = style.line * (2 if style.readout == BESIDE else 1) + 4
    size = rng.between(64, max(64, min(170, room_x // 2 - 12, room_y - texts)))
    gap = rng.between(10, max(10, min(44, room_x // 2 - size)))
    width, height = size + gap, size + texts + rng.between(14, 26)
    across = max(1, min(count, room_x // width))
    down = max(1, min(count // across, (room_y + 14) // height))
    left = 2 + round(rng.random() * (room_x - across * width))
    top = 4 + round(rng.random() * max(0, room_y - down * height))
    above = (style.line + 4) * rng.chance(0.5)
    places = []
    for y in range(top, top + down * height, height):
        for x in range(left, left + across * width, width):
            box = Rect(x + gap // 2, y + above, size, size)
            label = Rect(x + 3, y if above else y + size + texts - style.line, width - 6, style.line)
            readout = Rect(x, box.bottom, width, style.line)
            places.append(Place(Rect(x + 2, y, width - 4, size + texts), box, label, readout))
    return Layout(places, across, min(8, int(width / style.letter if style.readout == BESIDE else size / 14)))
