"""What draws a scene of widgets: Chromium, or a native toolkit."""

import json
import pkgutil
from collections.abc import Sequence
from typing import Any, Protocol

from lerobot_gui.core.action import Action
from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.screens.browser import Browser
from lerobot_gui.tasks.task import PageState, Surface
from lerobot_gui.tasks.widgets.bundles import HOST, bundle, node_modules
from lerobot_gui.tasks.widgets.widget import Implementation

CJK_FONTS = ("noto-sans-sc/files/noto-sans-sc-chinese-simplified", "noto-sans-jp/files/noto-sans-jp-japanese")
FIRST_CJK = "\u3000"


class Toolkit(Surface, Protocol):
    """Its `state` has `widgets`, the state of each, and `undo`, a point that puts all back as they began."""

    def show(self, layout: dict[str, Any], implementations: Sequence[Implementation]) -> None: ...

    def note(self, text: str) -> None:
        """Shows the text in one of the layout's cards."""


def cjk_fonts(layout: dict[str, Any], suffix: str) -> list[str]:
    """The URLs of the fonts for Chinese and Japanese, if the layout has any such text."""
    if max(json.dumps(layout, ensure_ascii=False)) < FIRST_CJK:
        return []
    return [(node_modules(HOST) / f"@fontsource/{name}-400-normal.{suffix}").as_uri() for name in CJK_FONTS]


class Web(Browser):
    scrollbars = True

    def show(self, layout: dict[str, Any], implementations: Sequence[Implementation]) -> None:
        files = {
            "bundles": [bundle(each.adapter).as_uri() for each in implementations],
            "cjkFonts": cjk_fonts(layout, "woff2"),
        }
        self.open(HOST / "index.html", layout | files, ratio=layout["ratio"])

    def note(self, text: str) -> None:
        self.evaluate("text => note(text)", text)


TOOLKITS = {
    "web": "lerobot_gui.tasks.widgets.toolkits:Web",
    "qt": "lerobot_gui.tasks.widgets.qt.toolkit:Qt",
    "gtk": "lerobot_gui.tasks.widgets.gtk.toolkit:Gtk",
    "calc": "lerobot_gui.tasks.widgets.calc.toolkit:Calc",
}


class Toolkits:
    """Starts each toolkit when a scene first needs it, and stands for the one in use."""

    def __init__(self, width: int, height: int) -> None:
        self._size = width, height
        self._started: dict[str, Toolkit] = {}

    def show(self, layout: dict[str, Any], implementations: Sequence[Implementation]) -> None:
        if (name := implementations[0].toolkit) not in self._started:
            try:
                self._started[name] = pkgutil.resolve_name(TOOLKITS[name])(*self._size)
            except SurfaceError as error:
                if name == "web":
                    raise
                advice = "Run `scripts/setup --applications`, or do without it: --task=web_widgets."
                raise SurfaceError(f"{error} {advice}") from error
        self.current = self._started[name]
        self.current.show(layout, implementations)

    def act(self, action: Action) -> None:
        self.current.act(action)

    def screenshot(self) -> bytes:
        return self.current.screenshot()

    def state(self) -> PageState:
        return self.current.state()

    def elements(self) -> list[dict[str, Any]]:
        return self.current.elements()

    def close(self) -> None:
        while self._started:
            self._started.popitem()[1].close()
