"""The kinds of request. Each function tries once, and gives None if what it drew has no single reading."""

import re
from collections.abc import Callable

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.select_text.document import Document, Span
from lerobot_gui.tasks.widgets.select_text.goals import Select
from lerobot_gui.tasks.widgets.select_text.references import COUNTED, Reference, References, say
from lerobot_gui.tasks.wording import Phrase

type Request = Callable[[SceneRandom, References], Select | None]

MARKS = {
    ",": "comma",
    ".": "period",
    ";": "semicolon",
    ":": "colon",
    "?": "question mark",
    "!": "exclamation mark",
}
ENCLOSURES = {
    "parentheses": r"\(([^()\n]+)\)",
    "square brackets": r"\[([^\[\]\n]+)\]",
    "quotation marks": r'"([^"\n]+)"',
}


def _goal(
    intent: str, span: Span, whole_lines: bool = False, **slots: Reference | Phrase | str | int
) -> Select:
    named = {slot: each.named if isinstance(each, Reference) else each for slot, each in slots.items()}
    pointed = {slot: each.pointed if isinstance(each, Reference) else each for slot, each in slots.items()}
    return Select(span, say(intent, **named), say(intent, **pointed), whole_lines)


def _word(rng: SceneRandom, document: Document) -> Span:
    """Long words more often than short ones, as people ask."""
    few = rng.some(document.words, 2)
    return next((each for each in few if each.end - each.start > 3), few[0])


def _unit(rng: SceneRandom, refer: References) -> tuple[str, Span] | None:
    """Never an indented line, whose start has two readings."""
    if not (kinds := refer.kinds_of_unit()):
        return None
    span = rng.pick(refer.document.units(unit := rng.pick(kinds)))
    return None if refer.document[span].startswith(" ") else (unit, span)


def word(rng: SceneRandom, refer: References) -> Select | None:
    target = refer.text(span := _word(rng, refer.document))
    return _goal("select", span, target=target) if target else None


def repeated_word(rng: SceneRandom, refer: References) -> Select | None:
    span = _word(rng, refer.document)
    target = refer.text(span) if len(refer.document.find_whole(refer.document[span])) > 1 else None
    return _goal("select", span, target=target) if target else None


def words(rng: SceneRandom, refer: References) -> Select | None:
    document = refer.document
    inside = document.words_in(rng.pick(document.sentences or document.blocks))
    if len(inside) < (count := rng.between(2, 6)):
        return None
    at = rng.between(0, len(inside) - count)
    span = Span(inside[at].start, inside[at + count - 1].end)
    if document.text[span.end : span.end + 1] in (")", "]") and rng.chance(0.7):
        span = Span(span.start, span.end + 1)
    target = refer.text(span, simple=True)
    return _goal("select", span, target=target) if target else None


def with_mark(rng: SceneRandom, refer: References) -> Select | None:
    document = refer.document
    if not (marked := [each for each in document.words if document.text[each.end : each.end + 1] in MARKS]):
        return None
    span = rng.pick(marked)
    if refer.fault is Reason.AMBIGUOUS or not (target := refer.text(span, simple=True)):
        return None  # the mark would tell the repeats apart
    mark = "dot" if document.language and document.text[span.end] == "." else MARKS[document.text[span.end]]
    return _goal("select_with_mark", Span(span.start, span.end + 1), target=target, mark=mark)


def enclosed(rng: SceneRandom, refer: References) -> Select | None:
    marks, document = rng.pick(list(ENCLOSURES)), refer.document
    spans = [Span(*each.span(1)) for each in re.finditer(ENCLOSURES[marks], document.text)]
    if refer.fault:
        fails = len(spans) > 1 if refer.fault is Reason.AMBIGUOUS else not spans
        return _goal("select_enclosed", document.words[0], marks=marks) if fails else None
    if not spans:
        return None
    span = rng.pick(spans)
    opening = document.text[span.start - 1]
    pairs = document.text.count(opening) // (2 if opening == '"' else 1)
    if pairs == 1:
        return _goal("select_enclosed", span, marks=marks)
    if not (kinds := refer.kinds_of_unit()):
        return None
    outer = next(each for each in document.units(kinds[0]) if each.holds(span))
    if document[outer].count(opening) > (2 if opening == '"' else 1) or not (
        block := refer.unit(kinds[0], outer)
    ):
        return None
    return _goal("select_enclosed_in", span, marks=marks, block=block)


def from_to(rng: SceneRandom, refer: References) -> Select | None:
    document = refer.document
    first, last = sorted((_word(rng, document), _word(rng, document)))
    if not 2 < len(document.words_in(span := Span(first.start, last.end))) <= 40:
        return None
    if refer.fault is Reason.AMBIGUOUS and document.find(document[first])[-1].end > last.start:
        return None  # only the repeats before the last word could be meant
    swap = refer.fault is Reason.NOT_FOUND and rng.chance(0.5)
    one, other = (refer.sound(), refer) if swap else (refer, refer.sound())
    start, end = one.text(first, simple=True), other.text(last, simple=True)
    return _goal("select_range", span, first=start, last=end) if start and end else None


def to_boundary(rng: SceneRandom, refer: References) -> Select | None:
    if not (drawn := _unit(rng, refer)) or len(inside := refer.document.words_in(drawn[1])) < 3:
        return None
    (unit, outer), span = drawn, rng.pick(inside[1:-1])
    if not (target := refer.text(span, simple=True)):
        return None
    if rng.chance(0.5):
        return _goal("select_to_end", Span(span.start, outer.end), first=target, unit=unit)
    return _goal("select_from_start", Span(outer.start, span.end), last=target, unit=unit)


def whole_unit(rng: SceneRandom, refer: References) -> Select | None:
    if not (drawn := _unit(rng, refer)) or not (block := refer.unit(*drawn)):
        return None
    return _goal("select_block", drawn[1], drawn[0] != "sentence", block=block)


def several_units(rng: SceneRandom, refer: References) -> Select | None:
    if refer.fault is Reason.AMBIGUOUS or not (drawn := _unit(rng, refer)):
        return None
    (unit, span), units = drawn, refer.document.units(drawn[0])
    first = units.index(span) + 1
    last = first + rng.between(1, 4)
    if refer.fault:
        first, last = first + len(units), last + len(units)
    elif last > (len(units) if unit == "line" and refer.numbered else min(len(units), COUNTED)):
        return None
    else:
        span = Span(span.start, units[last - 1].end)
    if unit != "line" and refer.numbered:
        return None
    return _goal("select_blocks", span, unit != "sentence", units=f"{unit}s", first=first, last=last)


def _inside_word(rng: SceneRandom, refer: References, count: int) -> tuple[Span, str, Reference] | None:
    """So many letters that stand once in a word, and the word."""
    span = _word(rng, refer.document)
    if not (target := refer.text(span, simple=True)) or len(target.text) <= count:
        return None
    at = rng.between(0, len(target.text) - count)
    letters = target.text[at : at + count]
    if not letters.isalnum() or len(re.findall(f"(?={letters})", target.text, re.IGNORECASE)) > 1:
        return None
    return Span(span.start + at, span.start + at + count), letters, target


def part_of_word(rng: SceneRandom, refer: References) -> Select | None:
    if not (drawn := _inside_word(rng, refer, rng.between(2, 5))):
        return None
    span, letters, target = drawn
    return _goal("select_part", span, letters=say("quoted", text=letters), target=target)


def caret_in_word(rng: SceneRandom, refer: References) -> Select | None:
    if not (drawn := _inside_word(rng, refer, 2)):
        return None
    span, letters, target = drawn
    left, right = (say("quoted", text=each) for each in letters)
    return _goal("caret_between", Span(span.start + 1, span.start + 1), left=left, right=right, target=target)


def caret_at_word(rng: SceneRandom, refer: References) -> Select | None:
    if not (target := refer.text(span := _word(rng, refer.document))):
        return None
    intent, offset = rng.pick((("caret_before", span.start), ("caret_after", span.end)))
    return _goal(intent, Span(offset, offset), target=target)


def caret_at_unit(rng: SceneRandom, refer: References) -> Select | None:
    if not (drawn := _unit(rng, refer)) or not (block := refer.unit(*drawn)):
        return None
    intent, offset = rng.pick((("caret_start", drawn[1].start), ("caret_end", drawn[1].end)))
    return _goal(intent, Span(offset, offset), block=block)


SELECTIONS: list[Request] = [
    *[words, whole_unit] * 4,
    *[word, from_to] * 3,
    *[repeated_word, to_boundary] * 2,
    *[with_mark, enclosed, several_units, part_of_word],
]
CARETS: list[Request] = [*[caret_at_word] * 4, *[caret_in_word, caret_at_unit] * 2]
