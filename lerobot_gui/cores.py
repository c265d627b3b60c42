"""Work on every core that this process may use."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

MAX_THREADS = 16  # image codecs let go of the GIL, but the code around them does not


def cores() -> int:
    if sys.platform == "linux":  # where a cluster's scheduler may grant only some of them
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_threads[A, B](work: Callable[[A], B], items: Iterable[A]) -> Iterator[B]:
    """`map`, with only a few items ahead of the reader at any time."""
    threads = min(cores(), MAX_THREADS)
    pending: deque[Future[B]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
