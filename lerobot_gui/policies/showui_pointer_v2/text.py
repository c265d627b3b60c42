"""Splits text into words, numbers, points and marks. It gives none of them a meaning."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

DECIMAL = r"\d{1,15}(?:\.\d{1,9})?"
UNIT = re.compile(
    rf"\(\s*(?P<x>{DECIMAL})\s*,\s*(?P<y>{DECIMAL})\s*\)"
    r"|(?P<clock>\d{1,3}(?::\d\d){1,2}(?!\d))"
    rf"|(?P<number>\d{{1,3}}(?:,\d{{3}}){{1,4}}(?!\d)(?:\.\d{{1,9}})?|{DECIMAL})"
    r"|[^\W\d_\u3000-\U0010ffff]+|\S"
)
MINUS = re.compile(r"(?:(?<![\w)])[-−–]|\bminus |\bnegative )[$£€]?$", re.IGNORECASE)
HALF_DAY = re.compile(r" ?([ap])\.?m\b", re.IGNORECASE)
REMAINDER = re.compile(r" ?(?:h|hours?|min|minutes?) (?:and )?(\d\d?) ?(?:min|minutes?|s|sec|seconds?)\b")
HOUR = 60
NUMBER_WORDS = {
    word: number
    for words in (
        "zero one two three four five six seven eight nine ten eleven twelve",
        "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    )
    for number, word in enumerate(words.split())
}
ALIKE = str.maketrans("l1|0º−–—“”‘’…", "iiio°---\"\"''.")
"""Characters that an OCR takes for each other."""


class Unit(NamedTuple):
    start: int
    end: int
    value: float
    """NaN if it is no number. That of a time, such as 3:05, 3 pm or 3 min 5 s, counts sixtieths."""
    point: tuple[float, float]
    is_clock: bool


def split(text: str) -> list[Unit]:
    return [_unit(text, found) for found in UNIT.finditer(text)]


def _unit(text: str, found: re.Match[str]) -> Unit:
    start, end = found.span()
    value, is_clock = NUMBER_WORDS.get(found[0].lower(), math.nan), bool(found["clock"])
    if is_clock:
        value = sum(int(part) * HOUR**power for power, part in enumerate(reversed(found[0].split(":"))))
    elif found["number"]:
        value = float(found[0].replace(",", "")) * (
            -1 if MINUS.search(text[max(0, start - 12) : start]) else 1
        )
    if half := HALF_DAY.match(text, end):
        value = (value if is_clock else value * HOUR) % (12 * HOUR) + 12 * HOUR * (half[1] in "pP")
    elif rest := REMAINDER.match(text, end):
        value, is_clock = value * HOUR + int(rest[1]), True
    point = (float(found["x"]), float(found["y"])) if found["x"] else (math.nan, math.nan)
    return Unit(start, end, value, point, is_clock or bool(half))


def fold(text: str) -> str:
    """Without case or accents, and as long as it was."""
    return "".join(map(_fold, text))


@lru_cache(4096)
def _fold(character: str) -> str:
    return unicodedata.normalize("NFKD", character.translate(ALIKE).casefold())[0].translate(ALIKE)
