"""A category of widget: its content and its goals, whichever library draws it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.wording import Phrase


class Implementation(NamedTuple):
    """One library's form of a widget. It belongs to one split, and so does its library."""

    name: str
    split: str
    adapter: Path
    """A module for the browser, beside the `package.json` of its libraries; or one for a native toolkit."""
    toolkit: str = "web"
    dark: bool = True
    """Whether it can follow a dark theme."""
    min_screen: tuple[int, int] = (0, 0)
    """On a smaller screen, a scene takes another implementation."""


class Panel(NamedTuple):
    """The room that a widget gets, in CSS pixels."""

    implementation: Implementation
    width: int
    height: int
    font_size: int
    ratio: float
    """Pixels of the screenshot for each CSS pixel."""


class Widget(ABC):
    category: ClassVar[str]
    implementations: ClassVar[Sequence[Implementation]]
    min_size: ClassVar[tuple[int, int]] = (156, 176)
    """The least panel that it works in, which by default is what a screen of 160×210 leaves."""
    sizes: ClassVar[tuple[tuple[int, int], tuple[int, int]]] = ((320, 260), (900, 700))
    """The range of its panels where there is room."""
    refusals: ClassVar[Sequence[Reason]] = (Reason.NOT_FOUND, Reason.AMBIGUOUS)
    """Those that `draw_refusal` can pose."""

    reads_prose: ClassVar[bool] = False
    """Whether its instructions could mean any running text. The screen then shows no other."""

    spec: dict[str, Any]
    """The JSON value that its adapter draws."""
    labels: list[str]
    """Names that it shows, for questions about them."""
    icons: Sequence[str] = ()
    """Those of the vocabulary that it shows or asks for, which the window around it then leaves out."""

    @abstractmethod
    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        """Draws the content. `refusal` is what it will be asked for, and must not show in any other way."""

    @abstractmethod
    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        """One that can be reached, is not yet, and has one reading. None has the scene drawn anew."""

    @abstractmethod
    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        """Words like a goal's, which name something absent or fit several things."""
