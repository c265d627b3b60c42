"""Turns a goal's words into ones that cannot be followed, by changing one name in them."""

from collections.abc import Iterator

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.cells.references import References
from lerobot_gui.tasks.wording import Phrase, name

NAMES = ("label", "heading", "value")
ORDERED = ("top", "bottom", "left", "right", "source")
"""Slots in which a direction or a count could tell two namesakes apart."""
RELATIVE = ("cells.cell_beside", "cells.cell_ordinal", "cells.select_sized", "cells.fill_to")
"""Intents of which the same holds."""


def falsify(said: Phrase, reason: Reason, refer: References) -> Phrase | None:
    if not (paths := list(_paths(said, reason is Reason.AMBIGUOUS))):
        return None
    path, table = refer.rng.pick(paths), refer.table
    alike = {
        "label": list(table.labels.values()),
        "heading": list(table.headings.values()),
        "value": [text for text in map(table.text, table.data.cells) if len(text) > 2],
    }[path[-1]]
    if reason is Reason.AMBIGUOUS:
        texts = [each for each in alike if alike.count(each) > 1 and refer.is_legible(each)]
    else:
        texts = _absent(alike, path[-1] == "value", refer) if alike else []
    return _replace(said, path, refer.rng.pick(texts)) if texts else None


def _absent(alike: list[str], figure: bool, refer: References) -> list[str]:
    rng = refer.rng
    text = labels.twin(rng, rng.pick(alike), alike) if figure else labels.absent(rng, alike, 14)
    shown = any(text.casefold() in each.casefold() for each in refer.shown)
    hidden = any(text[:2] == each[:2] for each in refer.state["cut"])
    return [] if shown or hidden or (figure and " " in text) else [text]


def _paths(said: Phrase, unordered: bool) -> Iterator[tuple[str, ...]]:
    """The slots that lead to each name."""
    if unordered and said.intent in RELATIVE:
        return
    for slot, value in said.slots.items():
        if slot in NAMES:
            yield (slot,)
        elif isinstance(value, Phrase) and not (unordered and slot in ORDERED):
            yield from ((slot, *rest) for rest in _paths(value, unordered))


def _replace(said: Phrase, path: tuple[str, ...], text: str) -> Phrase:
    inner = said.slots[path[0]]
    value = _replace(inner, path[1:], text) if path[1:] and isinstance(inner, Phrase) else name(text)
    return said._replace(slots={**said.slots, path[0]: value})
