"""What a worker keeps from one job to the next: a browser, a model. A cluster's worker outlives its run."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any

_state: dict[Hashable, Any] = {}
_run: list[str] = []
_busy = threading.Lock()


def kept[T](make: Callable[..., T], *args: Hashable) -> T:
    """`make(*args)`, made once. With other arguments, the one before is closed."""
    if make in _state and _state[make][0] != args:
        _close(_state.pop(make)[1])
    if make not in _state:
        _state[make] = args, make(*args)
    return _state[make][1]


@contextmanager
def serving(run: str) -> Iterator[None]:
    """Nothing is kept from another run, whose files may have changed since."""
    with _busy:
        if _run != [run]:
            _forget()
            _run[:] = [run]
        yield


def end(run: str) -> None:
    """Unless a job is under way. Then the next run cleans up."""
    if _busy.acquire(blocking=False):
        try:
            if _run == [run]:
                _forget()
        finally:
            _busy.release()


def _forget() -> None:
    while _state:
        _close(_state.popitem()[1][1])


def _close(value: Any) -> None:
    for part in value if isinstance(value, tuple) else [value]:
        if hasattr(part, "close"):
            part.close()
