"""The single controls of `controls`, and the log of their clicks."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QMouseEvent, QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QPushButton,
    QRadioButton,
    QStyle,
    QStyleOptionButton,
    QToolButton,
    QWidget,
)

from lerobot_gui.tasks.widgets.bundles import node_modules
from lerobot_gui.tasks.widgets.qt.kit import Kit, label

type Json = dict[str, Any]

CATEGORY = Path(__file__).parents[1] / "controls"
# Each set's folder, its font, and the codes of its glyphs.
ICON_SETS = {
    "lucide": ("lucide-static/font", "lucide.ttf", "codepoints.json"),
    "bootstrap": ("bootstrap-icons/font", "fonts/bootstrap-icons.woff", "bootstrap-icons.json"),
}
Element = QStyle.SubElement
MARKS = {
    "checkbox": (Element.SE_CheckBoxClickRect, Element.SE_CheckBoxIndicator),
    "radio": (Element.SE_RadioButtonClickRect, Element.SE_RadioButtonIndicator),
}


class Part(NamedTuple):
    """A control as it is shown. Its rectangles are in `widget`."""

    control: Json
    widget: QWidget
    area: QRect
    mark: QRect
    on: Callable[[], bool] = bool


class Clicks(QObject):
    """Qt has no one signal for a click on any kind of control, so this follows the mouse events they get."""

    def __init__(self, root: QWidget) -> None:
        super().__init__(root)
        self.parts: list[Part] = []
        self.log: list[list[str]] = []
        self._held: Part | None = None
        self._double = False

    def watch(self, part: Part) -> None:
        self.parts.append(part)
        part.widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() == QEvent.Type.MouseMove:
            return False
        point, released = event.position().toPoint(), event.type() == QEvent.Type.MouseButtonRelease
        part = next(
            (each for each in self.parts if each.widget is watched and each.area.contains(point)), None
        )
        if not released:
            self._held, self._double = part, event.type() == QEvent.Type.MouseButtonDblClick
        if part and part is self._held and (released or part.control["kind"] == "tab"):  # a tab acts at once
            self.log += [[part.control["id"], each] for each in ("click", "dblclick")[: 1 + self._double]]
            self._held = None
        return False


class Maker:
    def __init__(self, kit: Kit, icon_set: str) -> None:
        self._kit, self._icon_set = kit, icon_set
        self._flat, self._underlined = kit.chance(0.7), kit.chance(0.8)
        self.icon_size = kit.look["fontSize"] + kit.random.randint(4, 8)

    def icon(self, control: Json, size: int) -> QIcon:
        if "glyph" not in control:
            return QIcon()
        font, codes = _icon_font(self._icon_set)
        return self._kit.glyph_icon(chr(codes[control["glyph"]]), font, size)

    def widget(self, control: Json, captioned: bool = True) -> QWidget:
        """At its natural size, and without a parent."""
        made = self._widget(control, control["label"] or "" if captioned else "")
        made.resize(made.sizeHint())
        return made

    def _widget(self, control: Json, text: str) -> QWidget:
        kind, caption, styles = control["kind"], text.replace("&", "&&"), Qt.ToolButtonStyle
        if kind == "link":
            link = label(text)
            font = link.font()
            font.setUnderline(self._underlined)
            link.setFont(font)
            link.setForegroundRole(QPalette.ColorRole.Link)
            return link
        if kind in MARKS:
            return QCheckBox(caption) if kind == "checkbox" else QRadioButton(caption)
        if "glyph" not in control:
            return QPushButton(caption)
        tool, size = QToolButton(), 32 if control.get("large") else self.icon_size
        tool.setText(caption)
        tool.setIcon(self.icon(control, size))
        tool.setIconSize(QSize(size, size))
        tool.setAutoRaise(self._flat)
        if text:
            large = control.get("large")
            tool.setToolButtonStyle(
                styles.ToolButtonTextUnderIcon if large else styles.ToolButtonTextBesideIcon
            )
        return tool


def part_of(control: Json, widget: QWidget) -> Part:
    if not isinstance(widget, QCheckBox | QRadioButton):
        return Part(control, widget, widget.rect(), widget.rect())
    widget.setChecked(control["on"])
    option = QStyleOptionButton()
    widget.initStyleOption(option)
    area, mark = (widget.style().subElementRect(each, option, widget) for each in MARKS[control["kind"]])
    return Part(control, widget, area, mark, widget.isChecked)


@cache
def _icon_font(icon_set: str) -> tuple[str, dict[str, int]]:
    folder, font, codes = ICON_SETS[icon_set]
    files = node_modules(CATEGORY) / folder
    return (files / font).as_uri(), json.loads((files / codes).read_bytes())
