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
BEFORE_HOUR = re.compile(r"(half past|quarter past|quarter to) $", re.IGNORECASE)
AFTER_HOUR = re.compile(r" (o['’]clock|fifteen|thirty|forty-five)\b", re.IGNORECASE)
NUMERATOR = re.compile(r"(?:(\d{1,3})/|([a-z]+)[ -])$", re.IGNORECASE)
HOUR = 60
HALF_A_DAY = 12 * HOUR
MINUTES = {
    "half past": 30,
    "quarter past": 15,
    "quarter to": -15,
    "fifteen": 15,
    "thirty": 30,
    "forty-five": 45,
}
ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
NUMBER_WORDS: dict[str, float] = {
    **{word: number for words in (CARDINALS, ORDINALS) for number, word in enumerate(words.split())},
    **{word: 10 * tens for tens, word in enumerate(TENS.split(), 2)},
    **dict.fromkeys(("half", "halfway"), 0.5),
    **dict.fromkeys(("twice", "double"), 2),
    **dict.fromkeys(("noon", "midday"), HALF_A_DAY),
    "triple": 3,
}
DENOMINATORS = {"half": 2, "halfway": 2, "quarter": 4} | {
    word: at for at, word in enumerate(ORDINALS.split()) if at > 2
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
    share: float
    """As a part of a whole: that of a fraction that ends with it, or else as a percentage."""


def split(text: str) -> list[Unit]:
    return [_unit(text, found) for found in UNIT.finditer(text)]


def _unit(text: str, found: re.Match[str]) -> Unit:
    start, end = found.span()
    before = text[max(0, start - 16) : start]
    value, is_clock = NUMBER_WORDS.get(found[0].lower(), math.nan), bool(found["clock"])
    if is_clock:
        value = sum(int(part) * HOUR**power for power, part in enumerate(reversed(found[0].split(":"))))
    elif found["number"]:
        value = float(found[0].replace(",", "")) * (-1 if MINUS.search(before) else 1)
    if half := HALF_DAY.match(text, end):
        value = (value if is_clock else value * HOUR) % HALF_A_DAY + HALF_A_DAY * (half[1] in "pP")
    elif rest := REMAINDER.match(text, end):
        value, is_clock = value * HOUR + int(rest[1]), True
    elif spoken := BEFORE_HOUR.search(before) or AFTER_HOUR.match(text, end):
        value, is_clock = value * HOUR + MINUTES.get(spoken[1].lower(), 0), not math.isnan(value)
    elif text.startswith(" and a half", end):
        value += 0.5
    point = (float(found["x"]), float(found["y"])) if found["x"] else (math.nan, math.nan)
    return Unit(start, end, value, point, is_clock or bool(half), _share(before, found[0].lower(), value))


def _share(before: str, word: str, value: float) -> float:
    over = NUMERATOR.search(before)
    if over and over[1] and value > 0:
        return int(over[1]) / value
    if denominator := DENOMINATORS.get(word.removesuffix("s")):
        return NUMBER_WORDS.get(((over and over[2]) or "").lower(), 1) / denominator
    return value / 100


def fold(text: str) -> str:
    """Without case or accents, and as long as it was."""
    return "".join(map(_fold, text))


@lru_cache(4096)
def _fold(character: str) -> str:
    return unicodedata.normalize("NFKD", character.translate(ALIKE).casefold())[0].translate(ALIKE)
