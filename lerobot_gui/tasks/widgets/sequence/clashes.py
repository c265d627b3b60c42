"""Keeps the words for one widget from fitting another on the same screen."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import Any

from lerobot_gui.tasks.widgets.widget import Widget
from lerobot_gui.tasks.wording import Phrase

ALIKE = (
    {"cells", "reorder", "resize_pane", "scroll_to"},  # rows, columns, tables and panes
    {"cells", "select_text", "scroll_to"},  # numbered lines, text to select, scrollbars
    {"schedule", "scroll_to", "set_value"},  # bars and their handles
    {"schedule", "resize_pane", "canvas"},  # boxes to move and resize
)
"""No two categories of one set share a screen."""

COUNTED_AMONG = {
    "controls.nth": {"reorder", "resize_pane", "files"},
    "controls.nth_last": {"reorder", "resize_pane", "files"},
    "controls.last": {"reorder", "resize_pane", "files"},
    "reorder.nth": {"controls", "schedule", "files"},
    "reorder.nth_across": {"controls", "schedule", "files"},
    "resize_pane.outermost": {"controls", "files", "select_text", "set_value"},
    "resize_pane.counted": {"controls", "files", "select_text", "set_value"},
    "scroll_to.placed": {"controls", "files"},
}
"""References such as "the third tab", with the categories that may show more things of that kind."""


def can_share_a_screen(kinds: Sequence[type[Widget]]) -> bool:
    pairs = combinations((kind.category for kind in kinds), 2)
    return not any(a == b or any({a, b} <= each for each in ALIKE) for a, b in pairs)


def are_distinct(widgets: Sequence[Widget], steps: Sequence[Phrase]) -> bool:
    """Whether no two widgets share a label, and no step names or counts what another's widget shows."""
    for (widget, step), (other, _) in permutations(zip(widgets, steps, strict=True), 2):
        if {*map(str.casefold, widget.labels)} & {*map(str.casefold, other.labels)} - {""}:
            return False
        shown = "\n".join(_texts(other.spec))
        for part in _parts(step):
            if other.category in COUNTED_AMONG.get(part.intent, ()):
                return False
            if part.intent == "common.name" and _mentions(shown, str(part.slots["text"])):
                return False
    return True


def _mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE))


def _parts(said: Phrase) -> Iterator[Phrase]:
    yield said
    for each in said.slots.values():
        if isinstance(each, Phrase):
            yield from _parts(each)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
