"""Converts data in the layout of ScreenDrag, the ShowUI-π authors' dataset."""

import io
import logging
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import numpy as np
from PIL import Image
from tqdm import tqdm

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.episode import TEST_SPLIT, UNKNOWN, Episode, Frame
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import reading_image
from lerobot_gui.core.output import staged
from lerobot_gui.core.source import Source
from lerobot_gui.data.screendrag_files import Row, Split
from lerobot_gui.data.writer import write_dataset

AUTHORS_SCREEN = (1920, 1080)


def convert_screendrag(
    source: str, root: Path, split: str | None = None, coordinates: str | None = None
) -> str:
    """Writes one split as a dataset of ours and returns the card's description.

    `coordinates` is needed only if the screenshots are not 1920×1080: "screen" if the actions are in
    their pixels, "1080p" if they are in pixels of 1920×1080 all the same.
    """
    with staged(root) as folder:
        files = Split(Source(source, "dataset"), split)
        size = _screen_size(files)
        if size != AUTHORS_SCREEN and coordinates is None:
            raise InputError(
                f"ScreenDrag's actions are in pixels of 1920×1080, but these screenshots are "
                f"{size[0]}×{size[1]}. Pass --coordinates=1080p to scale the actions to them, or "
                "--coordinates=screen if the actions are in the screenshots' own pixels already."
            )
        scale = np.divide(size, AUTHORS_SCREEN if coordinates == "1080p" else size)
        if unlabelled := len(files.lengths.keys() - files.domains.keys()):
            logging.getLogger(__name__).warning(
                "%d episodes have no entry in meta/domain_map.json: their domain is %r.",
                unlabelled,
                UNKNOWN,
            )
        episodes = _episodes(files, scale, folder.with_name("rows"))
        about = _describe(files)
        progress = tqdm(episodes, total=len(files.lengths), unit="episode")
        write_dataset(folder, progress, size=size, fps=files.fps, rest_steps=0, about=about)
    return about


def _screen_size(files: Split) -> tuple[int, int]:
    row = next(files.rows())
    with reading_image(f"{row.name} is not a readable image"):
        return Image.open(io.BytesIO(row.screen)).size


def _episodes(files: Split, scale: np.ndarray, scratch: Path) -> Iterator[Episode]:
    for number, rows in files.episodes(scratch):
        domain = files.domains.get(number, UNKNOWN)
        yield Episode(_frames(rows, files, scale), domain, domain, number)


def _frames(rows: Iterator[Row], files: Split, scale: np.ndarray) -> Iterator[Frame]:
    for row in rows:
        if row.task_index not in files.tasks:
            raise InputError(f"{row.name} has task_index {row.task_index}, which meta/tasks.parquet lacks.")
        state, action = (_action(vector, scale, row) for vector in (row.state, row.action))
        yield Frame(row.screen, files.tasks[row.task_index], state, action)


def _action(button_x_y: list[float], scale: np.ndarray, row: Row) -> Action:
    vector = np.array(button_x_y, dtype=float)
    if vector.shape != (3,) or not np.isfinite(vector).all() or not 0 <= vector[0] <= 1:
        raise InputError(
            f"{row.name} holds {button_x_y}, which is not (button, x, y) with a button from 0 to 1."
        )
    button, x, y = vector.tolist()
    if (x, y) != NO_ACTION[:2]:
        x, y = x * scale[0], y * scale[1]
    return Action.from_vector((x, y, button))


def _describe(files: Split) -> str:
    about = (
        f"The **{files.name}** split of `{files.source.label}`, {len(files.lengths)} episodes, converted "
        "from the (button, x, y) layout of ScreenDrag. `source_id` is each episode's number there, and "
        "`domain` its domain. The source's licence and credit apply. ScreenDrag is by Siyuan Hu, Kevin "
        "Qinghong Lin and Mike Zheng Shou ([ShowUI-π](https://arxiv.org/abs/2512.24965))."
    )
    if "test" in PurePosixPath(files.name).parts:
        about += TEST_SPLIT
    return about
