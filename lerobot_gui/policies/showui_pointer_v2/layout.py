"""How a screen's elements lie to each other: what holds what, neighbours, reading order, ranks and scales."""

import re
from functools import cached_property

import cv2
import numpy as np

from lerobot_gui.policies.showui_pointer_v2.boxes import (
    Floats,
    Indices,
    Mask,
    Pixels,
    centres,
    distances,
    grown,
    overlaps,
    sizes,
)
from lerobot_gui.policies.showui_pointer_v2.elements import Change, Elements, Role
from lerobot_gui.policies.showui_pointer_v2.text import fold

TEXT_HEIGHTS = (8.0, 12.0, 40.0)  # px: the least, that of a screen without text, and the most
ALIGNED = 3  # px
DIAL = 260  # px, the largest
LEADING = 2.5
"""The most distance between the lines of one paragraph or wrapped label, in their heights."""
SENTENCE_END = re.compile(r"[.!?。][\"')\]”]*$")
NEIGHBOURS, RANKS, RELATIONS, FEATURES, PAIR_FEATURES, POINT_FEATURES = 8, 12, 18, 82, 37, 10
HUES = 12


def signed_log(values: Floats) -> Floats:
    return np.sign(values) * np.log1p(abs(values))


def _hues(colours: Pixels) -> list[Floats]:
    hue, saturation, value = cv2.cvtColor(colours[None] / np.float32(255), cv2.COLOR_RGB2HSV)[0].T
    apart = abs((hue[:, None] * HUES / 360 - np.arange(HUES) + HUES / 2) % HUES - HUES / 2)
    return [2 * (1 - apart).clip(min=0) * np.sqrt(saturation * value)[:, None], saturation, value]


class Layout:
    """All of it follows from the elements alone, so many instructions can share it."""

    def __init__(self, elements: Elements) -> None:
        self.elements, self.boxes = elements, (boxes := elements.boxes)
        least, usual, most = TEXT_HEIGHTS
        heights = sizes(boxes)[elements.is_word, 1]
        self.unit = float(np.clip(np.median(heights), least, most)) if len(heights) else usual
        """The height of the text, in which lengths are given to the network."""
        self._overlaps = overlaps(boxes, boxes)
        self._moves = centres(boxes) - centres(boxes)[:, None]
        gone = elements.change == Change.GONE
        self._together = gone[:, None] == gone

        area = sizes(boxes).prod(1)
        self._within = (overlaps(boxes, grown(boxes, 2)) >= sizes(boxes)[:, None] - 0.5).all(-1)
        self._within &= (area[:, None] < area) & (elements.role == Role.REGION)
        self.parent: Indices = np.where(self._within & (self._together | ~gone), area, np.inf).argmin(1)
        self._siblings = (self.parent[:, None] == self.parent) & self._together

        self._same_phrase = elements.phrase[:, None] == elements.phrase
        corners = np.where(self._same_phrase[..., None], boxes * [1, 1, -1, -1], np.inf).min(1)
        self.phrase_boxes: Floats = (corners * [1, 1, -1, -1]).astype(np.float32)
        self._leads: Mask = self._same_phrase.argmax(1) == np.arange(len(boxes))
        self._read()
        self.neighbours, self._gaps = self._neighbours()
        self.ranks = self._ranks()
        self.slopes, self.next_values = self._scales()

    def _read(self) -> None:
        """Sets the order in which the words are read, and numbers their paragraphs and sentences."""
        elements, count = self.elements, len(self.boxes)
        leads = np.flatnonzero(self._leads & elements.is_word)
        lines = self.phrase_boxes[leads]
        leads, lines = leads[order := np.lexsort([lines[:, 0], lines[:, 3] // 6])], lines[order]
        pitch = centres(lines)[:, 1] - centres(lines)[:, 1, None]
        near = (pitch > 0.6 * self.unit) & (pitch < LEADING * np.maximum(sizes(lines)[:, 1], self.unit))
        near &= (overlaps(lines, lines)[..., 0] > 0) & self._siblings[np.ix_(leads, leads)]
        pitch = np.where(near, pitch, np.inf)
        tightest = np.where(self._siblings[np.ix_(leads, leads)], pitch.min(1, initial=np.inf), np.inf)
        near &= pitch < 1.4 * tightest.min(1, initial=np.inf)[:, None]

        self.order: list[int] = []
        self.paragraph, self.sentence = -1 - np.arange(count), -1 - np.arange(count)
        left, sentence = np.ones(len(leads), bool), 0
        for first in range(len(leads)):
            line = first
            while left[line]:
                left[line] = False
                for word in np.flatnonzero(self._same_phrase[leads[line]]).tolist():
                    self.order.append(word)
                    self.paragraph[word], self.sentence[word] = first, sentence
                    sentence += bool(SENTENCE_END.search(elements.texts[word]))
                line = int((near[line] & left).argmax()) if (near[line] & left).any() else line
            sentence += 1
        self._place = np.zeros(count, int)
        self._place[self.order] = np.arange(len(self.order))

    def _neighbours(self) -> tuple[Indices, Floats]:
        """(N, 8): the nearest on each side among its own sort, words or shapes, and then among the other."""
        words, extents = self.elements.is_word, sizes(self.boxes)
        level = self._overlaps > 0.4 * np.minimum(extents[:, None], extents)
        gaps = np.stack(
            [
                np.where(
                    level[..., 1 - axis]
                    & (self._overlaps[..., axis] <= 2)
                    & (sign * self._moves[..., axis] > 0)
                    & ((words[:, None] == words) == alike)
                    & self._together,
                    2 - self._overlaps[..., axis] + 0.01 * abs(self._moves[..., 1 - axis]),
                    np.inf,
                )
                for alike in (True, False)
                for axis in (0, 1)
                for sign in (-1, 1)
            ],
            axis=1,
        )
        nearest = gaps.min(2)
        return np.where(np.isfinite(nearest), gaps.argmin(2), -1), np.nan_to_num(nearest, posinf=0)

    def _ranks(self) -> Floats:
        """(N, RANKS), from 1: among its namesakes, its row, its column, and the parts of its text."""
        elements, words, lines = self.elements, self.elements.is_word, self.phrase_boxes
        extents, moves = sizes(lines), centres(lines) - centres(lines)[:, None]
        starts = abs(lines[:, None, :2] - lines[:, :2]) <= ALIGNED
        sized = abs(extents[:, None] - extents) <= ALIGNED + 0.1 * extents
        centred = abs(moves) <= ALIGNED + 0.2 * self.unit
        peers = self._siblings & (words[:, None] == words) & self._leads
        column = peers & (starts[..., 0] | centred[..., 0]) & (sized[..., 0] | words)
        row = peers & centred[..., 1] & (sized[..., 1] | words)
        above, below, left, right = (
            (line & (sign * moves[..., axis] > ALIGNED)).sum(1)
            for line, axis in ((column, 1), (row, 0))
            for sign in (-1, 1)
        )
        earlier = np.where(centred[..., 1], self._moves[..., 0] < 0, moves[..., 1] < 0) & self._together
        cores = [fold(each.strip(".,;:!?\"'()")) for each in elements.texts]
        phrases: dict[int, str] = {}
        for number, core in zip(elements.phrase.tolist(), cores, strict=True):
            phrases[number] = phrases.get(number, "") + core
        same_word, same_phrase = (
            (ids := np.unique(names, return_inverse=True)[1])[:, None] == ids
            for names in (cores, [phrases[each] for each in elements.phrase.tolist()])
        )
        self._namesakes = same_phrase & words & ~self._same_phrase
        text = self._siblings & words & earlier
        opens = [self._first(group) for group in (self.sentence, self.paragraph)]
        rows = peers & ~(row & (moves[..., 0] < -ALIGNED)).any(1) & (moves[..., 1] < -0.6 * self.unit)
        of_text = [
            (same_word & text).sum(1),
            (self._namesakes & earlier & self._leads).sum(1),
            rows.sum(1),
            ((self.sentence[:, None] == self.sentence) & earlier).sum(1),
            *((text & first).sum(1) - ~first for first in opens),
        ]
        ranks = [
            above,
            above - 1,
            below,
            left,
            left - 1,
            right,
            *(np.where(words, each, -9) for each in of_text),
        ]
        return np.stack(ranks, axis=1).astype(np.float32) + 1

    def _first(self, group: Indices, sign: int = 1) -> Mask:
        """Whether each is read first in its group, or with -1 last."""
        place = sign * self._place
        return ~((group[:, None] == group) & (place < place[:, None])).any(1)

    def _scales(self) -> tuple[Floats, Floats]:
        """(N, 2): px for each unit of a number, by the next one along each axis; and that one."""
        value, numbers = self.elements.value, self.elements.is_number
        alone = (self._same_phrase & numbers).sum(1) == 1
        self.label_centres: Floats = centres(np.where(alone[:, None], self.phrase_boxes, self.boxes))
        moves = self.label_centres - self.label_centres[:, None]
        others = numbers & numbers[:, None] & (value[:, None] != value) & self._together
        slopes, following = np.full((2, len(value), 2), np.nan, np.float32)
        for axis in (0, 1):
            level = others & (self._overlaps[..., 1 - axis] > 2) & (abs(moves[..., axis]) > ALIGNED)
            far = np.where(level, abs(moves[..., axis]) + 1e5 * (moves[..., axis] < 0), np.inf)
            found = np.flatnonzero(level.any(1))
            following[found, axis] = value[other := far.argmin(1)[found]]
            slopes[found, axis] = moves[found, other, axis] / (value[other] - value[found])
        return slopes, following

    def held_at(self, point: Floats) -> Floats:
        """The box of the smallest shape at a point, or of the point itself."""
        there = (
            (distances(self.boxes, point) <= 2)
            & ~self.elements.is_word
            & (self.elements.change != Change.GONE)
        )
        there[0] = False
        area = np.where(there, sizes(self.boxes).prod(1), np.inf)
        return self.boxes[area.argmin()] if there.any() else np.tile(point, 2)

    def pivot_at(self, point: Floats) -> Floats:
        """The centre of the largest round or square shape at a point that could be turned, or NaN."""
        short, long = np.sort(sizes(self.boxes)).T
        there = (distances(self.boxes, point) <= 6) & (long < np.minimum(1.35 * short, DIAL))
        there &= ~self.elements.is_word & (self.elements.change != Change.GONE)
        return centres(self.boxes[(long * there).argmax()]) * (1 if there.any() else np.nan)

    def relations(self, words: Indices) -> Floats:
        """(words, N, RELATIONS): what lies beside a word or its parent, in line with it, or around it."""
        index, parents = np.arange(len(self.boxes)), self.parent[words]
        beside = np.c_[self.neighbours[words], self.neighbours[parents, :4]][:, None] == index[:, None]
        gaps, down = -self._overlaps[words].clip(max=0) / self.unit, self._moves[words, :, 1] / self.unit
        level = self._overlaps[words] > 1
        others = [
            *(level[..., 1 - axis] * np.exp(-gaps[..., axis] / 40) for axis in (0, 1)),
            *((sign * down > 0.5) * np.exp(-abs(down) / 4 - gaps[..., 0] / 40) for sign in (-1, 1)),
            self._within[words] * (0.3 + 0.7 * (parents[:, None] == index)),
            self._siblings[words],
        ]
        found = np.concatenate([beside, np.stack(others, axis=-1)], axis=-1, dtype=np.float32)
        return found * ~self._same_phrase[words, :, None]

    def features(self) -> Floats:
        """(N, FEATURES)."""
        elements, boxes, unit = self.elements, self.boxes, self.unit
        words, extents, count = elements.is_word, sizes(boxes), len(boxes)
        colours = elements.colours / 127.5 - 1
        largest = np.where(self._siblings & ~words, extents.prod(1), 0).max(1)
        spelling = [
            (len(each) ** 0.5 / 2, each[:1].isupper(), each.isupper(), not each[-1:].isalnum(), ":" in each)
            for each in elements.texts
        ]
        groups = (elements.phrase, self.sentence, self.paragraph)
        columns = [
            np.eye(len(Role))[elements.role],
            np.eye(len(Change))[elements.change],
            np.arange(count) == 0,
            np.log(extents.clip(min=1) / unit) / 2,
            np.log1p(sizes(self.phrase_boxes)[:, 0] / unit) / 2,
            np.tanh(np.log(extents[:, 0].clip(min=1) / extents[:, 1].clip(min=1))),
            2 * elements.fill - 1,
            extents.prod(1) / np.maximum(largest, extents.prod(1)).clip(min=1),
            signed_log((boxes - boxes[self.parent]) / unit) / 2,
            2 * (centres(boxes) - centres(boxes[0])) / sizes(boxes[0]).clip(min=1),
            colours.reshape(count, -1),
            abs(colours[:, 0] - colours[self.parent, 0]).max(1) ** 0.5,
            np.array(spelling, np.float32) * words[:, None],
            elements.is_number,
            ~np.isnan(self.slopes),
            np.nan_to_num(elements.value - elements.first_value) != 0,
            *(self._first(group, sign) & words for group in groups for sign in (1, -1)),
            self.neighbours >= 0,
            np.log1p(self._gaps / unit) / 2,
            np.log(self.ranks[:, [0, 2, 3, 5]]) / 2,
            self.ranks[:, [0, 2, 3, 5]] == 1,
            self._namesakes.any(1),
            *(np.log1p(np.bincount(self.parent, sort, count)) / 2 for sort in (words, ~words)),
            *_hues(elements.colours[:, 0]),
        ]
        return np.column_stack(columns).astype(np.float32)

    @cached_property
    def pair_features(self) -> Floats:
        """(N, N, PAIR_FEATURES): how the second lies to the first."""
        extents, index = sizes(self.boxes), np.arange(len(self.boxes))
        lengths = [
            signed_log(self._moves / self.unit) / 2,
            np.log1p(-self._overlaps.clip(max=0) / self.unit) / 2,
        ]
        second = self._onward(self.neighbours[:, :4])
        flags = [
            *(self._overlaps > 0.4 * np.minimum(extents[:, None], extents)).transpose(2, 0, 1),
            *(abs(self._moves) <= ALIGNED).transpose(2, 0, 1),
            *(abs(extents[:, None] - extents) <= ALIGNED).transpose(2, 0, 1),
            abs(self.boxes[:, None, 0] - self.boxes[:, 0]) <= ALIGNED,
            self._within,
            self._within.T,
            self.parent[:, None] == index,
            self.parent == index[:, None],
            self._siblings,
            self._same_phrase,
            self.sentence[:, None] == self.sentence,
            self.paragraph[:, None] == self.paragraph,
            self._namesakes,
            index[:, None] == index,
            *(np.c_[self.neighbours, second, self._onward(second)].T[..., None] == index),
        ]
        return np.concatenate([*lengths, np.stack(flags, axis=-1)], axis=-1, dtype=np.float32)

    def _onward(self, reached: Indices) -> Indices:
        """(N, 4): the next neighbour in each of the four directions."""
        return np.where(reached < 0, -1, self.neighbours[reached, np.arange(4)])

    def pitches(self, axis: int) -> Floats:
        """From each to the nearer of its neighbours on an axis, or NaN."""
        beside = self.neighbours[:, 2 * axis : 2 * axis + 2]
        middles = centres(self.phrase_boxes)[:, axis]
        return np.fmin(*np.where(beside < 0, np.nan, abs(middles[beside] - middles[:, None])).T)

    def seen_from(self, points: Floats) -> Floats:
        """(..., 2) points to (..., N, POINT_FEATURES). A coordinate that is NaN gives zeros."""
        points = points[..., None, :]
        before, after = (points - self.boxes[:, :2]) / self.unit, (self.boxes[:, 2:] - points) / self.unit
        parts = [
            signed_log((before - after) / 2) / 2,
            np.log1p(-np.minimum(before, after).clip(max=0)) / 2,
            np.minimum(before, after) > -0.1,
            np.exp(-2 * abs(before)),
            np.exp(-2 * abs(after)),
        ]
        return np.nan_to_num(np.concatenate(parts, axis=-1, dtype=np.float32))
