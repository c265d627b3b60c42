"""Converts click data, as the ShowUI-π authors prepare it, to episodes of two steps."""

import json
import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.defaults import CLICK, FPS
from lerobot_gui.core.episode import Episode, Frame
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import check_size, open_screen
from lerobot_gui.core.output import staged
from lerobot_gui.core.parallel import in_threads
from lerobot_gui.core.source import Source, is_text, read_json
from lerobot_gui.data.resize import ScreenFit
from lerobot_gui.data.writer import DatasetWriter

NUMBER = r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*"
CALL = re.compile(rf"\s*pyautogui\.click\((?:\s*x\s*=)?{NUMBER},(?:\s*y\s*=)?{NUMBER}\)\s*")
ROUNDING = 0.005  # by which a fraction may pass the image's edge
SKIP = "Pass --skip_bad to leave such records out."


class Record(NamedTuple):
    name: str
    number: int
    image: str
    clicks: list[tuple[str, float, float]]
    """An instruction, and where to click in fractions of the image."""


def convert_clicks(
    source: str, root: Path, size: tuple[int, int], images: Path | None = None, skip_bad: bool = False
) -> str:
    """Writes an episode for each instruction and returns the card's description.

    `source` is a JSON file, or a folder or Hub repository with such files at its top. Image paths start
    there, or at `images`.
    """
    check_size(*size)
    with staged(root) as folder:
        origin, lists, label = _find_lists(source)
        if images and not images.is_dir():
            raise InputError(f"There is no folder {images}.")
        pictures = Source(str(images), "dataset") if images else origin
        bad: list[str] = []

        def refuse(problem: str) -> None:
            if not skip_bad:
                raise InputError(f"{problem.rstrip('.')}. {SKIP}")
            bad.append(problem)

        def episodes_of(record: Record) -> list[Episode]:
            try:
                return _episodes(record, pictures, size)
            except InputError as error:
                refuse(f"{record.name}: {error}")
                return []

        records = []
        for number, (name, entry) in enumerate(_entries(origin, lists)):
            try:
                records.append(Record(name, number, *_parse(entry)))
            except InputError as error:
                refuse(f"{name} {error}")
        with DatasetWriter(folder, size=size, fps=FPS, rest_steps=0) as writer:
            writer.announce(task for record in records for task, _, _ in record.clicks)
            for episodes in tqdm(in_threads(episodes_of, records), total=len(records), unit="image"):
                for episode in episodes:
                    writer.add(episode)
            if bad:
                logging.getLogger(__name__).warning(
                    "Left out %d bad records. The first: %s", len(bad), bad[0]
                )
            about = (
                f"{len(writer)} clicks from `{label}`, each a press "
                f"and a release. Bad records left out: {len(bad)}. `source_id` is each one's record there. "
                f"Images larger than {size[0]}×{size[1]} were scaled down with their clicks, and all were "
                "padded right and bottom to that size. The source's licence and credit apply."
            )
            writer.finish(about)
    return about


def _find_lists(source: str) -> tuple[Source, list[str], str]:
    """Where the JSON files are, their names, and what the card calls them."""
    if (file := Path(source).expanduser()).is_file():
        return Source(str(file.parent), "dataset"), [file.name], file.name
    origin = Source(source, "dataset")
    if lists := [name for name in origin.top_files() if re.fullmatch(r"[^.].*\.json", name, re.IGNORECASE)]:
        return origin, lists, origin.label
    raise InputError(f"{source} has no .json file at its top.")


def _entries(origin: Source, lists: list[str]) -> Iterator[tuple[str, Any]]:
    for name in lists:
        entries = read_json(origin.get(name))
        if not isinstance(entries, list):
            raise InputError(
                f"{name} should hold a JSON list of records. To read only one file, give it as --source."
            )
        for index, entry in enumerate(entries):
            yield f"Record {index} of {name}", entry


def _parse(entry: Any) -> tuple[str, list[tuple[str, float, float]]]:
    try:
        image, turns = entry["image"], entry["conversations"]
        speakers = [turn["from"] for turn in turns]
        well_formed = isinstance(image, str) and all(isinstance(turn["value"], str) for turn in turns)
    except (KeyError, TypeError):
        well_formed = False
    if not well_formed:
        raise InputError('is not {"image": PATH, "conversations": [{"from": ..., "value": ...}, ...]}')
    if not turns or speakers != ["human", "gpt"] * (len(turns) // 2):
        raise InputError("does not alternate between human and gpt turns")
    return image, [_click(question, answer) for question, answer in zip(turns[::2], turns[1::2], strict=True)]


def _click(question: dict[str, Any], answer: dict[str, Any]) -> tuple[str, float, float]:
    instruction = question["value"].replace("<image>", "").strip()
    if not is_text(instruction):
        raise InputError("has an instruction that is empty or is not valid text")
    if not (call := CALL.fullmatch(answer["value"])):
        raise InputError(f"answers {answer['value'][:80]!r}, which is not pyautogui.click(x=..., y=...)")
    x, y = map(float, call.groups())
    if not _are_fractions([x, y]):
        raise InputError(f"clicks at ({x:g}, {y:g}), outside its image; these are fractions from 0 to 1")
    box = answer.get("bbox_gt")
    if box is not None and not (
        _are_fractions(box) and len(box) == 4 and box[0] <= box[2] and box[1] <= box[3]
    ):
        raise InputError(
            f"has the box {json.dumps(box)[:80]}, which is not x0, y0, x1, y1 in fractions of its image"
        )
    return instruction, x, y


def _are_fractions(values: Any) -> bool:
    return isinstance(values, list) and all(
        isinstance(value, int | float) and -ROUNDING <= value <= 1 + ROUNDING for value in values
    )


def _episodes(record: Record, pictures: Source, size: tuple[int, int]) -> list[Episode]:
    if not (file := pictures.find_inside(record.image)):
        raise InputError(f"{pictures.name} has no {record.image}.")
    image = open_screen(file)
    fit = ScreenFit(image.size, size)
    screen, episodes = fit.screen(image), []
    for words, *fractions in record.clicks:
        task = fit.instruction(words, CLICK)
        x, y = (min(max(part * side, 0), side - 1) for part, side in zip(fractions, fit.scaled, strict=True))
        press = Action(x, y, True)
        frames = [Frame(screen, task, NO_ACTION, press), Frame(screen, task, press, press.released())]
        episodes.append(Episode(frames, CLICK, CLICK, record.number))
    return episodes
