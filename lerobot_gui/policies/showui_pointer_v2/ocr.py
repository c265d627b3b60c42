"""Text detection and recognition by PP-OCRv6, with the place of every character."""

import itertools
import os
import zlib
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from lerobot_gui.policies.showui_pointer_v2.boxes import (
    Floats,
    Pixels,
    as_boxes,
    components,
    cut_out,
    grown,
    overlaps,
    sizes,
)

MODELS = "rapidocr/models/PP-OCRv6_{}_small.onnx"
STRIDE, LINE_HEIGHT, COLUMN = 32, 48, 8  # px: of the detector's input; of the recogniser's; of its output
TEXT, SURE_TEXT, UNCLIP = 0.3, 0.5, 1.6  # the detector's own settings
LEGIBLE = 0.6
"""The least mean probability of a line's characters."""
WORD_GAP, LINE_GAP = 0.5, 1.0
"""Gaps, in heights of the ink, that end a word even where no space was read, and that end a line."""
SAME = 2  # levels by which a pixel may differ from one screenshot to the next
CONTEXT = 16  # px around a change that are read with it


class Word(NamedTuple):
    text: str
    box: Floats
    edges: Floats
    """(characters, 2): the left and the right of each."""


class Line(NamedTuple):
    """What was read in one box. Wide gaps part it into phrases, such as the cells of a row."""

    box: Floats
    phrases: list[list[Word]]


class Ocr:
    def __init__(self, threads: int) -> None:
        # ONNX Runtime reports its use to its makers, unless told not to before it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        models = [
            Path(str(distribution("rapidocr").locate_file(MODELS.format(each)))).read_bytes()
            for each in ("det", "rec")
        ]
        self.fingerprint = f"{zlib.crc32(b''.join(models)):08x}"
        self._detector, self._recogniser = (
            onnxruntime.InferenceSession(each, options, ["CPUExecutionProvider"]) for each in models
        )
        alphabet = self._recogniser.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._alphabet = ["", *alphabet, " "]

    def read(self, pixels: Pixels, before: tuple[Pixels, list[Line]] | None = None) -> list[Line]:
        """Of (H, W, 3) RGB. With an earlier screenshot and its lines, only what has changed is read."""
        if before is None or before[0].shape != pixels.shape:
            return self._read(pixels, as_boxes([0, 0, *pixels.shape[1::-1]])[0], [])
        old, lines = before
        changed = cv2.inRange(cv2.absdiff(old, pixels), (0, 0, 0), (SAME,) * 3) == 0
        kept: list[Line] = []
        stale: list[Line] = []
        for line in lines:
            (stale if cut_out(changed.view(np.uint8), line.box).any() else kept).append(line)
        for line in stale:
            cut_out(changed.view(np.uint8), line.box)[:] = 1
        near = cv2.dilate(changed.view(np.uint8), np.ones((2 * CONTEXT + 1, 4 * CONTEXT + 1), np.uint8))
        for area in _merged(components(np.asarray(near, np.uint8))[1]):
            kept += self._read(pixels, area, kept)
        return kept

    def _read(self, pixels: Pixels, area: Floats, known: list[Line]) -> list[Line]:
        boxes = self.detect(cut_out(pixels, area)) + np.tile(area[:2], 2)
        boxes = boxes.round().clip(0, np.tile(pixels.shape[1::-1], 2)).astype(np.float32)
        shared = overlaps(boxes, as_boxes([each.box for each in known]))
        fresh = ~((shared[..., 0] > 4) & (shared[..., 1] > sizes(boxes)[:, 1:] / 2)).any(1)
        return [self._line(pixels, box) for box in boxes[fresh]]

    def detect(self, pixels: Pixels) -> Floats:
        height, width = pixels.shape[:2]
        padded = cv2.copyMakeBorder(pixels, 0, -height % STRIDE, 0, -width % STRIDE, cv2.BORDER_REPLICATE)
        scores = _run(self._detector, padded)[0, :height, :width]
        labels, boxes, areas = components(scores > TEXT)
        means = np.bincount(labels[labels > 0], scores[labels > 0], len(boxes) + 1)[1:] / areas
        boxes = boxes[(means > SURE_TEXT) & (sizes(boxes).min(1) >= 3)]
        return grown(boxes, UNCLIP * sizes(boxes).prod(1) / (2 * sizes(boxes).sum(1)))

    def recognise(self, crop: Pixels) -> tuple[str, Floats]:
        """The text of one line, and roughly the middle of each character. Nothing if it is not legible."""
        height, width = crop.shape[:2]
        columns = max(3, round(width * LINE_HEIGHT / height / COLUMN))
        scores = _run(self._recogniser, cv2.resize(crop, (columns * COLUMN, LINE_HEIGHT)))
        best = scores.argmax(1)
        runs = [list(run) for code, run in itertools.groupby(range(len(best)), best.__getitem__) if code]
        if not runs or np.mean([scores[run, best[run]].max() for run in runs]) < LEGIBLE:
            runs = []
        middles = np.array([np.mean(run) + 0.5 for run in runs], np.float32) * width / len(best)
        return "".join(self._alphabet[best[run[0]]] for run in runs), middles

    def _line(self, pixels: Pixels, box: Floats) -> Line:
        text, middles = self.recognise(crop := cut_out(pixels, box))
        return Line(box, _phrases(crop, text, middles, box[:2]) if text.strip() else [])


shared_ocr = cache(Ocr)


def _run(session: Any, pixels: Any) -> Floats:
    batch = cv2.dnn.blobFromImage(pixels, 1 / 127.5, mean=[127.5] * 3, swapRB=True)
    return session.run(None, {"x": batch})[0][0]


def _merged(boxes: Floats) -> Floats:
    """Joins those that overlap."""
    while (touching := (overlaps(boxes, boxes) > 0).all(-1)).sum() > len(boxes):
        boxes = np.unique([np.r_[boxes[row, :2].min(0), boxes[row, 2:].max(0)] for row in touching], axis=0)
    return boxes


def _phrases(crop: Pixels, text: str, middles: Floats, corner: Floats) -> list[list[Word]]:
    """The recogniser places a character to within half its width. The gaps in the ink give its edges."""
    grey = cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY).astype(np.float32)
    # Rules, underlines and highlights are alike along a row or down a column, so they leave no ink.
    down = np.diff(grey, axis=0)
    profile = np.minimum(abs(down), abs(down - np.median(down, axis=1, keepdims=True))).sum(0)
    inked = profile > 0.12 * np.percentile(profile, 90)
    top, bottom = _band(abs(np.diff(grey, axis=1)).sum(1))

    letters = [at for at, character in enumerate(text) if not character.isspace()]
    places = middles[letters].astype(int).clip(0, len(profile) - 1)
    spaced = np.diff(letters) > 1
    gaps = [_gap(profile, inked, *pair) for pair in itertools.pairwise(places)]
    reach = max(2, (bottom - top) // 3)
    first = _end_of_ink(inked[: places[0] + 1][::-1], reach)
    last = _end_of_ink(inked[places[-1] :], reach)
    edges = np.array([places[0] + 1 - first, *itertools.chain(*gaps), places[-1] + last], np.float32)
    edges = edges.reshape(-1, 2) + corner[0]

    phrases: list[list[Word]] = [[]]
    start = 0
    for end in range(1, len(letters) + 1):
        gap = (edges[end, 0] - edges[end - 1, 1]) / (bottom - top) if end < len(letters) else np.inf
        if gap > LINE_GAP or spaced[end - 1] or (gap > WORD_GAP and text[letters[end]].isalpha()):
            box = [edges[start, 0], corner[1] + top, max(edges[end - 1, 1], edges[start, 0] + 1)]
            word = "".join(text[at] for at in letters[start:end])
            phrases[-1].append(Word(word, as_boxes([*box, corner[1] + bottom])[0], edges[start:end]))
            phrases += [[]] * bool(gap > LINE_GAP)
            start = end
    return phrases[:-1]


def _band(rows: Floats) -> tuple[int, int]:
    """The rows around the middle that hold ink, without those of the lines above and below."""
    third = len(rows) // 3
    peak = third + int(rows[third : len(rows) - third].argmax())
    blank = np.flatnonzero(np.r_[True, rows - rows.min() < 0.04 * np.ptp(rows), True]) - 1
    after = np.searchsorted(blank, peak)
    top, bottom = blank[after - 1] + 1, blank[after]
    return (top, bottom) if bottom - top > third else (third // 2, len(rows) - third // 2)


def _gap(profile: Floats, inked: Any, left: int, right: int) -> tuple[float, float]:
    """Where one character ends and the next begins: the widest blank between them, or the thinnest ink."""
    steps = np.flatnonzero(np.diff(np.r_[True, inked, True]))
    starts, ends = steps[::2], steps[1::2]
    between = ((starts + ends) / 2 >= left) & ((starts + ends) / 2 <= right + 1)
    if between.any():
        widest = np.argmax((ends - starts) * between)
        return starts[widest], ends[widest]
    thinnest = left + profile[left : right + 1].argmin() + 0.5
    return thinnest, thinnest


def _end_of_ink(inked: Any, reach: int) -> int:
    """How far it goes from its start. Beyond `reach`, the first blank ends it."""
    blank = np.flatnonzero(~inked[reach:])
    found = np.flatnonzero(inked[: reach + blank[0]] if len(blank) else inked)
    return int(found[-1]) + 1 if len(found) else 1
