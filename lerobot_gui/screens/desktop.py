"""The real screen and mouse as one screen."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Self

from PIL import Image

from lerobot_gui.screens.display import Display
from lerobot_gui.screens.hand import Place
from lerobot_gui.screens.live import LiveScreen
from lerobot_gui.screens.mouse import Mouse
from lerobot_gui.screens.signals import unwinding_on_signals


class Desktop(LiveScreen):
    """However its `with` block ends, a drag in hand is cancelled."""

    repaint = 0.04

    def __init__(self, monitor: int | None = None, region: Sequence[int] | None = None) -> None:
        with ExitStack() as resources:
            self.display = Display(monitor, region)
            resources.callback(self.display.close)
            self.mouse = Mouse()
            resources.callback(self.mouse.close)
            self._resources = resources.pop_all()
        super().__init__(self.mouse)

    def __enter__(self) -> Self:
        self._resources.enter_context(unwinding_on_signals())
        self.guard()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def size(self) -> tuple[int, int]:
        return self.display.size

    def screenshot(self) -> Image.Image:
        return self.display.screenshot()

    def _capture(self) -> object:
        return self.display.capture()

    def _place_of(self, x: float, y: float) -> Place:
        return self.display.region.to_desktop(x, y, self.size)

    def close(self) -> None:
        with self._resources:
            self.cancel()
