"""What the desktop and the adapters share: the look, fonts, icons, and geometry in the screenshot."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QUrl
from PySide6.QtGui import QFont, QFontDatabase, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QWidget

type Report = Callable[[], dict[str, Any]]


class Kit:
    def __init__(self, layout: dict[str, Any], stream: int = 0) -> None:
        self.look, self.ratio, self._fallbacks = layout["look"], layout["ratio"], layout["cjkFonts"]
        self.random = random.Random(f"{self.look['seed']}/{stream}")

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def word(self) -> str:
        return self.random.choice(self.look["words"]).capitalize()

    def font(self, size: int, url: str | None = None) -> QFont:
        font = QFont([family(each) for each in (url or self.look["font"], *self._fallbacks)])
        font.setPixelSize(size)
        if "wght" in (url or self.look["font"]):  # Qt would take a variable font's default, which may be thin
            font.setVariableAxis(QFont.Tag("wght"), QFont.Weight.Normal.value)
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        return font

    def icon(self, name: str | None = None, size: int = 18) -> QIcon:
        """Of the look's set. Without a name, any of its decorations."""
        glyph = self.look["glyphs"][name or self.random.choice(self.look["decorations"])]
        return self.glyph_icon(glyph, self.look["iconFont"], size)

    def glyph_icon(self, glyph: str, font_url: str, size: int) -> QIcon:
        pixmap = QPixmap(round(size * self.ratio), round(size * self.ratio))
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setFont(self.font(size - 2, font_url))
            painter.setPen(QApplication.palette().windowText().color())
            painter.drawText(QRect(0, 0, size, size), Qt.AlignmentFlag.AlignCenter, glyph)
        return QIcon(pixmap)

    def box(self, widget: QWidget, part: QRect | QRectF | None = None) -> list[float]:
        """[x, y, w, h] in the screenshot, of the widget or of a rectangle in it."""
        origin, rect = widget.mapTo(widget.window(), QPoint()), widget.rect() if part is None else part
        sides = origin.x() + rect.x(), origin.y() + rect.y(), rect.width(), rect.height()
        return [each * self.ratio for each in sides]


@cache
def family(url: str) -> str:
    families = QFontDatabase.applicationFontFamilies(
        QFontDatabase.addApplicationFont(QUrl(url).toLocalFile())
    )
    if not families:
        raise OSError(f"The font {url} cannot be read.")
    return families[0]


def place[W: QWidget](widget: W, box: Sequence[float]) -> W:
    widget.setGeometry(*(round(each) for each in box))
    return widget


def inert[W: QWidget](widget: W) -> W:
    """It and its children ignore the mouse, and look no different."""
    widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return widget


def label(text: str, parent: QWidget | None = None, wraps: bool = False) -> QLabel:
    made = QLabel(parent)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wraps)
    made.setText(text)
    return made
