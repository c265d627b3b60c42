"""Jobs on a Dask cluster. A worker shares no folder with the run, so a job's files travel back."""

import os
import tempfile
import uuid
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from lerobot_gui.core import worker_state
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.parallel import Job
from lerobot_gui.core.version import __version__

try:
    from distributed import Client, KilledWorker
except ModuleNotFoundError as error:
    raise InputError("--cluster needs Dask: install this package with its `cluster` extra.") from error

__all__ = ["Cluster", "KilledWorker"]

PATIENCE = 30  # s, for the scheduler and for its first worker


class Cluster:
    def __init__(self, address: str, inputs: Callable[[], str]) -> None:
        self._run = uuid.uuid4().hex, Path.cwd(), inputs, _described(inputs)
        try:
            self._client = Client(address, timeout=PATIENCE, set_as_default=False)
            self._client.wait_for_workers(1, PATIENCE)
        except (OSError, ValueError) as error:
            raise InputError(f"Found no Dask scheduler with a worker at {address}: {error}") from error
        threads = self._client.nthreads()
        self.size = len(threads)
        self._executor = self._client.get_executor(pure=False)
        if max(threads.values()) > 1:
            self.close()
            raise InputError("A worker keeps one browser, so start each with `dask worker --nthreads=1`.")

    def submit(self, job: Job) -> Future[dict[Path, bytes]]:
        return self._executor.submit(_work, job, *self._run)

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        with suppress(OSError):  # the cluster may be gone
            self._client.run(worker_state.end, self._run[0], on_error="ignore")
        self._client.close()


def _described(inputs: Callable[[], str]) -> str:
    return f"lerobot-gui {__version__} {inputs()}"


def _work(job: Job, run: str, folder: Path, inputs: Callable[[], str], expected: str) -> dict[Path, bytes]:
    with worker_state.serving(run):
        if folder.is_dir():  # relative paths then mean what they do to the user
            os.chdir(folder)
        if not (checked := worker_state.kept(list)):
            if (found := _described(inputs)) != expected:
                raise InputError(f"A worker of the cluster has `{found}`, and this run has `{expected}`.")
            checked.append(run)
        with tempfile.TemporaryDirectory() as scratch:
            return {file.relative_to(scratch): file.read_bytes() for file in job(Path(scratch))}
