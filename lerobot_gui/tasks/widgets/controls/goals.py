"""One click or one double click on one control: the verifier and the expert."""

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.motion import click
from lerobot_gui.tasks.widgets.controls.page import Control, Page
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import Goal, Press, State, glide
from lerobot_gui.tasks.wording import Phrase

CLEAR = 8  # px beyond a control at which a wrong press is let go


class Activate(Goal):
    def __init__(self, page: Page, target: Control, double: bool, said: Phrase, pointed: Phrase) -> None:
        self.target, self.double, self.phrase, self.pointed = target, double, said, pointed
        self.events = [
            [target.id, each] for each in (("click", "click", "dblclick") if double else ("click",))
        ]
        self.on = {each.id for each in page.controls if each.on}
        if target.kind in ("radio", "tab"):
            self.on = self.on - {each.id for each in page.fellows(target)} | {target.id}
        elif target.kind in ("checkbox", "switch") and not double:
            self.on ^= {target.id}

    def _log(self, state: State) -> list[list[str]]:
        """A click only selects an item, so it may come before the double click."""
        log = state["model"]["log"]
        while self.double and self.target.kind == "item" and log[:3] == self.events[:1] * 3:
            log = log[1:]
        return log

    def reached(self, state: State) -> bool:
        return self._log(state) == self.events and set(state["model"]["on"]) == self.on

    def spoiled(self, state: State) -> bool:
        under_way = [[], self.events[:1]] if self.double else [[]]
        if self.double and self.target.kind == "item":
            under_way.append(self.events[:2])
        return not self.reached(state) and self._log(state) not in under_way

    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        box, area = (Rect(*state["controls"][self.target.id][key]) for key in ("box", "area"))
        if press:
            return self._let_go(state, pointer, press, area, rng)
        if not state["model"]["log"]:
            return click(box.centre) * (1 + self.double)
        if area.holds(pointer):
            return click(pointer)
        return click(box.centre) * 2 if self.target.kind == "item" else []

    def _let_go(
        self, state: State, pointer: Action, press: Press, target: Rect, rng: np.random.Generator
    ) -> list[Action]:
        """On the target if that was pressed. Otherwise off the pressed control, which calls the click off."""
        end = pointer[:2]
        if target.holds(press.point):
            end = end if target.holds(pointer) else (press.point[0], press.point[1])
        else:
            for area in (Rect(*each["area"]).grown(1) for each in state["controls"].values()):
                if area.holds(press.point) and area.holds(pointer):
                    end = pointer.x, area.y - CLEAR
        return [*glide(pointer, end, rng)[:-1], Action(*end, False)]
