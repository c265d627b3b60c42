"""A person's mouse, scripted: plain XTEST events on the display of `DISPLAY`."""

import time

from lerobot_gui.screens.mouse import load_pynput


class Person:
    def __init__(self):
        self._pynput = load_pynput()
        self.mouse = self._pynput.mouse.Controller()
        self._down = False

    def do(self, steps, pace=0.05):
        """Each step is (x, y, m)."""
        for x, y, down in steps:
            self.mouse.position = round(x), round(y)
            if bool(down) != self._down:
                self._down = bool(down)
                (self.mouse.press if down else self.mouse.release)(self._pynput.mouse.Button.left)
            time.sleep(pace)

    @property
    def holds_a_button(self):
        return bool(self.mouse._display.screen().root.query_pointer().mask & 0x700)

    @property
    def holds_a_key(self):
        return any(self.mouse._display.query_keymap())

    def __enter__(self):
        return self

    def __exit__(self, *error):
        del self.mouse
