"""What a person does with the mouse. Nothing here listens to the keyboard."""

import time
from collections.abc import Callable
from typing import Any

from lerobot_gui.core.event import Event
from lerobot_gui.screens.mouse import load_pynput


class Listener:
    """Calls `note` from its own thread, with times of `time.monotonic` and the desktop's coordinates."""

    def __init__(self, note: Callable[[Event], None]) -> None:
        mouse = load_pynput().mouse
        self._note, self._left = note, mouse.Button.left
        x, y = mouse.Controller().position
        self.latest = Event(time.monotonic(), x, y, False)
        self._thread = mouse.Listener(
            on_move=lambda x, y: self._hear(x, y, self.latest.down),
            on_click=self._click,
            on_scroll=lambda x, y, *_: self._hear(x, y, self.latest.down, "scroll"),
        )
        self._thread.start()
        self._thread.wait()

    def _click(self, x: float, y: float, button: Any, down: bool) -> None:
        if button == self._left:
            self._hear(x, y, down)
        else:
            self._hear(x, y, self.latest.down, f"{button.name} {'down' if down else 'up'}")

    def _hear(self, x: float, y: float, down: bool, other: str = "") -> None:
        self.latest = Event(time.monotonic(), x, y, down, other)
        self._note(self.latest)

    def close(self) -> None:
        self._thread.stop()
