"""What a screen has besides text: regions of flat colour, and small figures that stand on one.

Buttons, cells, panes, tracks, thumbs and shapes are regions. Icons, ticks and rules are figures.
"""

from typing import NamedTuple

import cv2
import numpy as np

from lerobot_gui.policies.showui_pointer_v2.boxes import (
    Floats,
    Mask,
    Pixels,
    components,
    grown,
    share_within,
    sizes,
)

FLAT, EDGE = 3, 20
"""The most levels between neighbouring pixels of one region, and the least across a figure's outline."""
LEAST_SIDE, LEAST_AREA = 6, 20  # px
FIGURE = 64  # px, the longest side of one
MAX_SHAPES = 600


class Shapes(NamedTuple):
    boxes: Floats
    fill: Floats
    """The share of its box that each covers."""


def segment(pixels: Pixels, words: Floats) -> tuple[Shapes, Shapes]:
    """The regions and the figures, without those that are parts of the words' letters or of photographs."""
    square = np.ones((2, 2), np.uint8)
    red, green, blue = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square, anchor=(0, 0)))
    contrast = np.asarray(cv2.max(cv2.max(red, green), blue), np.uint8)
    figures = _figures(contrast, words)
    return _regions(contrast, np.r_[grown(words, 2), grown(figures.boxes, 1)]), figures


def _regions(contrast: Pixels, taken: Floats) -> Shapes:
    labels, boxes, areas = components(contrast <= FLAT, connectivity=4)
    noisy = np.bincount(labels[(contrast > 0) & (contrast <= FLAT)], minlength=len(boxes) + 1)[1:] / areas
    fill = areas / sizes(boxes).prod(1)
    boxes[:, 2:] += 1  # a contrast is that of a pixel with those right of it and below
    clean = (noisy < 0.15) | ((fill > 0.72) & (areas > 150)) | ((noisy < 0.5) & (areas > 2000))
    keep = clean & (areas >= LEAST_AREA) & (sizes(boxes).max(1) >= LEAST_SIDE) & (fill > 0.08)
    return _largest(Shapes(boxes[keep], fill[keep]), ~(share_within(boxes[keep], taken) > 0.8).any(1))


def _figures(contrast: Pixels, words: Floats) -> Shapes:
    outline = (contrast >= EDGE).view(np.uint8)
    for left, top, right, bottom in grown(words, 2).round().clip(min=0).astype(int).tolist():
        outline[top:bottom, left:right] = 0
    closed = cv2.morphologyEx(outline, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    _, boxes, areas = components(np.asarray(closed, np.uint8))
    boxes[:, :2] += 1
    extents = sizes(boxes)
    short, long = extents.min(1), extents.max(1)
    keep = (long >= LEAST_SIDE) & np.where(long <= FIGURE, short >= 2, short <= 2)  # or a rule by itself
    keep[keep] = ~(share_within(words, grown(boxes[keep], 3)) > 0.5).any(0)
    boxes, fill = boxes[keep], (areas / extents.prod(1).clip(min=1))[keep].clip(max=1)
    plain = cv2.integral((contrast <= 1).view(np.uint8))
    outer, inner = (_sums(plain, grown(boxes, margin)) for margin in (7, 2))
    return _largest(Shapes(boxes, fill), outer[0] - inner[0] > 0.42 * (outer[1] - inner[1]))


def _sums(integral: np.ndarray, boxes: Floats) -> tuple[Floats, Floats]:
    """Within each box, and the area of it that is on the screen."""
    left, top, right, bottom = boxes.clip(0, np.tile(integral.shape[::-1], 2) - 1).astype(int).T
    total = integral[bottom, right] - integral[top, right] - integral[bottom, left] + integral[top, left]
    return total, (right - left) * (bottom - top)


def _largest(shapes: Shapes, keep: Mask) -> Shapes:
    order = np.argsort(-sizes(shapes.boxes).prod(1), kind="stable")
    order = order[keep[order]][:MAX_SHAPES]
    return Shapes(shapes.boxes[order], shapes.fill[order].astype(np.float32))
