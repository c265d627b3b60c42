"""One headless Chromium page, driven by real mouse events."""

import base64
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate

from lerobot_gui.action import NO_ACTION, Action
from lerobot_gui.errors import BrowserError

try:
    from playwright.sync_api import Error as PlaywrightError
    from playwright.sync_api import sync_playwright
except ModuleNotFoundError as error:
    raise BrowserError("Live tasks need Playwright: install this package with its `all` extra.") from error

BROWSER_VARIABLE = "LEROBOT_GUI_BROWSER"
PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    "--disable-gpu",
    "--disable-lcd-text",
    "--disable-partial-raster",  # repainting part of a tile makes pixels depend on timing
    "--host-resolver-rules=MAP * ~NOTFOUND",  # the pages are local; nothing should reach the network
]


def system_browser() -> str | None:
    """The browser to start, or None for the one that Playwright installs."""
    return os.environ.get(BROWSER_VARIABLE) or next(filter(None, map(shutil.which, PROGRAMS)), None)


def _on_own_thread[**P, T](
    method: Callable[Concatenate["Browser", P], T],
) -> Callable[Concatenate["Browser", P], T]:
    # Playwright claims its thread's event loop. On a thread of its own it works beside other browsers,
    # and in a notebook.
    @wraps(method)
    def call(self: "Browser", /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return self._thread.submit(method, self, *args, **kwargs).result()
        except PlaywrightError as error:
            raise BrowserError(f"The browser failed: {error.message.splitlines()[0]}") from error

    return call


class Browser:
    def __init__(self, width: int, height: int) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="browser")
        self._resources = ExitStack()
        self._down = False
        try:
            self._launch(width, height)
        except BrowserError as error:
            self.close()
            raise BrowserError(
                f"{error}. Install Chromium, run `playwright install chromium`, or name a browser in "
                f"{BROWSER_VARIABLE}."
            ) from error

    @_on_own_thread
    def _launch(self, width: int, height: int) -> None:
        playwright = self._resources.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=system_browser(), args=FLAGS)
        self._resources.callback(browser.close)
        self._page = browser.new_page(viewport={"width": width, "height": height})
        self._devtools = self._page.context.new_cdp_session(self._page)

    @_on_own_thread
    def open(self, page: Path, layout: dict[str, Any]) -> None:
        """Loads a task page afresh, with the pointer off it. `layout` travels as data, never as markup."""
        self._move(NO_ACTION)
        self._page.goto(page.resolve().as_uri())
        self._page.evaluate("layout => setup(layout)", layout)

    @_on_own_thread
    def act(self, action: Action) -> None:
        self._move(action)

    def _move(self, action: Action) -> None:
        mouse = self._page.mouse
        mouse.move(action.x, action.y)
        if action.down != self._down:
            (mouse.down if action.down else mouse.up)()
            self._down = action.down

    @_on_own_thread
    def state(self) -> dict[str, Any]:
        return self._page.evaluate("state()")

    @_on_own_thread
    def screenshot(self) -> bytes:
        """A PNG of the page, without a cursor."""
        return base64.b64decode(
            self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"]
        )

    def close(self) -> None:
        with suppress(Exception):  # Ctrl-C or a crash may have taken the browser already
            self._thread.submit(self._resources.close).result()
        self._thread.shutdown()
