"""A text that fits its widget, with its words, sentences and blocks."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.select_text.prose import Grammar

LETTER = "[0-9A-Za-z_À-ɏ]"
WIDE = re.compile("[\u3000-\uffef]")
WORD = re.compile("|".join((*labels.CJK, rf"\$?{LETTER}+(?:(?:-|(?<=\d)[.,:])\d+)*")))
SENTENCE = re.compile(r"\S.*?(?:[.?!](?=\s|$)|[。？])")
MISFITS = 12  # pieces that may prove too long before a text ends


class Span(NamedTuple):
    start: int
    end: int

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


class Room(NamedTuple):
    columns: int
    rows: float
    spacing: float
    """Below each line, in rows."""

    def holds(self, text: str) -> bool:
        lines = WIDE.sub("xx", text).split("\n")
        return (
            sum(max(len(textwrap.wrap(each, self.columns)), 1) + self.spacing for each in lines) <= self.rows
        )


class Document:
    def __init__(self, text: str, unit: str, language: str | None = None) -> None:
        """`unit` is what its blocks are called: "paragraph" or "line"."""
        self.text, self.unit, self.language = text, unit, language
        self.words, self.blocks = self.search(WORD), self.search(".+")
        self.sentences = self.search(SENTENCE) if unit == "paragraph" else []

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def search(self, pattern: str | re.Pattern[str]) -> list[Span]:
        return [Span(*each.span()) for each in re.finditer(pattern, self.text)]

    def units(self, unit: str) -> list[Span]:
        return self.sentences if unit == "sentence" else self.blocks

    def words_in(self, span: Span) -> list[Span]:
        return [each for each in self.words if span.holds(each)]

    def find(self, text: str) -> list[Span]:
        """In any case, and also inside longer words."""
        found = re.finditer(f"(?={re.escape(text)})", self.text, re.IGNORECASE)
        return [Span(each.start(), each.start() + len(text)) for each in found]

    def find_whole(self, text: str) -> list[Span]:
        """In any case, but not inside longer words."""
        if WIDE.search(text):
            return self.find(text)
        pattern = f"(?<!{LETTER})(?={re.escape(text)}(?!{LETTER}))"
        return [Span(each.start, each.start + len(text)) for each in self.search(re.compile(pattern, re.I))]

    def repeats(self, text: str) -> list[Span]:
        """Where a text stands, if anyone would count the same: never in another case or in a longer word."""
        found, starts, ends = self.find(text), *zip(*self.words, strict=True)
        plain = all(self[each] == text and each.start in starts and each.end in ends for each in found)
        return found if plain else []


def draw_document(rng: SceneRandom, kind: str, room: Room) -> Document:
    """`kind` is "prose", "notes" or "code"."""
    grammar, language = Grammar(rng), rng.pick(("python", "javascript")) if kind == "code" else None
    pieces = (
        _code(rng, grammar, language, room)
        if language
        else _prose(rng, grammar, room)
        if kind == "prose"
        else _notes(grammar, room)
    )
    text, misfits, longest = "", 0, rng.between(280, 900)
    while len(text) < longest and text.count("\n") < 18 and (misfits < MISFITS or not text):
        if room.holds(longer := (text + next(pieces)).lstrip()):
            text = longer
        else:
            misfits += 1
    return Document(text, "paragraph" if kind == "prose" else "line", language)


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _prose(rng: SceneRandom, grammar: Grammar, room: Room) -> Iterator[str]:
    """Sentences, each after what parts it from the one before."""
    foreign, cramped = rng.chance(0.15), room.columns * room.rows < 300
    while True:
        script = rng.pick(("chinese", "japanese")) if foreign and rng.chance(0.6) else None
        gap = "\n" if room.spacing else "\n\n"
        for _ in range(rng.between(1, 3 if cramped else 4)):
            symbol = script or ("short" if cramped and rng.chance(0.7) else "sentence")
            yield gap + _capital(grammar.expand(symbol))
            gap = "" if script else " "


def _line(grammar: Grammar, symbol: str, columns: int) -> str:
    """One that need not wrap, if a few tries give one."""
    for _ in range(8):
        if len(text := grammar.expand(symbol)) < columns:
            break
    return text


def _notes(grammar: Grammar, room: Room) -> Iterator[str]:
    while True:
        yield "\n" + _capital(_line(grammar, "note", room.columns))


def _code(rng: SceneRandom, grammar: Grammar, language: str, room: Room) -> Iterator[str]:
    indent = " " * rng.pick((2, 4))
    while True:
        if rng.chance(0.7):
            yield "\n" + _line(grammar, language, room.columns)
            continue
        body = [
            indent + _line(grammar, language, room.columns - len(indent)) for _ in range(rng.between(1, 3))
        ]
        head = _line(grammar, f"{language}_head", room.columns)
        yield "\n".join(["", head, *body, *["}"] * (language == "javascript")])
