"""A tab of a running Chromium, reached through its DevTools port."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from lerobot_gui.core.errors import BrowserError, InputError
from lerobot_gui.screens.browser import PlaywrightError, sync_playwright
from lerobot_gui.screens.hand import Grip
from lerobot_gui.screens.page import PageScreen
from lerobot_gui.screens.watchdog import Watchdog


@contextmanager
def open_tab(url: str, tab: str = "") -> Iterator[PageScreen]:
    """`tab` is a target's id, which a browser with one tab does not need. The browser is left running."""
    asked: list[str] = []

    def dismiss(dialog: Any) -> None:
        asked.append(dialog.message)
        dialog.dismiss()

    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.connect_over_cdp(url, no_defaults=True)
            pages = {_id_of(page): page for context in browser.contexts for page in context.pages}
            if not (page := pages.get(tab) if tab or len(pages) != 1 else next(iter(pages.values()))):
                tabs = "; ".join(f"{each} ({pages[each].title()!r})" for each in pages)
                raise InputError(f"Say which tab is meant. The browser has: {tabs or 'none'}.")
            page.on("dialog", dismiss)
            page.bring_to_front()
        except PlaywrightError as error:
            raise BrowserError(f"Cannot use the browser at {url}: {error.message.splitlines()[0]}") from error
        screen = PageScreen(page, make_watchdog=partial(Watchdog, os.environ, url, _id_of(page)))
        with closing(screen.hand):
            yield screen
    if asked:
        raise BrowserError(f"The page opened a dialog, which was dismissed: {asked[0]!r}")


def cancel_in_tab(url: str, tab: str, grip: Grip) -> None:
    """A drag that another process began. Escape would end a native one only through that one's connection."""
    with open_tab(url, tab) as screen:
        nothing = {"x": -1, "y": -1, "data": {"items": [], "dragOperationsMask": 0}}
        devtools = screen.page.context.new_cdp_session(screen.page)
        devtools.send("Input.dispatchDragEvent", {"type": "dragCancel", **nothing})
        screen.hand.cancel_for(grip)


def _id_of(page: Any) -> str:
    return page.context.new_cdp_session(page).send("Target.getTargetInfo")["targetInfo"]["targetId"]
