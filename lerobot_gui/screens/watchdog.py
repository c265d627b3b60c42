"""A process that cancels the drag of its parent, if that is killed or suspended in the middle of one."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import psutil

from lerobot_gui.core.chord import Chord
from lerobot_gui.screens.hand import Grip

PERIOD = 0.03  # s


class Watchdog:
    """It is told of each grip in a line of JSON, and answers with one byte if it steps in."""

    def __init__(self, environment: Mapping[str, str], *tab: str) -> None:
        """For the desktop; or for a `tab`, which is a browser's DevTools address and the target's id."""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(os.getpid()), *tab],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            env=environment,
            start_new_session=True,  # out of reach of the terminal's signals
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output, self._fired = self._process.stdin, self._process.stdout, False
        os.set_blocking(self._output.fileno(), False)

    def tell(self, grip: Grip | None) -> None:
        with suppress(BrokenPipeError):  # it has stepped in
            self._input.write(json.dumps(grip).encode() + b"\n")

    def has_fired(self) -> bool:
        self._fired = self._fired or bool(self._output.read(1))
        return self._fired

    def close(self) -> None:
        if not self.has_fired():
            self._process.kill()
        with self._process:
            self._process.wait()


def _status(process: psutil.Process) -> str:
    try:
        return process.status()
    except psutil.NoSuchProcess:
        return psutil.STATUS_DEAD


def _canceller(tab: list[str]) -> Callable[[Grip], None]:
    if tab:
        from lerobot_gui.screens.cdp import cancel_in_tab

        return partial(cancel_in_tab, tab[0], tab[1])
    from lerobot_gui.screens.mouse import Mouse

    return Mouse().cancel_for


def main(parent: int, tab: list[str]) -> None:
    cancel, told = _canceller(tab), b"null\n"
    os.set_blocking(sys.stdin.fileno(), False)
    try:
        process = psutil.Process(parent)
    except psutil.NoSuchProcess:
        process = None
    while True:
        status = _status(process) if process else psutil.STATUS_DEAD
        told = (told + (sys.stdin.buffer.read() or b"")).splitlines(keepends=True)[-1]
        ended, grip = status in (psutil.STATUS_DEAD, psutil.STATUS_ZOMBIE), json.loads(told)
        if grip and (ended or status == psutil.STATUS_STOPPED):
            with suppress(BrokenPipeError):
                os.write(sys.stdout.fileno(), b"!")
            (x, y), (button, hold), dragging = grip
            return cancel(Grip((x, y), Chord(button, tuple(hold)), dragging))
        if ended:
            return None
        time.sleep(PERIOD)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
