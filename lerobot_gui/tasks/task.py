"""What every task provides."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from lerobot_gui.action import Action

PageState = dict[str, Any]


class Task(ABC):
    """One episode's scene, drawn from `rng` alone.

    `page` is an HTML file that defines two functions: `setup(scene)`, which draws the scene, and `state()`,
    which reports what the expert and the verifier need. It reacts to real mouse events only.
    """

    category: ClassVar[str]
    domain: ClassVar[str]
    page: ClassVar[Path]
    max_steps: ClassVar[int] = 60

    instruction: str
    layout: dict[str, Any]
    """The JSON value given to the page's `setup`."""

    @abstractmethod
    def __init__(self, rng: np.random.Generator, width: int, height: int) -> None: ...

    @abstractmethod
    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        """The expert's steps from this state of the page up to its last release."""

    @abstractmethod
    def verify(self, state: PageState) -> bool:
        """Whether the instruction has been carried out."""
