"""What a person does with the mouse. Of the keyboard it can note that a key was pressed, and never which."""

import time
from collections.abc import Callable
from typing import Any

from lerobot_gui.core.event import Event
from lerobot_gui.screens.mouse import load_pynput


class Listener:
    """Calls `note` from its own thread, with times of `time.monotonic` and the desktop's coordinates."""

    def __init__(self, note: Callable[[Event], None], keys: bool = False) -> None:
        mouse, keyboard = load_pynput().mouse, load_pynput().keyboard
        self._note, self._left = note, mouse.Button.left
        x, y = mouse.Controller().position
        self.latest = Event(time.monotonic(), x, y, False)
        pointing = mouse.Listener(
            on_move=lambda x, y: self._hear(x, y, self.latest.down),
            on_click=self._click,
            on_scroll=lambda x, y, *_: self._hear(x, y, self.latest.down, "scroll"),
        )
        self._threads = [pointing, *([keyboard.Listener(on_press=self._key)] if keys else [])]
        for each in self._threads:
            each.start()
            each.wait()

    def _click(self, x: float, y: float, button: Any, down: bool) -> None:
        if button == self._left:
            self._hear(x, y, down)
        elif down:
            self._hear(x, y, self.latest.down, f"{button.name} down")

    def _key(self) -> None:
        self._note(self.latest._replace(time=time.monotonic(), other="key"))

    def _hear(self, x: float, y: float, down: bool, other: str = "") -> None:
        self.latest = Event(time.monotonic(), x, y, down, other)
        self._note(self.latest)

    def close(self) -> None:
        for each in self._threads:
            each.stop()
