"""Moves a pointer as programs expect a hand to, and never drops what it holds by accident."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from lerobot_gui.core.action import STILL, Action
from lerobot_gui.core.chord import Chord
from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.core.gesture import ClickCounter
from lerobot_gui.screens.signals import uninterrupted

if TYPE_CHECKING:
    from lerobot_gui.screens.watchdog import Watchdog

type Place = tuple[float, float]

ESCAPE = "escape"
TICK = 0.004  # s between two moves
STRIDE = 12  # px that a move covers, while a step has no more than the hand's `most_moves`
CREEP = 24  # px from the press within which moves are tiny. Toolkits decide there what is being dragged.
HOVER = 0.06  # s that a target gets to notice the pointer


class PersonError(SurfaceError):
    """Someone else has moved the pointer, or has suspended the process."""


class Grip(NamedTuple):
    """A press that has not been released."""

    place: Place
    chord: Chord
    dragging: bool = False


class Hand(ABC):
    """A subclass sends the events, in its own coordinates."""

    most_moves = 16

    def __init__(self, make_watchdog: "Callable[[], Watchdog] | None" = None) -> None:
        self._grip: Grip | None = None
        self._make_watchdog = make_watchdog
        self._watchdog: Watchdog | None = None
        self.begin(Chord())

    @abstractmethod
    def _position(self) -> Place | None: ...

    @abstractmethod
    def _send_move(self, place: Place) -> None: ...

    @abstractmethod
    def _send_button(self, button: str, down: bool, clicks: int) -> None: ...

    @abstractmethod
    def _send_key(self, key: str, down: bool) -> None: ...

    def _check(self) -> None:
        """Raises `PersonError` if someone else has the pointer."""
        if self._watchdog and self._watchdog.has_fired():
            raise PersonError("The process was suspended, so the run has stopped.")

    def _hold(self, grip: Grip | None) -> None:
        """Called before a press and after a release."""
        self._grip = grip
        if self._watchdog:
            self._watchdog.tell(grip)

    def guard(self) -> None:
        """From now on, where another process can, it cancels the drag if this one is killed or suspended."""
        if self._make_watchdog and not self._watchdog:
            self._watchdog = self._make_watchdog()

    def close(self) -> None:
        if self._watchdog:
            self._watchdog.close()
        self._watchdog = None

    def begin(self, chord: Chord) -> None:
        """From now on, a pointer that is not where it was left has been moved by a person."""
        self._chord, self._clicks, self._place = chord, ClickCounter(), self._position()

    def move(self, place: Place, down: bool) -> None:
        """Moves, and then sets the button."""
        clicks = self._clicks.observe(Action(*place, down))
        self._check()
        self._glide(place)
        if down and not self._grip:
            self._pause(HOVER * (clicks == 1))
            self._hold(Grip(place, self._chord))
            for key in self._chord.hold:
                self._send_key(key, True)
            self._send_button(self._chord.button, True, clicks)
            self._pause(HOVER / 2)
        elif self._grip and not down:
            # A drop target says whether it accepts only in answer to a move, so it gets two more.
            for _ in range(2 * self._grip.dragging):
                self._pause(HOVER)
                self._put((place[0] - 1 if place[0] >= 1 else place[0] + 1, place[1]))
                self._put(place)
            self._pause(HOVER * self._grip.dragging)
            with uninterrupted():
                self._let_go(self._grip, clicks)

    def cancel_for(self, grip: Grip) -> None:
        """A drag that another process began."""
        self._grip = grip
        self.cancel()

    def cancel(self) -> None:
        """Lets go without a drop: Escape ends native drag and drop, and going back undoes any other drag."""
        if self._watchdog and self._watchdog.has_fired():
            Hand.close(self)
            if self._grip:  # a press may have come just after it
                self._let_go(self._grip, 1)
        if not (grip := self._grip):
            return
        with uninterrupted():
            try:
                now = self._position() or grip.place
                if grip.dragging or math.dist(now, grip.place) > STILL:
                    for key in grip.chord.hold:  # with Ctrl or Alt, Escape is a shortcut of the system
                        self._send_key(key, False)
                    self._send_key(ESCAPE, True)
                    self._send_key(ESCAPE, False)
                for _ in range(3 * (grip.dragging or now != grip.place)):
                    self._send_move(grip.place)
                    time.sleep(HOVER)
                self._send_move(grip.place)
            finally:
                self._let_go(grip, 1)
            time.sleep(HOVER)
            self._put(now)

    def _let_go(self, grip: Grip, clicks: int) -> None:
        try:
            self._send_button(grip.chord.button, False, clicks)
            time.sleep(HOVER * bool(grip.chord.hold))  # a program may ask for the keys as it takes the drop
        finally:
            self._grip = None
            for key in grip.chord.hold:
                self._send_key(key, False)
            self._hold(None)

    def _glide(self, goal: Place) -> None:
        if (start := self._place) is None:
            return self._put(goal)
        length, done = math.dist(start, goal), 0.0
        while done < length:
            creeps = self._grip and self._place and math.dist(self._place, self._grip.place) < CREEP
            done = min(length, done + (3 if creeps else max(STRIDE, length / self.most_moves)))
            x, y = (b + (a - b) * (1 - done / length) for a, b in zip(start, goal, strict=True))
            self._put((x, y))
            self._pause(TICK)

    def _pause(self, seconds: float) -> None:
        time.sleep(seconds)
        self._check()

    def _put(self, place: Place) -> None:
        if (grip := self._grip) and not grip.dragging and math.dist(place, grip.place) > STILL:
            self._hold(grip._replace(dragging=True))
        self._place = place
        self._send_move(place)
