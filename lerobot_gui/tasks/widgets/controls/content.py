"""Draws a page's groups of controls, in the form that the package's docstring gives."""

from collections.abc import Collection
from typing import Any

from lerobot_gui.tasks import names
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import COMMANDS
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.controls.icons import Icon, icons
from lerobot_gui.tasks.widgets.widget import Panel

type Json = dict[str, Any]

# A row's actions by their icons, with the captions that can stand in their place.
ACTIONS = {
    "trash": ("Delete", "Remove"),
    "pencil": ("Edit", "Modify"),
    "download": ("Download",),
    "share": ("Share",),
    "printer": ("Print",),
    "lock": ("Lock",),
    "flag": ("Flag",),
    "pushpin": ("Pin",),
}
SETTINGS = ("Show {}", "Allow {}", "Sync {}", "Use {} mode", "{} alerts", "Always include the {}", "Auto {}")
LISTS = ("checkboxes", "checkboxes", "switches", "switches", "radios", "radios", "table", "table", "table")


class Content:
    def __init__(self, rng: SceneRandom, panel: Panel, icon_set: str, lacks: Collection[str]) -> None:
        self.rng, self.icon_set, self.lacks = rng, icon_set, lacks
        self.groups: list[Json] = []
        self.icons: list[Icon] = []
        self._taken: set[str] = set()
        self._count = 0
        self._unused = rng.some([each for each in icons().values() if icon_set in each.glyphs], len(icons()))
        self.absent_icon = self._icon()
        self._draw_page(panel.width / panel.font_size, panel.height / panel.font_size)

    def _draw_page(self, width: float, height: float) -> None:
        """Lengths are in ems."""
        rng = self.rng
        office = width > 26 and height > 18 and rng.chance(0.35)
        strips = [kind for kind in ("tabs", "toolbar", "links", "buttons") if rng.chance(0.45)]
        strips = rng.some(strips, max(1, int(height / 8)))
        if office:
            strips = ["tabs", *(kind for kind in strips if kind != "tabs" and height > 30)]
        height -= 3 * len(strips) + 7 * office
        columns = rng.between(max(1, width / 32), max(1, width / 15))
        for column in range(columns):
            left = height * rng.uniform(0.7, 1.2)
            while left > 4:
                count = rng.between(3, max(3, min(10, left / 2)))
                self._add_list(rng.pick((*LISTS, "files", "files", "links")), column, count, width / columns)
                left -= 2 * count + 3
        for kind in strips:
            self._add_strip(kind, width)
        for _ in range(int(width / 6) * office):
            self._add_ribbon_group()

    def _add_strip(self, kind: str, width: float) -> None:
        rng = self.rng
        if kind == "toolbar":
            controls = self._tools(rng.between(4, min(26, width / 2)))
        elif kind == "buttons":
            controls = [self._control("button", self._command()) for _ in range(rng.between(2, 5))]
        else:
            texts = self._names(rng.between(3, max(3, min(10, width / 5))), int(min(16, max(7, width / 3))))
            controls = [self._control(kind[:-1], text) for text in texts]
            rng.pick(controls)["on"] = kind == "tabs"
        place = "bottom" if kind == "buttons" or (kind == "links" and rng.chance(0.4)) else "top"
        self._add(kind, place, None, [{"controls": controls}])

    def _add_ribbon_group(self) -> None:
        rng = self.rng
        style, count = rng.pick(("icons", "icons", "icons", "captions", "checkboxes")), rng.between(2, 5)
        rows = []
        for _ in range(rng.pick((1, 2, 2, 3, 3))):
            if style == "icons":
                rows.append(self._tools(count))
            elif style == "captions":
                rows.append([self._control("button", self._command(), self._icon())])
            else:
                rows.append([self._control("checkbox", self._names(1, 12)[0], on=rng.chance(0.5))])
        if rng.chance(0.4) and (icon := self._icon()):
            rows[0].insert(0, self._control("button", self._command(), icon) | {"large": True})
        self._add("ribbon", "ribbon", self._names(1, 10)[0], [{"controls": each} for each in rows if each])

    def _add_list(self, kind: str, column: int, count: int, width: float) -> None:
        rng = self.rng
        kind = "checkboxes" if kind in self.lacks else kind
        follows = any(each["place"] == column for each in self.groups)  # and would seem part of that one
        title = self._names(1, 16)[0] if follows or rng.chance(0.7) else None
        texts = self._names(count, int(min(30, width * (0.8 if kind == "table" else 1.6))))
        options: Json = {}
        if kind == "table":
            rows = self._table(texts, width)
            options["header"] = rng.chance(0.5)
        elif kind == "files":
            icon = self._icon(rng.pick(("folder", "file")))
            if rng.chance(0.5) and icon and icon.name == "file":
                texts = [f"{text}.{rng.pick(names.EXTENSIONS)}" for text in texts]
            rows = [{"controls": [self._control("item", text, icon)]} for text in texts]
            options["tiles"] = bool(icon) and rng.chance(0.5)
        else:
            single = "checkbox" if kind == "checkboxes" else "switch" if kind == "switches" else kind[:-1]
            rows = [{"controls": [self._control(single, text)]} for text in texts]
            if kind == "radios":
                rng.pick(rows)["controls"][0]["on"] = rng.chance(0.9)
            elif kind != "links":
                options["trailing"] = rng.chance(0.6 if kind == "switches" else 0.15)
                for row in rows:
                    row["controls"][0]["on"] = rng.chance(0.5)
                    if rng.chance(0.3):
                        row["controls"][0]["label"] = rng.pick(SETTINGS).format(rng.word()).capitalize()
        self._add(kind, column, title, rows, **options)

    def _table(self, texts: list[str], width: float) -> list[Json]:
        rng = self.rng
        kind = rng.pick(("icon", "icon", "button", "link"))
        offered = [*rng.some(list(ACTIONS)[:4], rng.between(1, 3)), *rng.some(list(ACTIONS)[4:], 1)]
        offered = offered[: rng.between(2, max(2, (width - 8) / (2.5 if kind == "icon" else 5.5)))]
        actions = []
        for action in rng.some(offered, len(offered)):
            icon = self._icon(action) if kind == "icon" else None
            caption = None if icon else rng.pick(ACTIONS[action])
            actions.append((action, ("button" if kind == "icon" and not icon else kind, caption, icon)))
        ticked, noted = width > 18 and rng.chance(0.35), width > 26 and rng.chance(0.7)
        return [
            {
                "name": text,
                "note": f"{rng.between(1, 980)} {rng.pick(('KB', 'MB'))}" if noted else None,
                "controls": [
                    *([self._control("checkbox", None, on=rng.chance(0.4))] if ticked else []),
                    *(self._control(*look) | {"action": action} for action, look in actions),
                ],
            }
            for text in texts
        ]

    def repeat_a_name(self) -> None:
        """Gives one control's name to another of its kind, or one row's to another row."""
        rng = self.rng
        rows = [row for group in self.groups for row in group["rows"][:4]]
        things = [("row", "name", row) for row in rows if "name" in row] + [
            (each["kind"], "label", each)
            for row in rows
            for each in row["controls"][:4]
            if each["label"] and "name" not in row
        ]
        if things:
            kind, key, source = rng.pick(things)
            if others := [each for other, _, each in things if other == kind and each is not source]:
                rng.pick(others)[key] = source[key]

    def _add(self, kind: str, place: str | int, title: str | None, rows: list[Json], **options: bool) -> None:
        if any(row["controls"] for row in rows):
            self.groups.append({"kind": kind, "place": place, "title": title, "rows": rows, **options})

    def _control(self, kind: str, label: str | None, icon: Icon | None = None, on: bool = False) -> Json:
        self._count += 1
        picture = {"icon": icon.name, "glyph": icon.glyphs[self.icon_set]} if icon else {}
        return {"id": str(self._count), "kind": kind, "label": label, "on": on, **picture}

    def _tools(self, count: int) -> list[Json]:
        return [self._control("icon", None, icon) for _ in range(count) if (icon := self._icon())]

    def _icon(self, name: str | None = None) -> Icon | None:
        """That icon or a new one, unless it would look like another of the page."""
        if name and any(each.name == name for each in self.icons[1:]):
            return icons()[name]
        for icon in self._unused:
            if name in (None, icon.name) and not any(icon.like & each.like for each in self.icons):
                self.icons.append(icon)
                return icon
        return None

    def _command(self) -> str:
        text = self.rng.word(COMMANDS).title()
        return text if self._is_new(text) else self._names(1, 10)[0]

    def _names(self, count: int, longest: int) -> list[str]:
        made: list[str] = []
        while len(made) < count:
            made += filter(self._is_new, labels.labels(self.rng, count - len(made), longest))
        return made

    def _is_new(self, text: str) -> bool:
        new = text.casefold() not in self._taken
        self._taken.add(text.casefold())
        return new
