"""The real pointer. It moves smoothly, yields to a person, and never drops what it holds by accident."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from lerobot_gui.core.action import STILL
from lerobot_gui.core.errors import SurfaceError

type Place = tuple[int, int]

TICK = 0.004  # s between two moves
STRIDE = 12  # px that a move covers, while a step has no more than MOST_MOVES
MOST_MOVES = 16
CREEP = 24  # px from the press within which moves are tiny. Toolkits decide there what is being dragged.
HOVER = 0.06  # s that a target gets to notice the pointer
NUDGE = 1  # px by which the pointer may stray, before that counts as a person's doing


class PersonError(SurfaceError):
    """Someone else has moved the pointer."""


def load_pynput() -> Any:
    """It connects to the display as it is imported."""
    try:
        import pynput  # type: ignore[import-untyped]
    except ImportError as error:
        raise SurfaceError(f"Cannot use the mouse: {str(error).splitlines()[0]}") from error
    return pynput


class Mouse:
    """Takes the desktop's coordinates."""

    def __init__(self) -> None:
        pynput = load_pynput()
        self._mouse, self._keyboard = pynput.mouse.Controller(), pynput.keyboard.Controller()
        self._left, self._escape = pynput.mouse.Button.left, pynput.keyboard.Key.esc
        self._pressed_at: Place | None = None
        self._dragging = False
        self.take_over()

    def take_over(self) -> None:
        """From now on, a pointer that is not where it was left has been moved by a person."""
        self._place = self._position()

    def move(self, place: Place, down: bool) -> None:
        """Moves, and then sets the button."""
        held = self._pressed_at is not None
        self._check()
        self._glide(place)
        if down and not held:
            self._pause(HOVER)
            self._pressed_at, self._dragging = place, False
            self._mouse.press(self._left)
            self._pause(HOVER / 2)
        elif held and not down:
            # A drop target says whether it accepts only in answer to a move, so it gets two more.
            for _ in range(2 * self._dragging):
                self._pause(HOVER)
                self._put((place[0] - 1 if place[0] > 0 else place[0] + 1, place[1]), check=False)
                self._put(place, check=False)
            self._pause(HOVER * self._dragging)
            self._release()

    def cancel(self) -> None:
        """Lets go without a drop: Escape ends native drag and drop, and going back undoes any other drag."""
        if self._pressed_at is None:
            return
        with _uninterrupted():
            now = self._position()
            try:
                if self._dragging or math.dist(now, self._pressed_at) > STILL:
                    self._keyboard.tap(self._escape)
                    for _ in range(3):
                        self._mouse.position = self._pressed_at
                        time.sleep(HOVER)
                    self._mouse.position = self._pressed_at
            finally:
                self._release()
            time.sleep(HOVER)
            self._put(now, check=False)

    def close(self) -> None:
        self._mouse = self._keyboard = None  # which is how pynput closes its connections

    def _release(self) -> None:
        self._mouse.release(self._left)
        self._pressed_at, self._dragging = None, False

    def _glide(self, goal: Place) -> None:
        start, length, done = self._place, math.dist(self._place, goal), 0.0
        while done < length:
            creeps = self._pressed_at and math.dist(self._place, self._pressed_at) < CREEP
            done = min(length, done + (3 if creeps else max(STRIDE, length / MOST_MOVES)))
            x, y = (round(a + (b - a) * done / length) for a, b in zip(start, goal, strict=True))
            self._put((x, y))
            time.sleep(TICK)

    def _pause(self, seconds: float) -> None:
        time.sleep(seconds)
        self._check()

    def _put(self, place: Place, check: bool = True) -> None:
        if check:
            self._check()
        self._mouse.position = self._place = place
        self._dragging |= self._pressed_at is not None and math.dist(place, self._pressed_at) > STILL

    def _check(self) -> None:
        if math.dist(self._position(), self._place) > NUDGE * math.sqrt(2):
            raise PersonError("The mouse was moved, so the run has stopped.")

    def _position(self) -> Place:
        x, y = self._mouse.position
        return round(x), round(y)


def _ending_signals() -> list[signal.Signals]:
    on_main = threading.current_thread() is threading.main_thread()
    return [each for each in signal.Signals if on_main and each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def _handling(signals: list[signal.Signals], handler: Any) -> Iterator[None]:
    before = {each: signal.signal(each, handler) for each in signals}
    try:
        yield
    finally:
        for each, usual in before.items():
            signal.signal(each, usual)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A second Ctrl-C waits until the button is up."""
    waiting: list[int] = []
    with _handling(_ending_signals(), lambda number, _: waiting.append(number)):
        yield
    for number in waiting[:1]:
        signal.raise_signal(number)


@contextmanager
def before_dying(finish: Callable[[], None]) -> Iterator[None]:
    """A signal that ends the process calls `finish` first. For a main thread that would not unwind."""

    def die(number: int, _: object) -> None:
        finish()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    with _handling(_ending_signals(), die):
        yield


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """SIGTERM and SIGHUP raise SystemExit. They would otherwise end the process with the button held."""

    def stop(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    with _handling([each for each in _ending_signals() if signal.getsignal(each) == signal.SIG_DFL], stop):
        yield
