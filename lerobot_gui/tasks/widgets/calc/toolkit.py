"""A scene of `cells` in a maximised Calc. As on the web, only the widget and Undo respond."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lerobot_gui.core.action import Action
from lerobot_gui.tasks.apps.bridge import Office
from lerobot_gui.tasks.look import Box
from lerobot_gui.tasks.task import PageState
from lerobot_gui.tasks.widgets.cells.area import Area, address, box
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.widget import Implementation

HANDLE = 6  # px
INSET = 4  # px left off a cell's top and left, since a fill takes in a cell only past its middle


class Calc(Office):
    script = Path(__file__).with_name("sheet.py")
    packages = "libreoffice-calc and python3-uno"

    def _prepare(self) -> None:
        self._require_cjk_font()
        super()._prepare()
        self.desktop.display.wait_until_still(most=8, quiet=0.7)

    def show(self, layout: dict[str, Any], implementations: Sequence[Implementation]) -> None:
        (panel,) = layout["panels"]
        self.clear()
        scene = {"spec": panel["spec"], "ratio": layout["ratio"], "seed": layout["look"]["seed"]}
        self._shown = self._ask("open", scene)
        self._reach, self._undo = Rect(*self._shown["reach"]), Rect(*self._shown["undo"])
        self._locked = layout["locked"]
        self._press: Action | None = None
        layout |= {"ratio": self._shown["ratio"], "cards": []}
        panel["box"] = Box(*(round(each / layout["ratio"]) for each in self._reach))
        self.desktop.display.wait_until_still()

    def note(self, text: str) -> None:
        """It has no cards."""

    def act(self, action: Action) -> None:
        if action.down and self._press is None:
            self._press = action
            if self._is_live(action):
                self._let_go_of_selection(action)
        press, self._press = self._press, self._press if action.down else None
        if press and self._is_live(press):
            x, y, w, h = self._reach  # beyond which Calc would scroll, by the clock
            super().act(Action(min(max(action.x, x), x + w), min(max(action.y, y), y + h), action.down))
        elif press and not action.down and self._undo.holds(press) and self._undo.holds(action):
            self._ask("restore")  # Calc's own Undo takes back one step, and no selection
        elif not self._locked and self._reach.holds(action):
            super().act(action.released())
        self._ask("settle")

    def state(self) -> PageState:
        state = self._ask("state") | {"cut": [], "handle": None}
        for name in ("rows", "columns"):
            state[name] = [[x + INSET, y + INSET, w - INSET, h - INSET] for x, y, w, h in self._shown[name]]
        row, column = last = Area(*state["model"]["selection"]).last
        if row < len(state["rows"]) and column < len(state["columns"]) and not state["editing"]:
            cell = box(state, last)
            state["handle"] = list(Rect(cell.right - 1, cell.bottom - 1, 0, 0).grown(HANDLE / 2))
        return {"widgets": [state], "undo": self._undo.centre}

    def elements(self) -> list[dict[str, Any]]:
        shown = self._shown
        cells = Area(0, 0, len(shown["rows"]) - 1, len(shown["columns"]) - 1).cells
        boxes = {address(cell): box(shown, cell) for cell in cells}
        return [
            {"role": "cell", "name": name, "box": [each.x, each.y, each.right, each.bottom]}
            for name, each in boxes.items()
        ]

    def _is_live(self, press: Action) -> bool:
        return not self._locked and self._reach.holds(press)

    def _let_go_of_selection(self, press: Action) -> None:
        """In Calc a drag from within the selection moves the cells. In this category it selects."""
        (state,) = self.state()["widgets"]
        if not (state["editing"] or (state["handle"] and Rect(*state["handle"]).grown(1).holds(press))):
            self._ask("unmark")
