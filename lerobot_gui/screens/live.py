"""A screen that answers the mouse, in the pixels of its screenshots."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from PIL import Image

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.chord import Chord
from lerobot_gui.core.image import land
from lerobot_gui.screens.hand import Hand, Place

QUIET = 0.12  # s without a change, after which a program counts as having answered


def wait_until_still(capture: Callable[[], object], most: float = 1.0, quiet: float = QUIET) -> None:
    """Gives a program the time to answer the mouse."""
    shown, changed = None, time.monotonic()
    end = changed + most
    while (looked := time.monotonic()) < end:
        if (now := capture()) != shown:
            shown, changed = now, looked
        elif looked >= changed + quiet:
            return
        time.sleep(min(quiet, QUIET) / 3)


class LiveScreen(ABC):
    repaint = 0.0
    """Seconds that a program may take to show a move of a drag."""

    def __init__(self, hand: Hand) -> None:
        self._hand, self._released = hand, False
        self.pointer = NO_ACTION

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]: ...

    @abstractmethod
    def screenshot(self) -> Image.Image: ...

    @abstractmethod
    def _capture(self) -> object:
        """Something that is equal while the screen stays the same."""

    @abstractmethod
    def _place_of(self, x: float, y: float) -> Place:
        """In the hand's coordinates."""

    def begin(self, chord: Chord | None = None) -> None:
        self.cancel()
        self._hand.begin(chord or Chord())
        self.pointer = NO_ACTION

    def guard(self) -> None:
        """Sees to it, if it can, that a drag is cancelled even when this process is killed."""
        self._hand.guard()

    def on_screen(self, action: Action) -> Action:
        return land(action, self.pointer, self.size)

    def act(self, action: Action, settle: bool = True) -> None:
        """Raises `PersonError`, after cancelling any drag, if someone else has moved the pointer."""
        before, step = self.pointer, self.on_screen(action)
        if step == NO_ACTION:
            return
        try:
            self._hand.move(self._place_of(step.x, step.y), step.down)
        except BaseException:
            self.cancel()
            raise
        self.pointer = step
        self._released |= before.down and not step.down
        if settle and self._released:
            self.settle()

    def settle(self) -> None:
        """Waits for the answer to the last release, or to the last move of a drag."""
        if self._released:
            wait_until_still(self._capture)
        elif self.pointer.down and self.repaint:
            wait_until_still(self._capture, most=5 * self.repaint, quiet=self.repaint)
        self._released = False

    def cancel(self) -> None:
        self._hand.cancel()
        self.pointer = self.pointer.released()
