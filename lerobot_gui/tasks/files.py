"""Moving a file into a folder, on a desktop and in a file manager."""

import math
from typing import Any

from lerobot_gui.tasks import names
from lerobot_gui.tasks.drag_task import PAGES, DragTask
from lerobot_gui.tasks.look import Box, draw_look, draw_window
from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState
from lerobot_gui.tasks.worded_task import Referrer
from lerobot_gui.tasks.wording import Phrase, phrase

FILES = (10, 30)
LEAST_JUMP = 200


class MoveFile(DragTask):
    """The model gives each file and folder the `folder` that it has been dropped into, or None."""

    domain = "files"
    named = ("file", "folder")
    verbs = ("drag", "move", "put", "drop", "place")
    wording_folder = "move_file"

    def draw_contents(self, rng: SceneRandom, room: int, least_folders: int) -> list[dict[str, Any]]:
        """Folders, then files, that fill at most `room` places."""
        folders = rng.between(least_folders, min(7, room - FILES[0]))
        self.folders = [names.stem(rng) for _ in range(folders)]
        files = names.files(rng, rng.between(FILES[0], min(FILES[1], room - folders)))
        self.files = [str(file["name"]) for file in files]
        return [*({"name": name, "type": "folder"} for name in self.folders), *files]

    def options(self) -> dict[str, list[str]]:
        return {"file": self.files, "folder": self.folders}

    def say(self, refer: Referrer) -> Phrase:
        file = refer.thing("file", "file", refer.press, related=True)
        return phrase(
            "move_file.move", file=file, folder=refer.thing("folder", "folder", refer.release, related=True)
        )

    @property
    def handle(self) -> str:
        return self.goal["file"]

    def destination(self, state: PageState, grab: Point) -> Point:
        return state["spots"][self.goal["folder"]]

    def others_moved(self, model: dict[str, Any]) -> bool:
        return self.changed(model, self.handle, *model[self.handle])

    def spoiled(self, model: dict[str, Any]) -> bool:
        return bool(model[self.handle]["folder"]) or self.others_moved(model)

    def reached(self, model: dict[str, Any]) -> bool:
        return model[self.handle]["folder"] == self.goal["folder"] and not self.others_moved(model)


class DesktopIcon(MoveFile):
    category = "desktop_icon"
    page = PAGES / "desktop.html"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        look = draw_look(rng, width, height)
        area: Box = look["area"].inset(6)
        icon = rng.pick((32, 40, 48, 48, 56, 64))
        w, h = round(look["fontSize"] * rng.uniform(7.6, 8.8)), icon + round(2.6 * look["fontSize"]) + 14
        cells = area.grid(area.w // w, area.h // h)
        note = None
        if len(cells) > 70 and rng.chance(0.5):
            note = area.place(rng, rng.between(260, 0.35 * area.w), rng.between(180, 0.45 * area.h))
            cells = [cell for cell in cells if not cell.overlaps(note)]
        items, everywhere = self.draw_contents(rng, len(cells), least_folders=3), cells
        if rng.chance(0.4):  # in columns along one side, with a few gaps
            cells = sorted(cells, key=lambda cell: cell.x, reverse=rng.chance(0.3))[: len(items) * 4 // 3]
        taken = rng.some(cells, len(items))
        self.free = [cell for cell in everywhere if cell not in taken]
        places = [cell.place(rng, w, h) for cell in taken]
        self.layout = {
            "look": look,
            "note": note,
            "icon": icon,
            "cell": (w, h),
            "items": items,
            "model": {
                item["name"]: {"x": place.x, "y": place.y, "folder": None}
                for item, place in zip(items, places, strict=True)
            },
        }
        self.draw_goal(rng)


class MovedTarget(DesktopIcon):
    """The folder jumps to a free place once the file is well on its way, so the first look is not enough."""

    category = domain = "moved_target"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        free: list[Box] = []
        while not free:
            super().__init__(rng, width, height)
            folder = self.layout["model"][self.goal["folder"]]
            free = [
                cell for cell in self.free if math.dist(cell[:2], (folder["x"], folder["y"])) > LEAST_JUMP
            ]
        x, y, *_ = rng.pick(free)
        self.layout["jump"] = {"name": self.goal["folder"], "x": x, "y": y}

    def options(self) -> dict[str, list[str]]:
        return super().options() | (
            {"folder": [self.layout["jump"]["name"]]} if "jump" in self.layout else {}
        )

    def destination(self, state: PageState, grab: Point) -> Point:
        jump = self.layout["jump"]
        now, (x, y) = state["model"][jump["name"]], super().destination(state, grab)
        return x + (jump["x"] - now["x"]) * self.scale, y + (jump["y"] - now["y"]) * self.scale

    def others_moved(self, model: dict[str, Any]) -> bool:
        jump = self.layout["jump"]
        before = self.layout["model"][jump["name"]]
        jumped = model[jump["name"]] == before | {"x": jump["x"], "y": jump["y"]}
        return super().others_moved(model | {jump["name"]: before} if jumped else model)


class FileManager(MoveFile):
    category = "file_manager"
    page = PAGES / "file_manager.html"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        look = draw_look(rng, width, height)
        window = draw_window(rng, look, left=rng.between(170, 240), right=rng.pick((0, 0, 240)))
        view, content = rng.pick(("grid", "list")), window["content"]
        if view == "list":
            icon = rng.pick((16, 18, 22))
            w, h = content.w - 16, min(icon + rng.between(6, 12), (content.h - 40) // 13)
            room = (content.h - 40) // h
        else:
            icon = rng.pick((32, 40, 48, 48, 64))
            w, h = round(look["fontSize"] * rng.uniform(7.6, 8.6)), icon + round(2.6 * look["fontSize"]) + 14
            room = ((content.w - 16) // w) * ((content.h - 8) // h)
        items = self.draw_contents(rng, room, least_folders=2)
        first = rng.chance(0.7)
        items.sort(key=lambda item: (first and item["type"] != "folder", item["name"].lower()))
        places = [names.stem(rng) for _ in range(rng.between(0, 3))]
        self.folders += places
        self.layout = {
            "look": look,
            "window": window,
            "view": view,
            "icon": icon,
            "cell": (w, h),
            "items": items,
            "places": places,
            "model": {item["name"]: {"folder": None} for item in items},
        }
        self.draw_goal(rng)
