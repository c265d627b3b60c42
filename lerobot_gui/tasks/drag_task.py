"""The base of tasks whose pages use `pages/kit.js`, with an expert that takes over from any state.

Such a page's state holds:
    model   the document as of the last release, in layout units; it starts as `layout["model"]`
    spots   where each handle and drop target is, in screen pixels, by its id
    held    the id of the handle in hand and where it was grabbed, or None
"""

from abc import abstractmethod
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.motion import Point, click, drag
from lerobot_gui.tasks.task import PageState
from lerobot_gui.tasks.worded_task import WordedTask

PAGES = Path(__file__).with_name("pages")


class DragTask(WordedTask):
    """A goal that one drag reaches."""

    bow: ClassVar[float] = 60
    """How far the expert's path may arc, in layout units."""

    @property
    @abstractmethod
    def handle(self) -> str:
        """The id of what to grab."""

    @abstractmethod
    def destination(self, state: PageState, grab: Point) -> Point:
        """Where to release, when the handle was grabbed at `grab`."""

    @abstractmethod
    def reached(self, model: dict[str, Any]) -> bool: ...

    def spoiled(self, model: dict[str, Any]) -> bool:
        """Whether something has changed that dragging the handle again would not put right."""
        return model != self.layout["model"]

    def changed(self, model: dict[str, Any], name: str, *besides: str) -> bool:
        """Whether anything has changed but these fields of the named thing."""
        before = self.layout["model"]
        return model | {name: model[name] | {field: before[name][field] for field in besides}} != before

    def route(self, state: PageState, start: Point, end: Point, rng: np.random.Generator) -> list[Action]:
        return drag(start, end, rng, max_bow=self.bow * self.scale)

    @property
    def scale(self) -> float:
        return self.layout["look"]["scale"]

    def grabbed(self, state: PageState) -> bool | None:
        return bool(state["held"]) and state["held"]["id"] == self.handle

    def verify(self, state: PageState) -> bool:
        return self.reached(state["model"])

    def wrong_act(self, state: PageState) -> bool:
        return not self.verify(state) and self.spoiled(state["model"])

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        pointer, held = state["pointer"], state["held"]
        done, spoiled = self.verify(state), self.wrong_act(state)
        if pointer.down and held is None:
            return [pointer.released()]
        if pointer.down and (held["id"] != self.handle or spoiled or done):
            return drag(pointer[:2], held["grab"], rng, max_bow=0)[1:]  # put it back
        if pointer.down:
            return self.route(state, pointer[:2], self.destination(state, held["grab"]), rng)[1:]
        if spoiled:
            return click(state["spots"]["undo"])
        if done:
            return []
        grab = state["spots"][self.handle]
        return self.route(state, grab, self.destination(state, grab), rng)
