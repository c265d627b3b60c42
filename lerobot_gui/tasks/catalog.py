"""The tasks by name: ours, and those that other packages register."""

import math
import re
from functools import cache
from importlib.metadata import entry_points

from lerobot_gui.core.defaults import BENCHMARK, BENCHMARKS, WIDGET_BENCHMARK, WIDGETS
from lerobot_gui.core.errors import InputError
from lerobot_gui.tasks import miniwob
from lerobot_gui.tasks.apps.impress import ImpressResize, ImpressRotate
from lerobot_gui.tasks.apps.pcmanfm import PcmanfmMove
from lerobot_gui.tasks.block import Block
from lerobot_gui.tasks.clicks import Click
from lerobot_gui.tasks.files import DesktopIcon, FileManager, MovedTarget
from lerobot_gui.tasks.handwriting import Write
from lerobot_gui.tasks.puzzles import DragPiece, RotatePuzzle, Slider
from lerobot_gui.tasks.slides import Resize, Rotate
from lerobot_gui.tasks.task import Task
from lerobot_gui.tasks.timeline import ApplyEffect, MoveClip, TrimClip
from lerobot_gui.tasks.widgets import categories

TASKS: tuple[type[Task], ...] = (
    *(DesktopIcon, FileManager),
    *(Rotate, Resize),
    *(ApplyEffect, MoveClip, TrimClip),
    *(Slider, RotatePuzzle, DragPiece),
    Write,
    Click,
)
OTHERS: tuple[type[Task], ...] = (
    Block,
    MovedTarget,
    PcmanfmMove,
    ImpressResize,
    ImpressRotate,
    *categories.TASKS,
    *miniwob.TASKS,
)
"""`all` leaves these out: they test a policy, or need a real application or library."""
DOMAINS = ("files", "slides", "timeline", "puzzles", "handwriting")
ENTRY_POINTS = "lerobot_gui.tasks"


def find_tasks(names: str) -> list[type[Task]]:
    """The tasks that seeds take in turn. Names get equal shares, as do the categories of one name."""
    groups = [_find(name) for name in split_names(names)]
    return [group[turn % len(group)] for turn in range(math.lcm(*map(len, groups))) for group in groups]


def split_names(names: str) -> list[str]:
    fixed = {BENCHMARK: list(DOMAINS), WIDGET_BENCHMARK: [WIDGETS]}
    return fixed.get(names) or [name.strip() for name in re.split("[,+]", names)]


def _find(name: str) -> list[type[Task]]:
    # Ours come first, so that installing a package changes neither `all` nor the benchmark.
    if found := [task for task in TASKS if name in (task.category, task.domain, "all")]:
        return found
    if name == categories.WEB:
        return list(categories.WEB_TASKS)
    for tasks in (_registered(), OTHERS):
        if found := [task for task in tasks if name in (task.category, task.domain)]:
            return found
    known = dict.fromkeys(
        word
        for task in TASKS + OTHERS + _registered()
        for word in (task.domain, task.category)
        if word not in miniwob.PAGES
    )
    raise InputError(
        f"There is no task {name!r}. Choose from {', '.join(known)} or all; or {' or '.join(BENCHMARKS)}."
    )


@cache
def _registered() -> tuple[type[Task], ...]:
    tasks = []
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            task = entry.load()
        except (ImportError, AttributeError) as error:
            raise InputError(f"Cannot load the registered task {entry.value}: {error}") from error
        if not (isinstance(task, type) and issubclass(task, Task)):
            raise InputError(f"The registered task {entry.value} is not a subclass of Task.")
        tasks.append(task)
    return tuple(tasks)
