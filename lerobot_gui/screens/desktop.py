"""The real screen and mouse as one screen, in the pixels of its screenshots."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Self

from PIL import Image

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.image import land
from lerobot_gui.screens.display import Display
from lerobot_gui.screens.mouse import Mouse, unwinding_on_signals


class Desktop:
    """However its `with` block ends, a drag in hand is cancelled."""

    def __init__(self, monitor: int | None = None, region: Sequence[int] | None = None) -> None:
        self.display = Display(monitor, region)
        self._resources = ExitStack()
        self._resources.callback(self.display.close)
        self._mouse = Mouse()
        self._resources.callback(self._mouse.close)
        self.pointer = NO_ACTION

    def __enter__(self) -> Self:
        self._resources.enter_context(unwinding_on_signals())
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def begin(self) -> None:
        self.cancel()
        self._mouse.take_over()
        self.pointer = NO_ACTION

    def screenshot(self) -> Image.Image:
        return self.display.screenshot()

    def on_screen(self, action: Action) -> Action:
        return land(action, self.pointer, self.display.size)

    def act(self, action: Action) -> None:
        """Raises `PersonError`, after cancelling any drag, if someone else has moved the pointer."""
        before, step = self.pointer, self.on_screen(action)
        if step == NO_ACTION:
            return
        try:
            self._mouse.move(self.display.region.to_desktop(step.x, step.y, self.display.size), step.down)
        except BaseException:
            self.cancel()
            raise
        self.pointer = step
        if before.down and not step.down:
            self.display.wait_until_still()

    def cancel(self) -> None:
        self._mouse.cancel()
        self.pointer = self.pointer.released()

    def close(self) -> None:
        with self._resources:
            self.cancel()
