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

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.errors import BrowserError
from lerobot_gui.core.gesture import ClickCounter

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
ELEMENTS = """() => [...document.querySelectorAll("[aria-label]")].flatMap((each) => {
    if (!each.checkVisibility({ visibilityProperty: true })) return [];
    const { x, y, width, height } = each.getBoundingClientRect();
    const role = each.ariaRoleDescription ?? each.role ?? each.localName;
    return { role, name: each.ariaLabel, box: [x, y, x + width, y + height].map(Math.round) };
})"""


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
    scrollbars = False
    """Whether pages show them."""

    def __init__(self, width: int, height: int) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="browser")
        self._resources = ExitStack()
        self._pointer, self._clicks = NO_ACTION, ClickCounter()
        self._size, self._ratio = (width, height), 0.0
        try:
            self._launch()
        except BrowserError as error:
            self.close()
            raise BrowserError(
                f"{error}. Install Chromium, run `playwright install chromium`, or name a browser in "
                f"{BROWSER_VARIABLE}."
            ) from error

    @_on_own_thread
    def _launch(self) -> None:
        playwright = self._resources.enter_context(sync_playwright())
        # Ctrl-C is for whoever owns this browser to handle.
        browser = playwright.chromium.launch(
            executable_path=system_browser(),
            args=FLAGS,
            ignore_default_args=["--hide-scrollbars"] * self.scrollbars,
            handle_sigint=False,
        )
        self._resources.callback(browser.close)
        self._page = browser.new_page(no_viewport=True)
        self._devtools = self._page.context.new_cdp_session(self._page)

    @_on_own_thread
    def open(self, page: Path, layout: Any, setup: str = "layout => setup(layout)", ratio: float = 1) -> Any:
        """Loads a task page afresh, with the pointer off it. `layout` travels as data, never as markup.

        `ratio` is the screenshot's pixels for each of the page's.
        """
        if self._ratio:  # a page is open
            self._move(NO_ACTION)
        self._clicks = ClickCounter()
        if ratio != self._ratio:
            width, height = (round(side / ratio) for side in self._size)
            metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": False}
            self._devtools.send("Emulation.setDeviceMetricsOverride", metrics)
            self._ratio = ratio
        self._page.goto(page.resolve().as_uri())
        return self._page.evaluate(setup, layout)

    @_on_own_thread
    def evaluate(self, script: str, argument: Any = None) -> Any:
        return self._page.evaluate(script, argument)

    @_on_own_thread
    def act(self, action: Action) -> None:
        self._move(action)

    def _move(self, action: Action) -> None:
        # Sent as they are: Playwright's own mouse runs scripts in the page at every move of a drag.
        self._send("mouseMoved", action, self._pointer.down, 0)
        count = self._clicks.observe(action)
        if action.down != self._pointer.down:
            self._send("mousePressed" if action.down else "mouseReleased", action, action.down, count)
        self._pointer = action

    def _send(self, kind: str, at: Action, down: bool, count: int) -> None:
        button = {"button": "left" if down or count else "none", "buttons": int(down), "clickCount": count}
        event = {"type": kind, "x": at.x / self._ratio, "y": at.y / self._ratio}
        self._devtools.send("Input.dispatchMouseEvent", event | button)

    def elements(self) -> list[dict[str, Any]]:
        """The role, name and box of each visible element that the page has labelled."""
        return self.evaluate(ELEMENTS)

    def state(self) -> dict[str, Any]:
        return self.evaluate("state()")

    @_on_own_thread
    def screenshot(self) -> bytes:
        """A PNG of the page, without a cursor."""
        shot = self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        if self._ratio != 1:
            # A capture scales the page for a moment. A mouse event can overtake its undoing; a script cannot.
            self._devtools.send("Runtime.evaluate", {"expression": "0"})
        return base64.b64decode(shot["data"])

    def close(self) -> None:
        with suppress(Exception):  # Ctrl-C or a crash may have taken the browser already
            self._thread.submit(self._resources.close).result()
        self._thread.shutdown()
