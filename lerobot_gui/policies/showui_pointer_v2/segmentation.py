"""What a screen has besides text: regions of flat colour, and small figures that stand on one.

Buttons, cells, panes, tracks, thumbs and shapes are regions, and so is the outline around several that touch.
Icons, ticks and rules are figures, and so are blobs that stand out from a picture.
"""

from typing import NamedTuple

import cv2
import numpy as np

from lerobot_gui.policies.showui_pointer_v2.boxes import (
    Floats,
    Mask,
    Pixels,
    as_boxes,
    components,
    grown,
    ious,
    share_within,
    sizes,
)

FLAT, EDGE = 3, 20
"""The most levels between neighbouring pixels of one region, and the least across a figure's outline."""
LEAST_SIDE, LEAST_AREA = 6, 20  # px
FIGURE = 64  # px, the longest side of one
MAX_SHAPES = 600
BLOB = (26, 180)  # px, the least and the most of a side
TITLE_BAR = (12, 56)  # px high
SAME = 5  # px by which the sides of two boxes of one thing may differ


class Shapes(NamedTuple):
    boxes: Floats
    fill: Floats
    """The share of its box that each covers."""

    def join(self, others: "Shapes") -> "Shapes":
        """With those of the others that are new."""
        new = ~(abs(others.boxes[:, None] - self.boxes) <= SAME).all(-1).any(1)
        return Shapes(np.r_[self.boxes, others.boxes[new]], np.r_[self.fill, others.fill[new]])


def segment(pixels: Pixels, words: Floats) -> tuple[Shapes, Shapes]:
    """The regions and the figures, without those that are parts of the words' letters or of photographs."""
    square = np.ones((2, 2), np.uint8)
    red, green, blue = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square, anchor=(0, 0)))
    contrast = np.asarray(cv2.max(cv2.max(red, green), blue), np.uint8)
    figures, outlines = _outlines(contrast, words)
    regions = _regions(contrast, np.r_[grown(words, 2), grown(figures.boxes, 1)])
    regions = regions.join(outlines).join(_titled(regions.boxes))
    blobs = _blobs(cv2.min(cv2.min(*cv2.split(pixels)[:2]), pixels[..., 2]), words)
    return regions, figures.join(_largest(blobs, (ious(blobs.boxes, regions.boxes) < 0.75).all(1)))


def _regions(contrast: Pixels, taken: Floats) -> Shapes:
    labels, boxes, areas = components(contrast <= FLAT, connectivity=4)
    noisy = np.bincount(labels[(contrast > 0) & (contrast <= FLAT)], minlength=len(boxes) + 1)[1:] / areas
    fill = areas / sizes(boxes).prod(1)
    boxes[:, 2:] += 1  # a contrast is that of a pixel with those right of it and below
    clean = (noisy < 0.15) | ((fill > 0.72) & (areas > 150)) | ((noisy < 0.5) & (areas > 2000))
    keep = clean & (areas >= LEAST_AREA) & (sizes(boxes).max(1) >= LEAST_SIDE) & (fill > 0.08)
    return _largest(Shapes(boxes[keep], fill[keep]), ~(share_within(boxes[keep], taken) > 0.8).any(1))


def _titled(regions: Floats) -> Shapes:
    """Each pane together with the title bar that lies on it."""
    heights = sizes(regions)[:, 1]
    bars = regions[(heights >= TITLE_BAR[0]) & (heights <= TITLE_BAR[1]) & (sizes(regions)[:, 0] > FIGURE)]
    flush = (abs(bars[:, None, ::2] - regions[:, ::2]) <= 3).all(-1) & (abs(bars[:, 3:] - regions[:, 1]) <= 4)
    bar, pane = (flush & (heights > 1.6 * sizes(bars)[:, 1:])).nonzero()
    return Shapes(np.c_[bars[bar, :2], regions[pane, 2:]], np.ones(len(bar), np.float32))


def _blobs(shades: np.ndarray, words: Floats) -> Shapes:
    """Maximally stable extremal regions, at half the size."""
    small = np.ascontiguousarray(cv2.dilate(shades, np.ones((2, 2), np.uint8))[::2, ::2])
    if min(shades.shape) < BLOB[0]:
        return Shapes(as_boxes([]), np.zeros(0, np.float32))
    points, found = cv2.MSER.create(delta=6, min_area=60, max_area=4000, min_diversity=0.3).detectRegions(
        small
    )
    boxes = 2 * as_boxes(found)
    fill = 4 * np.array(list(map(len, points)), np.float32) / boxes[:, 2:].prod(1)
    short, long = boxes[:, 2:].min(1), boxes[:, 2:].max(1)
    boxes[:, 2:] += boxes[:, :2]
    keep = (short >= BLOB[0]) & (long <= np.minimum(BLOB[1], 1.5 * short))
    keep[keep] = share_within(boxes[keep], grown(words, 2)).sum(1) < 0.3
    boxes, fill = _largest(Shapes(boxes, fill), keep)
    first = ~np.tril(ious(boxes, boxes) > 0.8, -1).any(1)
    return Shapes(boxes[first], fill[first])


def _outlines(contrast: Pixels, words: Floats) -> tuple[Shapes, Shapes]:
    """Connected edges on a plain ground: the figures, and the larger ones."""
    outline = (contrast >= EDGE).view(np.uint8)
    for left, top, right, bottom in grown(words, 2).round().clip(min=0).astype(int).tolist():
        outline[top:bottom, left:right] = 0
    closed = cv2.morphologyEx(outline, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    _, boxes, areas = components(np.asarray(closed, np.uint8))
    boxes[:, :2] += 1
    extents = sizes(boxes)
    short, long = extents.min(1), extents.max(1)
    keep = (long >= LEAST_SIDE) & ((short >= 2) | (long > FIGURE))
    boxes, fill = boxes[keep], (areas / extents.prod(1).clip(min=1))[keep].clip(max=1)
    worded = (share_within(words, grown(boxes, 3)) > 0.5).any(0)
    small = ((long <= FIGURE) | (short <= 2))[keep]  # or a rule by itself
    plain = cv2.integral((contrast <= 1).view(np.uint8))
    outer, inner = (_sums(plain, grown(boxes, margin)) for margin in (7, 2))
    clear = outer[0] - inner[0] > 0.42 * (outer[1] - inner[1])
    return _largest(Shapes(boxes, fill), clear & small & ~worded), _largest(
        Shapes(boxes, fill), clear & ~small
    )


def _sums(integral: np.ndarray, boxes: Floats) -> tuple[Floats, Floats]:
    """Within each box, and the area of it that is on the screen."""
    left, top, right, bottom = boxes.clip(0, np.tile(integral.shape[::-1], 2) - 1).astype(int).T
    total = integral[bottom, right] - integral[top, right] - integral[bottom, left] + integral[top, left]
    return total, (right - left) * (bottom - top)


def _largest(shapes: Shapes, keep: Mask) -> Shapes:
    order = np.argsort(-sizes(shapes.boxes).prod(1), kind="stable")
    order = order[keep[order]][:MAX_SHAPES]
    return Shapes(shapes.boxes[order], shapes.fill[order].astype(np.float32))
