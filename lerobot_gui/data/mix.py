"""Merges datasets of any screen size and frame rate into one, with their frames at a given ratio."""

import io
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image
from tqdm import tqdm

from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.core.defaults import WIDGETS
from lerobot_gui.core.episode import TEST_SPLIT, Episode, Frame
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import check_size, reading_image, to_rgb
from lerobot_gui.core.output import staged
from lerobot_gui.core.parallel import in_threads
from lerobot_gui.data.resize import ScreenFit
from lerobot_gui.data.writer import DatasetWriter, own_cache

DRAGS_TO_CLICKS = (4.0, 1.0)
MAX_REPEATS = 100


@dataclass
class Entry:
    """An episode of a source, as it will be written."""

    reader: DatasetReader
    index: int
    length: int
    is_click: bool
    copies: int = 1


def mix(
    sources: Sequence[str],
    root: Path,
    ratio: Sequence[float] | None = None,
    frames: int | None = None,
    size: tuple[int, int] | None = None,
    seed: int = 0,
) -> str:
    """Writes the mixture and returns the card's description.

    `ratio` has a weight for each source's frames. None means `DRAGS_TO_CLICKS`, whichever source they are
    in, and an empty one every episode once. Without `frames`, the total, no episode is left out.
    """
    if ratio and len(ratio) != len(sources):
        raise InputError(f"--ratio has {len(ratio)} parts for {len(sources)} sources.")
    with staged(root) as folder:
        with own_cache(folder.with_name("cache")):
            readers = [DatasetReader(source) for source in sources]
        rest_steps = max(reader.rest_steps for reader in readers)
        by_source = [list(_entries(reader, rest_steps)) for reader in readers]
        entries = list(itertools.chain(*by_source))
        if ratio is None:
            by_kind = [
                [entry for entry in entries if entry.is_click == is_click] for is_click in (False, True)
            ]
            _weigh(by_kind, DRAGS_TO_CLICKS, frames, seed)
        else:
            _weigh(by_source if ratio else [entries], ratio or [1], frames, seed)

        main = max(by_source, key=lambda each: (_frames(each, is_click=False), _frames(each)))[0].reader
        size = size or main.size
        check_size(*size)
        about = _describe(by_source, size, main.meta.fps, rest_steps)
        used = [entry for entry in entries if entry.copies]
        episodes = in_threads(lambda entry: _conform(entry, size, rest_steps), used)
        with DatasetWriter(folder, size=size, fps=main.meta.fps, rest_steps=rest_steps) as writer:
            fits = [(ScreenFit(reader.size, size), reader.tasks.values()) for reader in readers]
            writer.announce(
                task for fit, tasks in fits for task in tasks if fit.instruction(task, WIDGETS) == task
            )
            for entry, episode in tqdm(zip(used, episodes, strict=True), total=len(used), unit="episode"):
                writer.add(episode, entry.copies)
            writer.finish(about)
    return about


def _entries(reader: DatasetReader, rest_steps: int) -> Iterator[Entry]:
    for index, (length, is_click) in enumerate(
        tqdm(reader.summaries(), total=len(reader.indices), leave=False)
    ):
        yield Entry(reader, index, length + rest_steps - reader.rest_steps, is_click)


def _frames(entries: list[Entry], is_click: bool | None = None) -> int:
    return sum(entry.length * entry.copies for entry in entries if is_click in (None, entry.is_click))


def _weigh(groups: list[list[Entry]], weights: Sequence[float], total: int | None, seed: int) -> None:
    """Sets each entry's copies. A group is used whole as often as fits, then a random part of it."""
    present = [(group, weight) for group, weight in zip(groups, weights, strict=True) if group]
    if total:
        unit = total / sum(weight for _, weight in present)
    else:
        unit = max(_frames(group) / weight for group, weight in present)
    rng = np.random.default_rng(seed)
    for group, weight in present:
        passes, wanted = divmod(round(unit * weight), _frames(group))
        if passes > MAX_REPEATS:
            raise InputError(
                f"That ratio would repeat {len(group)} episodes {passes} times; the limit is {MAX_REPEATS}. "
                "Pass another --ratio, or --frames to use only a part of the other data."
            )
        for position, index in enumerate(rng.permutation(len(group))):
            entry = group[index]
            extra = wanted > entry.length / 2 or passes == position == 0
            entry.copies = passes + extra
            wanted -= entry.length * extra


def _conform(entry: Entry, size: tuple[int, int], rest_steps: int) -> Episode:
    episode, fit = entry.reader.episode(entry.index), ScreenFit(entry.reader.size, size)
    frames = list(episode.frames)
    # A policy that learns to rest must see it after every gesture, or it would go on pressing after these.
    rest = frames[-1].action.released()
    for _ in range(rest_steps - entry.reader.rest_steps):
        frames.append(replace(frames[-1], state=frames[-1].action, action=rest))
    if fit.source != fit.target:
        with reading_image(f"Episode {entry.index} of {entry.reader.source.name} has an unreadable image"):
            screens = {
                data: fit.screen(to_rgb(Image.open(io.BytesIO(data)))) for data in {f.screen for f in frames}
            }
        frames = [
            Frame(
                screens[f.screen],
                fit.instruction(f.task, episode.domain),
                fit.action(f.state),
                fit.action(f.action),
            )
            for f in frames
        ]
    return replace(episode, frames=frames)


def _describe(by_source: list[list[Entry]], size: tuple[int, int], fps: int, rest_steps: int) -> str:
    drags, clicks = (sum(_frames(entries, is_click) for entries in by_source) for is_click in (False, True))
    lines = [
        f"A mixture of {drags} drag frames and {clicks} click frames, on a {size[0]}×{size[1]} screen at "
        f"{fps} frames a second. Steps were not resampled: only their timestamps follow that rate. The "
        "sources' licences and credit apply.\n"
    ]
    for entries in by_source:
        reader = entries[0].reader
        added = rest_steps - reader.rest_steps
        lines.append(
            f"- `{reader.source.label}` ({reader.meta.fps} frames a second; {ScreenFit(reader.size, size)}): "
            f"{sum(entry.copies > 0 for entry in entries)} of its {len(entries)} episodes, written as "
            f"{sum(entry.copies for entry in entries)} with {_frames(entries)} frames"
            + (f", each ending in {added} added steps of rest on its last screenshot." if added else ".")
        )
    held_out = any(entries[0].reader.is_test_split for entries in by_source)
    return "\n".join(lines) + (TEST_SPLIT if held_out else "")
