"""An instruction with what its parts mean. Only generated data has such labels, and only for training."""

from typing import NamedTuple


class Role(NamedTuple):
    """Some characters, and the intent or the slot that they stand for."""

    start: int
    end: int
    name: str
    box: tuple[float, float, float, float] | None = None
    """The left, top, right and bottom of their referent on the first screen."""


class Wording(NamedTuple):
    text: str
    roles: tuple[Role, ...] = ()
