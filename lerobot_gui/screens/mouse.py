"""The real pointer, in the desktop's coordinates. It yields to a person."""

import ctypes
import math
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from lerobot_gui.core.chord import BUTTONS, Chord
from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.screens.hand import ESCAPE, Hand, PersonError, Place
from lerobot_gui.screens.signals import uninterrupted
from lerobot_gui.screens.watchdog import Watchdog

NUDGE = 1  # px by which the pointer may stray, before that counts as a person's doing
LAG = 0.05  # s that the system may take to report a move
KEYS = {"meta": "cmd", ESCAPE: "esc"}  # as pynput names them
SM_SWAPBUTTON = 23


def load_pynput() -> Any:
    """It connects to the display as it is imported."""
    try:
        import pynput  # type: ignore[import-untyped]
    except ImportError as error:
        raise SurfaceError(f"Cannot use the mouse: {str(error).splitlines()[0]}") from error
    return pynput


@contextmanager
def _connected() -> Iterator[None]:
    try:
        with uninterrupted():  # Xlib keeps its locks if an exception comes from outside
            yield
    except Exception as error:
        if not type(error).__module__.startswith("Xlib"):
            raise
        raise SurfaceError(f"The connection to the display has been lost: {error}") from error


class Mouse(Hand):
    def __init__(self) -> None:
        self._pynput = load_pynput()
        with _connected():
            self._mouse, self._keyboard = self._pynput.mouse.Controller(), self._pynput.keyboard.Controller()
        super().__init__(partial(Watchdog, dict(os.environ)))

    def begin(self, chord: Chord) -> None:
        super().begin(chord)
        self._buttons = self._physical_buttons()

    def close(self) -> None:
        super().close()
        for controller in (self._mouse, self._keyboard):
            with suppress(Exception):  # pynput would close it when collected, and print any error
                vars(controller).pop("_display").close()

    def _physical_buttons(self) -> dict[str, Any]:
        """A left-handed setting swaps the buttons of made-up events too, except on macOS."""
        buttons = {name: self._pynput.mouse.Button[name] for name in BUTTONS}
        if sys.platform == "win32":
            swapped = ctypes.windll.user32.GetSystemMetrics(SM_SWAPBUTTON)
            return buttons | {"left": buttons["right"], "right": buttons["left"]} if swapped else buttons
        if sys.platform == "darwin":
            return buttons
        with _connected():
            mapping = list(self._mouse._display.get_pointer_mapping())
        if any(each.value not in mapping for each in buttons.values()):
            raise SurfaceError(f"The pointer's mapping, {mapping}, lacks one of the first three buttons.")
        return {name: type(each)(mapping.index(each.value) + 1) for name, each in buttons.items()}

    def _check(self) -> None:
        super()._check()
        assert self._place
        meant, end = tuple(map(round, self._place)), time.monotonic() + LAG
        while math.dist(self._position(), meant) > NUDGE * math.sqrt(2):
            if time.monotonic() > end:
                raise PersonError("The mouse was moved, so the run has stopped.")
            time.sleep(LAG / 25)

    @_connected()
    def _position(self) -> Place:
        x, y = self._mouse.position
        return round(x), round(y)

    @_connected()
    def _send_move(self, place: Place) -> None:
        self._mouse.position = tuple(map(round, place))

    @_connected()
    def _send_button(self, button: str, down: bool, clicks: int) -> None:
        if sys.platform == "darwin":  # which takes the count from the event, and not from the clock
            self._mouse._click = clicks - down
        (self._mouse.press if down else self._mouse.release)(self._buttons[button])

    @_connected()
    def _send_key(self, key: str, down: bool) -> None:
        self._keyboard.touch(self._pynput.keyboard.Key[KEYS.get(key, key)], down)
