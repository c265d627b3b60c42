"""Reads lists of single screenshots with a box to click or a drag to make."""

import io
import json
import math
import posixpath
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from PIL import Image

from lerobot_gui.core.episode import UNKNOWN
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import open_screen
from lerobot_gui.core.source import Source, is_text, read_json, read_json_lines

IMAGE_FOLDERS = ("images", "screenspot_imgs", "screenspotv2_image", "")
KINDS = {"screenspot_pro": "ui_type", "screenspot": "data_type"}
BOXES = {"screenspot_pro": "xyxy", "screenspot": "xywh"}
MAX_BYTES = 2**28  # of an image in an archive
SLACK = 1  # px by which a box may pass its image's edge


class Record(NamedTuple):
    name: str
    image: str
    instruction: str
    domain: str
    category: str
    numbers: list[float]
    """Four of them: a box, or a start and an end."""


class Records:
    """`root` is a JSON file; or a folder or Hub repository with such files at its top or in `annotations`."""

    def __init__(self, root: str, images: str | None) -> None:
        if (file := Path(root).expanduser()).is_file():
            self.source, self.files, self.label = Source(str(file.parent), "dataset"), [file.name], file.name
        else:
            self.source = Source(root, "dataset")
            names = self.source.files("annotations") or self.source.top_files()
            self.files = [
                name for name in names if re.search(r"(^|/)[^./][^/]*\.jsonl?$", name, re.IGNORECASE)
            ]
            self.label = self.source.label
        if not self.files:
            raise InputError(f"{root} has no .json or .jsonl file, at its top or in annotations.")
        if images and not Path(images).is_dir():
            raise InputError(f"There is no folder {images}.")
        folder = self.source.folder
        above = str(folder.parent) if folder and folder.name == "annotations" else None
        self._pictures = Source(name, "dataset") if (name := images or above) else self.source
        self._archive: tuple[Path, set[str]] | None = None

    def clicks(self, form: str) -> list[Record]:
        records = []
        for name, file, entry in self._entries():
            if KINDS[form] not in entry:
                other = next((each for each, key in KINDS.items() if key in entry), None)
                raise InputError(
                    f"{name} has no {KINDS[form]}." + (f" Pass --format={other}." if other else "")
                )
            # The original has a file for each platform, and no field for it.
            platform = Path(file).stem.removeprefix("screenspot_").removesuffix("_v2")
            domain = _text(name, entry, "group") if form == "screenspot_pro" else platform
            kind = _text(name, entry, KINDS[form])
            records.append(Record(name, *_shown(name, entry), domain, kind, _numbers(name, entry, "bbox", 4)))
        return records

    def drags(self) -> list[Record]:
        return [
            Record(
                name,
                *_shown(name, entry),
                _text(name, entry, "group") if entry.get("group") else UNKNOWN,
                _text(name, entry, "application") if entry.get("application") else UNKNOWN,
                [*_numbers(name, entry, "start", 2), *_numbers(name, entry, "end", 2)],
            )
            for name, _, entry in self._entries()
        ]

    def locate(self, record: Record) -> tuple[Path, str | None]:
        """The image's file; or an archive that is named as its folder, and its name in that."""
        places = (self._pictures.find_inside(record.image, under) for under in IMAGE_FOLDERS)
        try:
            if found := not self._archive and next(filter(None, places), None):
                return found, None
            archives = (self._pictures.find(f"{under}.zip") for under in IMAGE_FOLDERS if under)
            if not self._archive and (file := next(filter(None, archives), None)):
                with ZipFile(file) as archive:
                    self._archive = file, set(archive.namelist())
        except (InputError, BadZipFile) as error:
            raise InputError(f"{record.name}: {error}") from error
        for name in (posixpath.join(under, record.image) for under in IMAGE_FOLDERS):
            if self._archive and name in self._archive[1]:
                return self._archive[0], name
        raise InputError(f"{record.name}: there is no image {record.image}. Name its folder in --images.")

    def open(self, record: Record) -> Path | io.BytesIO:
        file, name = self.locate(record)
        if name is None:
            return file
        try:
            with ZipFile(file) as archive, archive.open(name) as image:
                return io.BytesIO(image.read(MAX_BYTES))
        except (BadZipFile, zlib.error, RuntimeError) as error:
            raise InputError(f"Cannot read {name} in {file.name}: {error}") from error

    def screen(self, record: Record) -> Image.Image:
        return open_screen(self.open(record), record.image)

    def _entries(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        count = 0
        for file in self.files:
            path = self.source.get(file)
            entries = list(read_json_lines(path)) if path.suffix.lower() == ".jsonl" else read_json(path)
            if not isinstance(entries, list):
                raise InputError(
                    f"{file} should hold a JSON list of records. To read one file, give it as --root."
                )
            for number, entry in enumerate(entries):
                if not isinstance(entry, dict):
                    raise InputError(f"Record {number} of {file} is not a JSON object.")
                count += 1
                yield f"Record {number} of {file}", file, entry
        if not count:
            raise InputError(f"{self.label} holds no records.")


def corners(record: Record, boxes: str, size: tuple[int, int]) -> tuple[float, ...]:
    """The record's numbers as x0, y0, x1, y1 in pixels."""
    x, y, across, down = numbers = record.numbers
    if boxes == "fractions":
        numbers = [value * side for value, side in zip(numbers, size * 2, strict=True)]
    elif max(numbers) <= 1:
        raise InputError(f"{record.name} has {json.dumps(numbers)}, which look like fractions, not pixels.")
    elif boxes == "xywh":
        numbers = [x, y, x + across, y + down]
    if not all(-SLACK <= value <= side + SLACK for value, side in zip(numbers, size * 2, strict=True)):
        raise InputError(
            f"{record.name} has {record.numbers}, which as {boxes} is outside its {size[0]}×{size[1]} image."
        )
    return tuple(numbers)


def _shown(name: str, entry: dict[str, Any]) -> tuple[str, str]:
    return _text(name, entry, "img_filename"), _text(name, entry, "instruction")


def _text(name: str, entry: dict[str, Any], key: str) -> str:
    if not is_text(value := entry.get(key)):
        raise InputError(f"{name} needs text as its {key}, not {json.dumps(value)[:80]}.")
    return str(value).strip()


def _numbers(name: str, entry: dict[str, Any], key: str, count: int) -> list[float]:
    value = entry.get(key)
    if not (
        isinstance(value, list)
        and len(value) == count
        and all(type(each) in (int, float) and abs(each) < math.inf for each in value)
    ):
        raise InputError(f"{name} needs {count} numbers as its {key}, not {json.dumps(value)[:80]}.")
    return value
