"""Output folders that appear whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lerobot_gui.core.errors import InputError

JOB = "job"
OWNER_ONLY = 0o700


def check_free(root: Path) -> None:
    """Refuses a `root` that a finished folder could not be moved to without loss."""
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise InputError(f"{root} already holds something. Choose another --root; nothing was overwritten.")
    if os.path.ismount(root.resolve()) or root.resolve() == Path.cwd():
        raise InputError(f"{root} is a mount point or the current folder. Give a new folder inside it.")


@contextmanager
def staged(root: Path, job: str | None = None, private: bool = True) -> Iterator[Path]:
    """Yields a path, not yet created, that becomes `root` when the block ends without an error.

    The path lies in a hidden work folder beside `root`, which may also hold scratch files. A killed run
    leaves that folder behind, and the next run clears it, unless `keep_unfinished` was called. Then only the
    same `job` may go on, and finds everything as it was left. Only its owner can open a `private` folder.
    """
    check_free(root)
    root = root.resolve()
    work = root.with_name(f".{root.name}.partial")
    work.mkdir(OWNER_ONLY, parents=True, exist_ok=True)
    try:
        lock = FileLock(work / "lock", blocking=False).acquire()
    except Timeout:
        raise InputError(f"Another run is writing {root}.") from None
    kept = work / "run" / JOB
    try:
        with lock:
            if not kept.exists():
                shutil.rmtree(work / "run", ignore_errors=True)
                (work / "run").mkdir()
            elif (unfinished := kept.read_text("utf-8")) != job:
                raise InputError(
                    f"{work} holds an unfinished `{unfinished}`. Finish it, or delete that folder."
                )
            yield work / "run" / "output"
            kept.unlink(missing_ok=True)
            if private:
                (work / "run" / "output").chmod(OWNER_ONLY)
            _publish(work / "run" / "output", root)
    finally:
        if not kept.exists():
            shutil.rmtree(work, ignore_errors=True)


def keep_unfinished(folder: Path, job: str) -> None:
    """From now on, the work around a `staged` folder outlives an error or a kill."""
    if not (file := folder.with_name(JOB)).exists():
        write_whole(file, job.encode())


def write_whole(file: Path, content: bytes) -> None:
    """Writes a file so that a kill leaves the old one or the new one."""
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(file)


def _publish(finished: Path, root: Path) -> None:
    try:
        if root.exists():
            root.rmdir()  # fails if files reached it in the meantime
    except OSError as error:
        spare = Path(tempfile.mkdtemp(prefix=f"{root.name}-finished-", dir=root.parent)) / root.name
        finished.rename(spare)
        raise InputError(
            f"{root} was taken in the meantime ({error.strerror}). The result is in {spare}."
        ) from error
    finished.rename(root)
