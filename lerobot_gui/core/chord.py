"""Which button an action's `m` stands for, and the keys that are held with it."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from lerobot_gui.core.errors import InputError

BUTTONS = ("left", "right", "middle")
"""Left is the primary button, whichever finger that is."""
KEYS = ("ctrl", "shift", "alt", "meta")
ALIASES = {
    "control": "ctrl",
    "option": "alt",
    "cmd": "meta",
    "command": "meta",
    "super": "meta",
    "win": "meta",
}


class Chord(NamedTuple):
    button: str = "left"
    hold: tuple[str, ...] = ()

    @classmethod
    def of(cls, button: str, hold: str | Iterable[str]) -> Self:
        names = [hold] if isinstance(hold, str) else hold
        keys = tuple(dict.fromkeys(ALIASES.get(name := each.strip().lower(), name) for each in names))
        for kind, given, known in (("button", [button], BUTTONS), ("key to hold", keys, KEYS)):
            if unknown := [each for each in given if each not in known]:
                raise InputError(f"There is no {kind} {unknown[0]!r}. Choose from {', '.join(known)}.")
        return cls(button, keys)
