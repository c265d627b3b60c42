"""Reads the files of one ScreenDrag split, whatever order its rows are in, in constant memory."""

import pickle
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from lerobot.utils.constants import ACTION, OBS_STATE

from lerobot_gui.core.action import ACTION_NAMES, SCREEN_KEY
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.source import Source, is_text, read_json_object

COLUMNS = ["episode_index", "frame_index", "task_index", OBS_STATE, ACTION, SCREEN_KEY]
ROWS_PER_READ = 8
DEFAULT_FPS = 30


class Row(NamedTuple):
    episode: int
    frame: int
    task_index: int
    state: list[float]
    action: list[float]
    screen: bytes

    @property
    def name(self) -> str:
        return f"Frame {self.frame} of episode {self.episode}"


class Split:
    """`split` is a name such as "train", any folder in the source, or None for the source itself."""

    def __init__(self, source: Source, split: str | None) -> None:
        self.source = source
        folder = _find_folder(source, split)
        self.name = _split_name(source, folder)

        info_file = source.find(f"{folder / 'meta/info.json'}")
        info = read_json_object(info_file) if info_file else {}
        if info.get("features", {}).get(ACTION, {}).get("names") == list(ACTION_NAMES):
            raise InputError(f"{source.name} is in (x, y, m) already: train on it as it is.")
        fps = info.get("fps", DEFAULT_FPS)
        if not isinstance(fps, int | float) or not 1 <= fps <= 1000:
            raise InputError(f"{info_file} should give fps as a number from 1 to 1000, not {fps!r}.")
        self.fps = round(fps)
        self.tasks = _read_tasks(source.get(f"{folder / 'meta/tasks.parquet'}"))
        self.domains = _read_domains(source.find(f"{folder / 'meta/domain_map.json'}"))

        # "._" files are what macOS leaves beside the real ones.
        names = [
            name for name in source.files(f"{folder / 'data'}") if PurePosixPath(name).match("[!.]*.parquet")
        ]
        self._files = [source.get(name) for name in names]
        self.lengths: Counter[int] = Counter()
        for file in self._files:
            for batch in _batches(file, ["episode_index"], 65536):
                self.lengths.update(batch["episode_index"].to_pylist())
        frames, listed = self.lengths.total(), info.get("total_frames")
        if frames == 0 or (isinstance(listed, int | float) and frames < listed):
            raise InputError(
                f"{source.name} has {frames} frames under {folder / 'data'}, and meta/info.json lists "
                f"{listed}. Are some of its parquet files missing?"
            )

    def rows(self) -> Iterator[Row]:
        """The rows in the order of the files."""
        for file in self._files:
            for batch in _batches(file, COLUMNS, ROWS_PER_READ):
                for record in batch.to_pylist():
                    image = record[SCREEN_KEY]
                    screen = image.get("bytes") if isinstance(image, dict) else image
                    row = Row._make([*(record[column] for column in COLUMNS[:-1]), screen])
                    if not isinstance(screen, bytes):
                        raise InputError(f"{row.name}, in {file}, holds no image bytes.")
                    yield row

    def episodes(self, scratch: Path) -> Iterator[tuple[int, Iterator[Row]]]:
        """Each episode's number and rows, both in order. Rows that come early wait on disk, in `scratch`."""
        waiting = sorted(self.lengths, reverse=True)
        missing = self.lengths.copy()
        for row in self.rows():
            file = scratch / str(row.episode) / str(row.frame)
            if file.exists():
                raise InputError(f"{row.name} is in {self.source.name} twice.")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(row))
            missing[row.episode] -= 1
            while waiting and missing[waiting[-1]] == 0:
                number = waiting.pop()
                yield number, _replay(scratch / str(number))


def _replay(folder: Path) -> Iterator[Row]:
    frames = sorted(int(file.name) for file in folder.iterdir())
    if gaps := set(range(frames[0], frames[0] + len(frames))) - set(frames):
        raise InputError(f"Episode {folder.name} lacks frame {min(gaps)}.")
    for frame in frames:
        yield pickle.loads((folder / str(frame)).read_bytes())  # written just above, never by anyone else
    shutil.rmtree(folder)


def _find_folder(source: Source, split: str | None) -> PurePosixPath:
    base = PurePosixPath(split or ".")
    if base.is_absolute() or ".." in base.parts:
        raise InputError(f"--split is a name or a folder inside the source, not {split}.")
    for folder in (base, base / "parquet"):
        if source.find(f"{folder / 'meta/tasks.parquet'}"):
            return folder
    advice = "" if split else " Name the split, as in --split=train."
    raise InputError(f"{source.name} has no meta/tasks.parquet in {base}/ or {base}/parquet/.{advice}")


def _split_name(source: Source, folder: PurePosixPath) -> str:
    """`test` for test/parquet, also when the source itself is that folder."""
    inside = [part for part in folder.parts if part != "parquet"]
    if inside or source.folder is None:
        return "/".join(inside) or "only"
    return source.folder.parent.name if source.folder.name == "parquet" else source.folder.name


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"Cannot read {file}: {error}") from error


def _batches(file: Path, columns: list[str], size: int) -> Iterator[pa.RecordBatch]:
    # With a buffer and no read-ahead, a row group of any size is read page by page.
    with _reading(file), pq.ParquetFile(file, buffer_size=2**20, pre_buffer=False) as parquet:
        if absent := [column for column in COLUMNS if column not in parquet.schema_arrow.names]:
            raise InputError(
                f"{file} has no column {', '.join(absent)}; it has {parquet.schema_arrow.names}."
            )
        for batch in parquet.iter_batches(size, columns=columns, use_threads=False):
            if empty := [column for column in columns if batch[column].null_count]:
                raise InputError(f"{file} has a row with no {', '.join(empty)}.")
            yield batch


def _read_tasks(file: Path) -> dict[int, str]:
    with _reading(file):
        table = pd.read_parquet(file)
    texts = table.get("task", table.index)
    if "task_index" not in table or not all(isinstance(text, str) for text in texts):
        raise InputError(f"{file} should have the instructions as its row index, and a task_index column.")
    return dict(zip(table["task_index"].tolist(), texts, strict=True))


def _read_domains(file: Path | None) -> dict[int, str]:
    domains = {}
    for number, domain in (read_json_object(file) if file else {}).items():
        if not number.strip().isdecimal() or not is_text(domain):
            raise InputError(f"{file} should map episode numbers to domains, but has {number!r}: {domain!r}.")
        domains[int(number)] = domain.strip()
    return domains
