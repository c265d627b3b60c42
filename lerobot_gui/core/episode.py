"""An episode on its way from a source to the writer."""

from collections.abc import Iterable
from dataclasses import dataclass

from lerobot_gui.core.action import Action

UNKNOWN = "unknown"
"""The domain and category of episodes that come without them."""
TEST_SPLIT = "\n\n**This is a test split: score on it, and do not train on it.**"
"""What a card says of episodes that are held out."""


@dataclass(frozen=True)
class Frame:
    screen: bytes
    """An image file's bytes, taken before `action`."""
    task: str
    state: Action
    action: Action


@dataclass(frozen=True)
class Episode:
    frames: Iterable[Frame]
    domain: str
    category: str
    source_id: int
    """The seed that made the episode, or its number in the data that it came from."""
    answer: str = UNKNOWN
    """`finished`, or the reason why the instruction could not be carried out."""
