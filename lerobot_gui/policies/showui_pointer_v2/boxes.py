"""Arrays of boxes, (N, 4), as left, top, right and bottom in the screenshot's pixels."""

import cv2
import numpy as np
from numpy.typing import NDArray

type Pixels = NDArray[np.uint8]
type Floats = NDArray[np.float32]
type Indices = NDArray[np.intp]
type Mask = NDArray[np.bool_]

OUTWARD = np.array([-1, -1, 1, 1], np.float32)


def floats(values: object) -> Floats:
    return np.array(values, np.float32)


def as_boxes(rows: object) -> Floats:
    return floats(rows).reshape(-1, 4)


def sizes(boxes: Floats) -> Floats:
    return boxes[..., 2:] - boxes[..., :2]


def centres(boxes: Floats) -> Floats:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def grown(boxes: Floats, margin: float | Floats) -> Floats:
    return boxes + OUTWARD * np.asarray(margin, np.float32)[..., None]


def overlaps(a: Floats, b: Floats) -> Floats:
    """(A, B, 2): the length that two boxes share on each axis. A gap is negative."""
    return np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])


def share_within(a: Floats, b: Floats) -> Floats:
    """(A, B): how much of each of `a` lies in each of `b`."""
    return overlaps(a, b).clip(min=0).prod(-1) / sizes(a).prod(-1).clip(min=1e-3)[:, None]


def ious(a: Floats, b: Floats) -> Floats:
    """(A, B): intersection over union."""
    shared = overlaps(a, b).clip(min=0).prod(-1)
    return shared / (sizes(a).prod(-1)[:, None] + sizes(b).prod(-1) - shared).clip(min=1e-3)


def distances(boxes: Floats, point: Floats) -> Floats:
    """0 inside."""
    return np.hypot(*np.maximum(boxes[:, :2] - point, point - boxes[:, 2:]).clip(min=0).T)


def cut_out(pixels: Pixels, box: Floats) -> Pixels:
    left, top, right, bottom = box.round().clip(min=0).astype(int)
    return pixels[top:bottom, left:right]


def components(mask: Mask | Pixels, connectivity: int = 8) -> tuple[NDArray[np.int32], Floats, Floats]:
    """The label of each pixel, from 1, and the box and the area of each connected part of the mask."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8), connectivity=connectivity)
    corners, extents, areas = np.split(stats[1:].astype(np.float32), [2, 4], axis=1)
    return np.asarray(labels, np.int32), np.c_[corners, corners + extents], areas[:, 0]
