"""Signals that would end the process, held off until the mouse has been let go."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


def _ending_signals() -> list[signal.Signals]:
    on_main = threading.current_thread() is threading.main_thread()
    return [each for each in signal.Signals if on_main and each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def _handling(signals: list[signal.Signals], handler: Any) -> Iterator[None]:
    before = {each: signal.signal(each, handler) for each in signals}
    try:
        yield
    finally:
        for each, usual in before.items():
            signal.signal(each, usual)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C and the like wait until the block has ended."""
    waiting: list[int] = []
    try:
        with _handling(_ending_signals(), lambda number, _: waiting.append(number)):
            yield
    finally:
        for number in waiting[:1]:
            signal.raise_signal(number)


@contextmanager
def before_dying(finish: Callable[[], None]) -> Iterator[None]:
    """A signal that ends the process calls `finish` first. For a main thread that would not unwind."""

    def die(number: int, _: object) -> None:
        finish()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    with _handling(_ending_signals(), die):
        yield


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """SIGTERM and SIGHUP raise SystemExit. They would otherwise end the process with the button held."""

    def stop(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    with _handling([each for each in _ending_signals() if signal.getsignal(each) == signal.SIG_DFL], stop):
        yield
