"""A user's Playwright page as a screen. It imports nothing of Playwright's."""

import asyncio
import inspect
import io
from collections.abc import Callable
from typing import Any

from PIL import Image

from lerobot_gui.core.errors import BrowserError, InputError
from lerobot_gui.core.image import open_screen
from lerobot_gui.screens.hand import ESCAPE, Hand, Place
from lerobot_gui.screens.live import LiveScreen
from lerobot_gui.screens.signals import uninterrupted

KEYS = {"ctrl": "Control", "shift": "Shift", "alt": "Alt", "meta": "Meta", ESCAPE: "Escape"}


class PageScreen(LiveScreen):
    """The viewport, frames and all, in the device's pixels."""

    def __init__(
        self, page: Any, loop: asyncio.AbstractEventLoop | None = None, make_watchdog: Any = None
    ) -> None:
        """An async page comes with its `loop`, and is used from another thread."""
        if not hasattr(page, "mouse"):
            raise InputError(f"The screen is a Playwright Page or a Desktop, not a {type(page).__name__}.")
        if inspect.iscoroutinefunction(page.screenshot) != bool(loop):
            raise InputError(
                "A page of Playwright's async API goes to `aperform`, and a sync one to `perform`."
            )
        self.page, self._loop = page, loop
        self._size: tuple[int, int] | None = None
        self.hand = _PageHand(page, self._call, make_watchdog)
        super().__init__(self.hand)

    @property
    def size(self) -> tuple[int, int]:
        return self._size or self.screenshot().size

    def screenshot(self) -> Image.Image:
        image = open_screen(io.BytesIO(self._capture()), "of the page")
        # A capture scales the page for a moment. A mouse event can overtake its undoing; a script cannot.
        self._ratio, self._size = image.width / self._call(self.page.evaluate, "innerWidth"), image.size
        return image

    def _capture(self) -> bytes:
        return self._call(self.page.screenshot, caret="initial", scale="device")

    def _place_of(self, x: float, y: float) -> Place:
        return x / self._ratio, y / self._ratio

    def _call(self, method: Callable[..., Any], *args: Any, **options: Any) -> Any:
        try:
            if self._loop:
                return asyncio.run_coroutine_threadsafe(method(*args, **options), self._loop).result()
            with uninterrupted():  # after a KeyboardInterrupt within a call, Playwright answers no other
                return method(*args, **options)
        except Exception as error:
            raise BrowserError(f"The browser failed: {str(error).partition('\n')[0]}") from error


class _PageHand(Hand):
    most_moves = 3  # each waits for a frame

    def __init__(self, page: Any, call: Callable[..., Any], make_watchdog: Any) -> None:
        self._page, self._call, self._place = page, call, None
        super().__init__(make_watchdog)

    def _position(self) -> Place | None:
        return self._place

    def _send_move(self, place: Place) -> None:
        self._call(self._page.mouse.move, *place)

    def _send_button(self, button: str, down: bool, clicks: int) -> None:
        self._call(self._page.mouse.down if down else self._page.mouse.up, button=button, click_count=clicks)

    def _send_key(self, key: str, down: bool) -> None:
        self._call(self._page.keyboard.down if down else self._page.keyboard.up, KEYS[key])
