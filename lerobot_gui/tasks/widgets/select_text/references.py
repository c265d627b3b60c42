"""Noun phrases that single out a piece of the text, or that fail to, for a refusal."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import WORDS
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.geometry import rough_point
from lerobot_gui.tasks.widgets.select_text.document import WIDE, WORD, Document, Span
from lerobot_gui.tasks.widgets.select_text.layout import Layout
from lerobot_gui.tasks.wording import Phrase, name, ordinal, phrase

COUNTED = 6  # the most that a reader is asked to count
UNMISTAKABLE = frozenset(WORDS) - {"letter", "data", "entry", "field", "result", "verse", "hello"}


class Reference(NamedTuple):
    named: Phrase
    pointed: Phrase
    text: str = ""
    """What it calls the piece, which differs from what stands there if it is not to be found."""


def say(intent: str, **slots: str | float | Phrase) -> Phrase:
    return phrase(f"select_text.{intent}", **slots)


def quote(text: str) -> Phrase:
    """Quotes are left out only where the text cannot be read as part of the instruction."""
    bare = (
        text.lower() in UNMISTAKABLE or text in labels.ACCENTED + labels.CJK or re.fullmatch(r"\S+-\d+", text)
    )
    return name(text) if bare else say("quoted", text=text)


def is_plain(text: str) -> bool:
    """Whether it is a word by any definition."""
    return text.isalpha() and not WIDE.search(text)


def is_quotable(text: str) -> bool:
    return '"' not in text and all(text.count(left) == text.count(right) for left, right in ("()", "[]"))


class References:
    """With a `fault`, each names something absent, or fits several pieces."""

    def __init__(
        self, rng: SceneRandom, document: Document, layout: Layout, numbered: bool, fault: Reason | None
    ) -> None:
        self.rng, self.document, self.layout, self.numbered, self.fault = (
            rng,
            document,
            layout,
            numbered,
            fault,
        )

    def sound(self) -> "References":
        return References(self.rng, self.document, self.layout, self.numbered, None)

    def kinds_of_unit(self) -> list[str]:
        """Without a gutter, "line" has two readings once any wraps."""
        document = self.document
        if document.unit == "paragraph":
            return ["sentence"] + ["paragraph"] * (len(document.blocks) > 1)
        return ["line"] * (self.numbered or len(self.layout.rows) == len(document.blocks))

    def text(self, span: Span, simple: bool = False) -> Reference | None:
        """To one or more words. A `simple` one mentions nothing else."""
        document, text = self.document, self.document[span]
        if not is_quotable(text):
            return None
        if self.fault is Reason.NOT_FOUND:
            if 1 < (count := len(document.repeats(text))) < 4 and self.rng.chance(0.4):
                said = say("nth", ordinal=ordinal(count + self.rng.between(1, 2)), text=quote(text))
            else:
                said = self._literal(text := self._absent(text))
            return Reference(said, said, text)
        if self.fault is Reason.AMBIGUOUS:
            said = self._literal(text)
            return Reference(said, said, text) if len(document.repeats(text)) > 1 else None
        if len(document.find_whole(text)) > 1:
            options = self._by_count(span) + ([] if simple else self._by_context(span))
        elif not simple and self.rng.chance(0.2):
            options = self._by_place(span)
        else:
            options = [self._literal(text)]
        return self._located(span, self.rng.pick(options), self._point_at(span), text) if options else None

    def unit(self, unit: str, span: Span) -> Reference | None:
        """To a sentence, a paragraph or a line."""
        units, rng = self.document.units(unit), self.rng
        by_number = rng.chance(0.5) and self.fault is not Reason.AMBIGUOUS
        said = self._by_number(unit, span) if by_number else self._by_content(unit, span)
        if said is None:
            return None
        rivals = [box for each in units if each != span for box in self.layout.boxes(each)]
        point = rough_point(rng, max(self.layout.boxes(span), key=lambda box: box.w), rivals)
        return self._located(span, said, say("unit_at", unit=unit, point=point))

    def _located(self, span: Span, named: Phrase, pointed: Phrase, text: str = "") -> Reference:
        """A piece of several words is labelled with its first."""
        if self.fault or not (words := self.document.words_in(span)):
            return Reference(named, pointed, text)
        box = self.layout.boxes(words[0])[0]
        return Reference(named.of(box), pointed.of(box), text)

    def _literal(self, text: str) -> Phrase:
        kind = "word" if is_plain(text) else "number" if text.isdigit() else "text"
        if " " in text and not self.document.language:
            kind = self.rng.pick(("phrase", "text"))
        return say("literal", kind=kind, text=quote(text))

    def _absent(self, text: str) -> str:
        """With one word changed: a number to its near twin."""
        while True:
            word = self.rng.pick(list(WORD.finditer(text)))
            if re.search(r"\d", word[0]):
                other = labels.twin(self.rng, word[0], ())
            else:
                other = self.rng.word(labels.CJK if WIDE.search(word[0]) else WORDS)
                other = other.title() if word[0].istitle() else other
            changed = text[: word.start()] + other + text[word.end() :]
            if not self.document.find(changed):
                return changed
            if self.rng.chance(0.1):  # a split has few words of some kinds
                text = self.rng.word() + str(self.rng.between(1, 99))

    def _ordinal(self, span: Span, among: Sequence[Span], most: int = COUNTED) -> Phrase | str | None:
        if len(among) < 2 or span not in among:
            return None
        number = among.index(span) + 1
        if number == len(among) and (number > most or self.rng.chance(0.5)):
            return "last"
        return ordinal(number) if number <= most else None

    def _by_count(self, span: Span) -> list[Phrase]:
        text = self.document[span]
        place = self._ordinal(span, self.document.repeats(text))
        return [say("nth", ordinal=place, text=quote(text))] if place else []

    def _neighbours(self, span: Span) -> list[tuple[str, Span]]:
        """The words one space away, each after the side of it that `span` is on."""
        text, words = self.document.text, self.document.words
        return [("after", each) for each in words if text[each.end : span.start] == " "] + [
            ("before", each) for each in words if text[span.end : each.start] == " "
        ]

    def _is_unique(self, span: Span) -> bool:
        return len(self.document.find_whole(self.document[span])) == 1

    def _container(self, span: Span) -> tuple[Span, Phrase] | None:
        if not (kinds := self.kinds_of_unit()):
            return None
        unit = self.rng.pick(kinds)
        outer = next((each for each in self.document.units(unit) if each.holds(span)), None)
        return (outer, said) if outer and (said := self._by_number(unit, outer)) else None

    def _by_context(self, span: Span) -> list[Phrase]:
        document, text = self.document, quote(self.document[span])
        options = [
            say(f"text_{side}", text=text, other=quote(document[other]))
            for side, other in self._neighbours(span)
            if self._is_unique(other)
        ]
        if container := self._container(span):
            outer, said = container
            if sum(map(outer.holds, document.find(document[span]))) == 1:
                options.append(say("text_within", text=text, block=said))
        return options

    def _by_place(self, span: Span) -> list[Phrase]:
        """Without saying the word itself."""
        document = self.document
        if document.language or not is_plain(document[span]):
            return []
        options = [
            say(f"word_{side}", other=quote(document[other]))
            for side, other in self._neighbours(span)
            if self._is_unique(other)
        ]
        if container := self._container(span):
            outer, said = container
            place = self._ordinal(span, document.words_in(outer), 4)
            passed = document[Span(span.end, outer.end) if place == "last" else Span(outer.start, span.start)]
            if place and not re.search(r"\d", passed) and not WIDE.search(passed):
                options.append(say("nth_word", ordinal=place, block=said))
        return options

    def _point_at(self, span: Span) -> Phrase:
        document, text = self.document, self.document[span]
        unnamed = is_plain(text) and not document.language and self.rng.chance(0.5)
        others = document.words if unnamed else document.find(text)
        rivals = [box.grown(2) for each in others if each != span for box in self.layout.boxes(each)]
        point = rough_point(self.rng, max(self.layout.boxes(span), key=lambda box: box.w), rivals)
        return say("word_at", point=point) if unnamed else say("text_near", text=quote(text), point=point)

    def _by_number(self, unit: str, span: Span) -> Phrase | None:
        document, rng, units = self.document, self.rng, self.document.units(unit)
        most = len(units) if unit == "line" and self.numbered else COUNTED
        number = len(units) + rng.between(1, 3) if self.fault else units.index(span) + 1
        if unit == "sentence" and len(document.blocks) > 1 and not self.fault and rng.chance(0.75):
            block = next(each for each in document.blocks if each.holds(span))
            place = self._ordinal(span, list(filter(block.holds, units)))
            outer = self._by_number("paragraph", block)
            return say("sentence_of", ordinal=place, block=outer) if place and outer else None
        if unit == "paragraph" and self.numbered:  # the gutter would give it another number
            return say("unit_nth", unit=unit, ordinal=ordinal(number))
        if (number <= most or self.fault) and rng.chance(0.7 if unit == "line" else 0.25):
            return say("unit_number", unit=unit, number=number)
        place = ordinal(number) if self.fault else self._ordinal(span, units, most)
        return say("unit_nth", unit=unit, ordinal=place) if place else None

    def _by_content(self, unit: str, span: Span) -> Phrase | None:
        document, rng = self.document, self.rng
        if not (words := document.words_in(span)):
            return None
        how, count = rng.pick(("with", "with", "starting", "ending")), min(rng.between(1, 3), len(words))
        at = {"starting": 0, "ending": len(words) - count}.get(how, rng.between(0, len(words) - count))
        part = Span(words[at].start, words[at + count - 1].end)
        before, text, after = (
            document[Span(span.start, part.start)],
            document[part],
            document[Span(part.end, span.end)],
        )
        if (
            not is_quotable(text)
            or (how == "starting" and before)
            or (how == "ending" and after.strip(".?!。？"))
        ):
            return None
        units = document.units(unit)
        if self.fault is Reason.NOT_FOUND:
            text = self._absent(text)
        elif self.fault is Reason.AMBIGUOUS:
            if how != "with" or sum(any(map(each.holds, document.repeats(text))) for each in units) < 2:
                return None
        elif not all(map(span.holds, document.find(text))):
            return None
        return say(f"unit_{how}", unit=unit, text=quote(text))
