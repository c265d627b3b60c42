"""An instruction with what its parts mean. Only generated data has such labels, and only for training."""

from typing import NamedTuple


class Role(NamedTuple):
    """Some characters, and the intent or the slot that they stand for."""

    start: int
    end: int
    name: str


class Wording(NamedTuple):
    text: str
    roles: tuple[Role, ...] = ()
