"""Features of each pair of an element and a unit of the instruction: like text, like numbers, and nearness.

They say what could be meant. The network decides what is.
"""

from collections import defaultdict
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from lerobot_gui.policies.showui_pointer_v2 import text
from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, centres, distances
from lerobot_gui.policies.showui_pointer_v2.layout import RANKS, RELATIONS, Layout

SLOTS = 8
"""The most numbers and points of an instruction that can be computed with."""
FUZZY, LEAST_PART = 70, 3  # per cent; letters
ROUGH = 20  # px


class Channel(IntEnum):
    RUN = 0
    """Both are in one run of characters that the screen and the instruction share."""
    WHOLE_WORDS = auto()
    WHOLE_PHRASES = auto()
    LENGTH = auto()
    LONGEST = auto()
    """No other run is longer at this unit."""
    UNIQUE = auto()
    OPENS = auto()
    CLOSES = auto()
    SIMILAR = auto()
    ABBREVIATES = auto()
    EQUAL = auto()
    GREATER = auto()
    CHANGED_BY = auto()
    ON_SCALE_X = auto()
    ON_SCALE_Y = auto()
    NEAR_BOX = auto()
    NEAR_CENTRE = auto()
    NEAREST = auto()
    RANK = auto()
    """The first of RANKS: the element's rank equals the number."""


RELATION = Channel.RANK + RANKS
"""The first of RELATIONS: how the element lies to the words that match the unit best."""
ORDER = RELATION + RELATIONS
"""Whether it sorts after the unit or before: by its first word, or by its last number."""
CHANNELS = ORDER + 1


class Instruction:
    def __init__(self, instruction: str) -> None:
        self.text, self.units = instruction, text.split(instruction)
        self.words = [text.fold(instruction[each.start : each.end]) for each in self.units]
        self.values = np.array([each.value for each in self.units], np.float32)
        self.points = np.array([each.point for each in self.units], np.float32)
        self.shares = np.array([each.share for each in self.units], np.float32)
        usable = np.flatnonzero(~np.isnan(self.shares) | ~np.isnan(self.points[:, 0])).tolist()
        # Where there are too many, the digits in names give way.
        glued = [instruction[: self.units[at].start][-1:].strip(" $£€(") != "" for at in usable]
        self.slots = sorted(at for _, at in sorted(zip(glued, usable, strict=True))[:SLOTS])


class Run(NamedTuple):
    units: range
    characters: range
    whole_words: bool
    whole_phrases: bool

    @property
    def strength(self) -> float:
        return len(self.characters) + 0.5 * self.whole_words + 0.25 * self.whole_phrases


class Matcher:
    """Holds a screen's text as one string without spaces, since an OCR is least sure of those."""

    def __init__(self, layout: Layout) -> None:
        self._layout, elements = layout, layout.elements
        self._text, owners, edges = "", [], [np.zeros((0, 2), np.float32)]
        self._bounds: set[int] = set()
        self._units: dict[str, list[int]] = defaultdict(list)
        phrases: dict[int, list[int]] = defaultdict(list)
        self._numbers, names = np.full(len(elements), np.nan), [""] * len(elements)
        for before, word in zip([0, *layout.order], layout.order, strict=False):
            if layout.paragraph[before] != layout.paragraph[word]:
                self._text += "\n"
                owners.append(0)
                edges.append(np.zeros((1, 2), np.float32))
            read, start = elements.texts[word], len(self._text)
            if elements.phrase[word] not in phrases and read[0].isalpha():
                names[word] = read.casefold()
            for unit in text.split(read):
                if read[unit.start].isdigit():
                    self._numbers[word] = unit.value
                self._bounds |= {start + unit.start, start + unit.end}
                if read[unit.start].isalnum():
                    phrases[elements.phrase[word]] += [start + unit.start, start + unit.end]
                if read[unit.start].isalpha() and unit.end - unit.start >= LEAST_PART:
                    self._units[text.fold(read[unit.start : unit.end])].append(word)
            self._text += text.fold(read)
            owners += [word] * len(read)
            edges.append(elements.edges[word])
        self._names = np.array(names)
        self._owners, self._edges = np.array(owners, int), np.concatenate(edges)
        self._opens, self._closes = ({each[end] for each in phrases.values()} for end in (0, -1))

    def __call__(self, instruction: Instruction) -> tuple[Floats, Floats]:
        """(N, units, CHANNELS); and (N, 2), the left and the right of each word's part in its best run."""
        found = np.zeros((len(self._layout.boxes), len(instruction.units), CHANNELS), np.float32)
        spans = self._layout.boxes[:, ::2].copy()
        self._exact(instruction, found, spans)
        self._fuzzy(instruction, found)
        self._relate(found)
        self._order(instruction, found[..., ORDER])
        for slot in instruction.slots:
            if not np.isnan(instruction.points[slot, 0]):
                self._point(instruction.points[slot], found[:, slot])
            elif not np.isnan(instruction.values[slot]):
                self._number(instruction.units[slot], found[:, slot])
        return found, spans

    def _runs(self, instruction: Instruction) -> list[Run]:
        screen, words, runs = self._text, instruction.words, []
        solid = [instruction.text[each.start].isalnum() for each in instruction.units]
        covered: set[tuple[int, int]] = set()
        for first, word in enumerate(words):
            in_words = len(word) >= LEAST_PART and instruction.text[instruction.units[first].start].isalpha()
            start = -1
            while solid[first] and (start := screen.find(word, start + 1)) >= 0:
                if (first, start) in covered or not (in_words or start in self._bounds):
                    continue
                unit, at, ends = first, start, []
                while unit < len(words) and screen.startswith(words[unit], at):
                    covered.add((unit, at))
                    unit, at = unit + 1, at + len(words[unit])
                    if solid[unit - 1] and (at in self._bounds or (in_words and unit == first + 1)):
                        ends.append((unit, at))
                if ends:
                    unit, end = ends[-1]
                    whole = {start, end} <= self._bounds, start in self._opens and end in self._closes
                    runs.append(Run(range(first, unit), range(start, end), *whole))
        return sorted(runs, key=lambda run: run.strength)

    def _exact(self, instruction: Instruction, found: Floats, spans: Floats) -> None:
        runs = self._runs(instruction)
        best, ties = np.zeros((2, len(instruction.units)))
        for run in runs:
            best[run.units] = run.strength
        for run in runs:
            ties[run.units] += best[run.units] == run.strength
        for run in runs:  # the stronger overwrite the weaker
            owners, units = self._owners[run.characters], slice(run.units.start, run.units.stop)
            longest = best[units] == run.strength
            for word in dict.fromkeys(owners.tolist()):
                pairs = found[word, units]
                pairs[:, : Channel.LONGEST] = 1, *run[2:], np.log(len(run.characters)) / 2
                pairs[:, Channel.LONGEST], pairs[:, Channel.UNIQUE] = longest, longest / ties[units]
                pairs[:, Channel.OPENS], pairs[:, Channel.CLOSES] = word == owners[0], word == owners[-1]
                own = self._edges[run.characters][owners == word]
                spans[word] = own[0, 0], own[-1, 1]

    def _fuzzy(self, instruction: Instruction, found: Floats) -> None:
        shown = list(self._units)
        likeness = process.cdist(shown, instruction.words, scorer=fuzz.ratio, score_cutoff=45)
        for row, unit in zip(*likeness.nonzero(), strict=True):
            words = self._units[shown[row]]
            if likeness[row, unit] >= FUZZY:
                found[words, unit, Channel.SIMILAR] = (likeness[row, unit] - 50) / 50
            if likeness[row, unit] < 100 and instruction.words[unit].startswith(shown[row]):
                found[words, unit, Channel.ABBREVIATES] = 1

    def _relate(self, found: Floats) -> None:
        named = found[..., Channel.UNIQUE] ** 0.5 * found[..., Channel.WHOLE_WORDS]
        named *= 0.4 + 0.6 * found[..., Channel.WHOLE_PHRASES]
        relations = self._layout.relations(words := np.flatnonzero(named.any(1)))
        for unit in np.flatnonzero(named.any(0)):
            own = np.flatnonzero(named[words, unit])
            found[:, unit, RELATION:ORDER] = (relations[own] * named[words[own], unit, None, None]).max(0)

    def _order(self, instruction: Instruction, found: Floats) -> None:
        for unit, (start, end, value, *_) in enumerate(instruction.units):
            if not np.isnan(value):
                found[:, unit] = np.nan_to_num(np.sign(self._numbers - value)) / 2
            elif (word := instruction.text[start:end]).istitle() and unit:
                found[:, unit] = (self._names != "") * ((self._names > word.casefold()) - 0.5)

    def _number(self, unit: text.Unit, found: Floats) -> None:
        layout, number = self._layout, unit.value
        value, first = layout.elements.value, layout.elements.first_value
        readings = np.array([number, number + text.HALF_A_DAY * unit.is_clock])[:, None]
        found[:, Channel.EQUAL] = np.isclose(value, readings).any(0)
        found[:, Channel.GREATER] = np.nan_to_num(np.sign(value - number)) * ~np.isnan(first)
        found[:, Channel.CHANGED_BY] = np.isclose(abs(value - first), number, atol=1e-4)
        between = ((value - readings)[..., None] * (layout.next_values - readings[..., None]) <= 0).any(0)
        found[:, Channel.ON_SCALE_X : Channel.ON_SCALE_Y + 1] = between
        found[:, Channel.RANK : RELATION] = (layout.ranks == number) & (number > 0)

    def _point(self, point: Floats, found: Floats) -> None:
        boxes, words = self._layout.boxes, self._layout.elements.is_word
        away = np.linalg.norm(centres(boxes) - point, axis=1)
        found[:, Channel.NEAR_BOX] = np.exp(-distances(boxes, point) / ROUGH)
        found[:, Channel.NEAR_CENTRE] = np.exp(-away / ROUGH)
        for sort in (words, ~words):
            found[np.where(sort, away, np.inf).argmin(), Channel.NEAREST] += sort.any()
