"""Work on every core that this process may use, or on a cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, Self

from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import write_whole

type Job = Callable[[Path], list[Path]]

AHEAD = 4  # jobs for each worker that are handed out at a time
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


class Workers:
    """The one place that hands out work: to fresh processes here, or to the Dask cluster at an address.

    A job writes files into the folder that it is given, and returns them. The last marks it as done.
    `inputs` describes what the jobs read. A cluster's worker that sees something else is refused.
    """

    def __init__(
        self, folder: Path, count: int, cluster: str | None = None, inputs: Callable[[], str] = str
    ) -> None:
        self._folder, self._cluster = folder, None
        self._killed: type[Exception] = BrokenProcessPool
        if cluster:
            from lerobot_gui.core.cluster import Cluster, KilledWorker

            self._cluster, self._killed = Cluster(cluster, inputs), KilledWorker
            self.count, self.threads = self._cluster.size, 1
        else:
            self._pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker)
            self.count, self.threads = count, max(1, cores() // count)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        """Drops the jobs that have not begun."""
        if self._cluster:
            self._cluster.close()
        else:
            self._pool.shutdown(cancel_futures=True)

    def submit(self, job: Job) -> Future[Any]:
        with self._surviving():
            return self._cluster.submit(job) if self._cluster else self._pool.submit(job, self._folder)

    def finish(self, submitted: Future[Any]) -> None:
        """Waits until a job's files are in the folder."""
        with self._surviving():
            files = submitted.result()
        for name, content in files.items() if self._cluster else ():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._folder / name, content)

    def run(self, jobs: Iterable[Job]) -> Iterator[None]:
        """Yields as each is done."""
        left, running = iter(jobs), set[Future[Any]]()
        while running := running | set(map(self.submit, islice(left, AHEAD * self.count - len(running)))):
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from map(self.finish, done)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except self._killed as error:
            raise InputError("A worker was killed, perhaps for memory. Try fewer workers.") from error


def _start_worker() -> None:
    """It leaves Ctrl-C to the process that started it, and ends with that."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
