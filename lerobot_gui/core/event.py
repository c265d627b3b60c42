"""What a person's mouse did at one moment, in the desktop's coordinates."""

from typing import NamedTuple


class Event(NamedTuple):
    time: float  # s
    x: float
    y: float
    down: bool
    """The left button."""
    other: str = ""
    """Another button, the wheel, or that some key was pressed."""
