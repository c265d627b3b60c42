"""MiniWoB++'s pointer tasks, from the pages of the installed `miniwob` package. They are only for scoring."""

from typing import Any

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import MAX_STEPS
from lerobot_gui.core.errors import InputError
from lerobot_gui.tasks.assets import find_in_package
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState, Task

DOMAIN = "miniwob"
PAGES = (
    *(
        "drag-box",
        "drag-circle",
        "drag-cube",
        "drag-items",
        "drag-items-grid",
        "drag-shapes",
        "drag-shapes-2",
    ),
    *("drag-single-shape", "drag-sort-numbers", "draw-circle", "draw-line", "use-slider", "use-slider-2"),
    *("resize-textarea", "highlight-text", "highlight-text-2"),
)
START = """seed => {
    Math.seedrandom(seed);
    core.EPISODE_MAX_TIME = 2 ** 30;
    core.startEpisodeReal();
    core.startEpisode = () => {};  // a click after the end would start another episode, and clear the reward
    window.state = () => {
        const button = [...document.querySelectorAll("button")].find((each) => each.textContent === "Submit");
        const box = button?.getBoundingClientRect();
        const submit = box && [box.x + box.width / 2, box.y + box.height / 2];
        return { done: WOB_DONE_GLOBAL, reward: WOB_RAW_REWARD_GLOBAL, submit: submit ?? null };
    };
    return core.getUtterance();
}"""


class MiniWob(Task):
    """The page draws the scene and words the instruction, so that is known once it has been shown."""

    domain = DOMAIN
    size = (160, 210)
    max_steps = MAX_STEPS
    has_expert = False

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        self._page = find_in_package("miniwob", f"miniwob/html/miniwob/{self.category}.html")
        self.instruction, self.layout = "", {"seed": str(rng.picture())}

    def show(self, surface: Any) -> None:
        self.instruction = surface.open(self._page, self.layout["seed"], START)

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        raise InputError("MiniWoB++ has no expert.")

    def wrong_act(self, state: PageState) -> bool:
        """The page has ended the episode on a wrong answer."""
        return state["done"] and state["reward"] <= 0

    def verify(self, state: PageState) -> bool:
        return state["done"] and state["reward"] > 0


TASKS: tuple[type[Task], ...] = tuple(type(name, (MiniWob,), {"category": name}) for name in PAGES)
