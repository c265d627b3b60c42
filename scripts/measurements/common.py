"""What several measurements share."""

import itertools
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from lerobot_gui.core.action import REST_STEPS
from lerobot_gui.core.episode import Episode
from lerobot_gui.rollout import rollout
from lerobot_gui.tasks.env import GuiEnv

BIN = Path(sys.executable).parent
DRAG_STEPS = 21
"""ScreenDrag's, to which times are scaled."""
DRAGS, FIRST_SEED = "desktop_icon,apply_effect,file_manager", 6000


class Cost(NamedTuple):
    seconds: float
    largest: float
    """GB resident in its largest process, at the peak of two samples a second."""
    total: float
    """Likewise, the proportional set size of all its processes."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.largest:.2f} GB in its largest process, {self.total:.2f} in all"


def cost_of(*arguments: object) -> Cost:
    """Of one `lerobot-gui` command."""
    start, largest, total, quiet = time.perf_counter(), 0, 0, subprocess.DEVNULL
    with psutil.Popen([BIN / "lerobot-gui", *map(str, arguments)], stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
                largest = max(largest, *(each.rss for each in family))
                total = max(total, sum(each.pss for each in family))
            with suppress(psutil.TimeoutExpired):
                if process.wait(0.5):
                    raise RuntimeError(f"lerobot-gui {' '.join(map(str, arguments))} failed")
    return Cost(time.perf_counter() - start, largest / 1e9, total / 1e9)


def record_drags(size: tuple[int, int], count: int) -> list[Episode]:
    """Long drags of the shipped policy, so that the frames answer to what it does when it is timed."""
    from lerobot_gui import Agent

    agent, episodes = Agent.load(), list[Episode]()
    with GuiEnv(DRAGS, "validation", *size) as env:
        for seed in itertools.count(FIRST_SEED):
            if seed % len(env.tasks) == len(episodes) % len(env.tasks):
                episode, success = rollout(env, agent, seed)
                episodes += [episode] * (success and len(list(episode.frames)) >= DRAG_STEPS + REST_STEPS)
            if len(episodes) == count:
                break
    return episodes
