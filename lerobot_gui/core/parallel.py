"""Work on every core that this process may use."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from lerobot_gui.core.errors import InputError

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


def worker_pool(workers: int) -> ProcessPoolExecutor:
    """Fresh processes, which leave Ctrl-C to this one and end when it does."""
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


def in_workers[T](workers: int, jobs: Iterable[Callable[[], T]]) -> Generator[T]:
    """Each job's result as it is done. Closing this drops the jobs that have not begun."""
    pool = worker_pool(workers)
    try:
        for done in as_completed([pool.submit(job) for job in jobs]):
            yield done.result()
    except BrokenProcessPool as error:
        raise InputError("A worker was killed, perhaps for memory. Try fewer --workers.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
