"""Clicking a named button, menu item or icon."""

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import CLICK
from lerobot_gui.tasks.drag_task import PAGES
from lerobot_gui.tasks.look import Box, draw_look, draw_window
from lerobot_gui.tasks.motion import click
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState
from lerobot_gui.tasks.vocabulary import COMMANDS
from lerobot_gui.tasks.worded_task import Referrer, WordedTask
from lerobot_gui.tasks.wording import Phrase, phrase

MENU_ROW = 28


class Click(WordedTask):
    """The model lists what has been clicked."""

    category = domain = CLICK
    page = PAGES / "controls.html"
    max_steps = 20
    named = ("target",)
    verbs = ("click", "press", "choose", "select", "tap", "hit")
    wording_folder = "click"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        look = draw_look(rng, width, height)
        window = draw_window(rng, look, left=rng.pick((0, 170, 210)), right=rng.pick((0, 240)))
        icons = [rng.word(tuple(look["decorations"])) for _ in range(rng.between(5, 10))]
        look["decorations"] = [name for name in look["decorations"] if name not in icons]

        room: Box = window["content"].inset(14)
        entries = [self.draw_label(rng) for _ in range(rng.between(4, 8))]
        menu = room.place(rng, 15 * look["fontSize"] + 50, MENU_ROW * len(entries) + 12)
        cells = [cell for cell in room.grid(room.w // 210, room.h // 56) if not cell.overlaps(menu)]
        cells = rng.some(cells, len(cells))
        buttons = {self.draw_label(rng): cell for cell in cells[: rng.between(3, 7)]}
        self.roles = (
            dict.fromkeys(icons, "icon")
            | dict.fromkeys(entries, "menu item")
            | dict.fromkeys(buttons, "button")
        )
        self.layout = {
            "look": look,
            "window": window,
            "icons": list(dict.fromkeys(icons)),
            "menu": menu,
            "entries": entries,
            "buttons": buttons,
            "fields": cells[7 : 7 + rng.between(2, 24)],
            "model": {"clicked": []},
        }
        self.draw_goal(rng)

    @staticmethod
    def draw_label(rng: SceneRandom) -> str:
        command = rng.word(COMMANDS).title()
        return f"{command} {rng.word()}" if rng.chance(0.35) else command

    def options(self) -> dict[str, list[str]]:
        return {"target": list(self.roles)}

    def words(self, rng: SceneRandom) -> dict[str, str]:
        return self.goal | {"role": self.roles[self.goal["target"]]}

    def say(self, refer: Referrer) -> Phrase:
        role = self.roles[self.goal["target"]]
        if refer.absent and role == "icon":  # a made-up name is no icon
            role = "button"
        return phrase("click.click", target=refer.thing("target", role, refer.press, related=True))

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        target, clicked = self.goal["target"], state["model"]["clicked"]
        if state["pointer"].down:  # letting go off a control clicks nothing
            on_target = state["held"] and state["held"]["id"] == target
            return click(state["spots"]["undo" if on_target and clicked else target])[1:]
        return [] if self.verify(state) else click(state["spots"]["undo" if clicked else target])

    def wrong_act(self, state: PageState) -> bool:
        return bool(set(state["model"]["clicked"]) - {self.goal["target"]})

    def verify(self, state: PageState) -> bool:
        return set(state["model"]["clicked"]) == {self.goal["target"]}
