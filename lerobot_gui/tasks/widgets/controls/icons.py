"""Icons that most people would name alike, from `icons.csv`.

`like` lists what an icon could be taken for, by its look or by its meaning. Icons that share such a word are
never on one screen, and an icon is not asked for while one of its words stands in a label. An icon set's
column has the set's name for the icon: nothing if it is the same, and `-` if the set has no clear picture.
"""

import csv
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Icon(NamedTuple):
    name: str
    like: frozenset[str]
    names: list[str]
    """Each can stand before the word "icon"."""
    purposes: list[str]
    """Verb phrases."""
    glyphs: dict[str, str]

    def is_named_in(self, texts: Iterable[str]) -> bool:
        words = self.like.union(*(each.lower().split() for each in self.names))
        return any(words.intersection(re.findall("[a-z]+", text.lower())) for text in texts)


@cache
def icons() -> dict[str, Icon]:
    found = {}
    for row in csv.DictReader(Path(__file__).with_name("icons.csv").read_text("utf-8").splitlines()):
        name, like, names, purposes = (row.pop(key) for key in ("name", "like", "names", "purposes"))
        found[name] = Icon(
            name,
            frozenset((name, *like.split())),
            names.split("|"),
            purposes.split("|") if purposes else [],
            {icon_set: glyph or name for icon_set, glyph in row.items() if glyph != "-"},
        )
    return found
