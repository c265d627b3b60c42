"""Moving a file into a folder in PCManFM. The disk says whether it was done."""

import shutil
import subprocess
from typing import Any

import numpy as np

from lerobot_gui.core.action import Action
from lerobot_gui.core.errors import InputError, SurfaceError
from lerobot_gui.tasks.apps.sandbox import InApplication, Sandbox, require, stop, wait_for
from lerobot_gui.tasks.files import MoveFile
from lerobot_gui.tasks.motion import drag
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState, Surface

FONTS = ("Sans 9", "Sans 10", "Sans 10", "Sans 11")
WINDOW = "[ui]\nwin_width={width}\nwin_height={height}\nview_mode={view}\nsplitter_pos=170\n"
THEME = 'gtk-font-name="{font}"\ngtk-icon-theme-name="Adwaita"\n'
ROW = 30  # px, at most, in the list view
CELL = (130, 125)  # px, at most, in the icon view
FRAME = (200, 170)  # px that the window's panes and bars take


class Pcmanfm(Sandbox):
    def _prepare(self) -> None:
        from lerobot_gui.tasks.apps.accessibility import Tree

        require("pcmanfm")
        self._tree = Tree(self)
        self._resources.callback(self._tree.close)
        self._window: subprocess.Popen[bytes] | None = None
        self.folder = self.home / "Documents"

    def open(self, layout: dict[str, Any]) -> None:
        self.clear()
        if self._window:
            stop(self._window)
        shutil.rmtree(self.folder, ignore_errors=True)
        self._names = [item["name"] for item in layout["items"]]
        for item in layout["items"]:
            if item["type"] == "folder":
                (self.folder / item["name"]).mkdir(parents=True)
            else:
                self.write(f"Documents/{item['name']}", item["name"])
        self.write(".config/pcmanfm/default/pcmanfm.conf", WINDOW.format_map(layout))
        self.write(".gtkrc-2.0", THEME.format_map(layout))
        self._window = self.start("pcmanfm", str(self.folder))
        wait_for(lambda: len(self._spots()) == len(self._names), "PCManFM's accessibility tree")
        self.desktop.display.wait_until_still(most=5, quiet=0.3)

    def elements(self) -> list[dict[str, Any]]:
        if self._window and self._window.poll() is not None:
            raise SurfaceError("PCManFM has ended.")
        return self._tree.elements()

    def state(self) -> PageState:
        """The model gives each name the `folder` that it is in: None at the top, "?" if lost or copied."""
        self.desktop.display.wait_until_still()
        found = [path.relative_to(self.folder) for path in self.folder.rglob("*")]
        places = {name: [str(path.parent) for path in found if path.name == name] for name in self._names}
        model = {
            name: {"folder": "?" if len(where) != 1 else None if where == ["."] else where[0]}
            for name, where in places.items()
        }
        return {"model": model, "spots": self._spots()}

    def _spots(self) -> dict[str, tuple[float, float]]:
        spots = {}
        for each in self.elements():
            left, top, right, bottom = each["box"]
            if each["name"] in self._names and each["role"] == "icon":
                spots[each["name"]] = (left + right) / 2, top + 24.0
            elif each["name"] in self._names and each["role"] == "table cell":
                spots[each["name"]] = left + 20.0, (top + bottom) / 2
        return spots


class PcmanfmMove(InApplication, MoveFile):
    category = domain = "pcmanfm"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        if width < 1024 or height < 720:
            raise InputError(f"PCManFM's tasks need a screen of 1024×720 or more, not {width}×{height}.")
        w, h = (
            rng.between(max(900, 0.5 * width), width - 20),
            rng.between(max(640, 0.6 * height), height - 60),
        )
        view = rng.pick(("icon", "icon", "list"))
        across, down = w - FRAME[0], h - FRAME[1]
        room = down // ROW if view == "list" else (across // CELL[0]) * (down // CELL[1])
        items = self.draw_contents(rng, room, least_folders=2)
        self.layout = {
            "width": w,
            "height": h,
            "view": view,
            "font": rng.pick(FONTS),
            "items": items,
            "model": {item["name"]: {"folder": None} for item in items},
        }
        self.draw_goal(rng)

    @staticmethod
    def make_surface(width: int, height: int) -> Surface:
        return Pcmanfm(width, height)

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        """There is no Undo, so nothing makes a wrong drop good."""
        pointer, spots = state["pointer"], state["spots"]
        if state["model"] != self.layout["model"] or not {*self.goal.values()} <= spots.keys():
            return []
        start = pointer[:2] if pointer.down else spots[self.handle]
        return drag(start, spots[self.goal["folder"]], rng, self.bow)[pointer.down :]
