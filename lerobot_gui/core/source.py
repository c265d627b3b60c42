"""A `--source`: a local folder or a Hub repository, read one file at a time."""

import json
import os
import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, RepoFile, is_offline_mode, snapshot_download
from huggingface_hub.errors import (
    HfHubHTTPError,
    HFValidationError,
    LocalEntryNotFoundError,
    RemoteEntryNotFoundError,
)

from lerobot_gui.core.errors import InputError


class Source:
    """`name` is a folder, `owner/repo` or `owner/repo@revision`. Only requested files are downloaded."""

    def __init__(self, name: str, repo_type: str) -> None:
        self.name = name
        path = Path(name).expanduser()
        self.folder = path.resolve() if path.is_dir() else None
        self.label = self.folder.name if self.folder else name
        """A name for cards, which get shared: never a local path."""
        if self.folder:
            return
        if path.exists():
            raise InputError(f"{name} is a file. Give the folder that holds it.")
        repo_id, _, revision = name.partition("@")
        named: dict[str, Any] = {"repo_id": repo_id, "repo_type": repo_type, "revision": revision or None}
        if is_offline_mode():
            try:
                self.folder = Path(snapshot_download(**named, local_files_only=True))
            except (LocalEntryNotFoundError, HFValidationError) as error:
                raise InputError(
                    f"{name} is no folder, and HF_HUB_OFFLINE is set but it is not cached."
                ) from error
            return
        describe = HfApi().dataset_info if repo_type == "dataset" else HfApi().model_info
        try:
            commit = describe(repo_id, revision=revision or None, expand=["sha"])  # without its list of files
        except (HfHubHTTPError, HFValidationError) as error:
            raise InputError(f"{name} is neither a folder nor a {repo_type} on the Hub. {error}") from error
        self._repo: dict[str, Any] = named | {"revision": commit.sha}
        # A request by name is what lets the cache answer to that name offline.
        with suppress(RemoteEntryNotFoundError):
            HfApi().hf_hub_download(filename=".gitattributes", **named)

    def stamp(self, *folders: str) -> str:
        """Changes whenever a file in those folders does."""
        if self.folder:
            return stamp_of(self.folder / file for each in folders for file in self.files(each))
        return str(self._repo["revision"])

    def files(self, under: str) -> list[str]:
        """The files below one folder. The rest of the repository is not listed."""
        if self.folder:
            found = (self.folder / under).rglob("*")
            return sorted(path.relative_to(self.folder).as_posix() for path in found if path.is_file())
        try:
            entries = HfApi().list_repo_tree(path_in_repo=under, recursive=True, **self._repo)
            return sorted(entry.path for entry in entries if isinstance(entry, RepoFile))
        except RemoteEntryNotFoundError:
            return []

    def top_files(self) -> list[str]:
        if self.folder:
            return sorted(path.name for path in self.folder.iterdir() if path.is_file())
        return sorted(
            entry.path for entry in HfApi().list_repo_tree(**self._repo) if isinstance(entry, RepoFile)
        )

    def find(self, file: str) -> Path | None:
        if self.folder:
            return path if (path := self.folder / file).is_file() else None
        try:
            return Path(str(HfApi().hf_hub_download(filename=file, **self._repo)))
        except RemoteEntryNotFoundError:
            return None

    def find_inside(self, file: str, under: str = "") -> Path | None:
        """For a path from someone else's list, which must not reach this machine's other pictures."""
        top = self.folder or Path("/repository")
        path = Path(os.path.normpath(top / under / file.replace("\\", "/")))
        if not path.is_relative_to(top):
            raise InputError(f"{file} is outside {self.name}; name the folder that holds it in --images")
        return self.find(path.relative_to(top).as_posix())

    def get(self, file: str) -> Path:
        if path := self.find(file):
            return path
        raise InputError(f"{self.name} has no {file}.")


def checkpoint_in(folder: Path) -> Path | None:
    """Of a training run, of one of its steps, or the folder itself."""
    candidates = (folder / "checkpoints/last/pretrained_model", folder / "pretrained_model", folder)
    return next(filter(Path.is_dir, candidates), None)


def stamp_of(files: Iterable[Path]) -> str:
    """From their sizes and times, so that none is read."""
    marks = [(each.st_size, each.st_mtime_ns) for each in map(Path.stat, files)]
    return f"{zlib.crc32(repr(marks).encode()):08x}"


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}") from error


def read_json_lines(path: Path) -> Iterator[Any]:
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if line.removeprefix(BOM_UTF8).strip():
                yield json.loads(line.decode("utf-8-sig"))
        except (ValueError, RecursionError) as error:
            raise InputError(f"Line {number} of {path} is not valid JSON in UTF-8: {error}") from error


def is_text(value: Any) -> bool:
    """Not blank, and without the half characters that JSON allows and no file can hold."""
    return isinstance(value, str) and bool(value.strip()) and not re.search("[\ud800-\udfff\0]", value)


def read_json_object(path: Path) -> dict[str, Any]:
    content = read_json(path)
    if not isinstance(content, dict):
        raise InputError(f"{path} should hold a JSON object, not a {type(content).__name__}.")
    return content
