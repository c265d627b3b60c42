"""The application's style, palette and font, from a scene's look."""

from PySide6.QtGui import QColor, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from lerobot_gui.tasks.widgets.qt.kit import Kit

Role = QPalette.ColorRole


def apply_theme(kit: Kit) -> None:
    look, style = kit.look, kit.random.choice(("Fusion", "Fusion", "Windows"))

    def shade(lightness: float, saturation: float = look["tint"]) -> QColor:
        return QColor.fromHslF(look["hue"] / 360, saturation / 100, lightness / 100)

    dark = look["dark"]
    level = kit.random.uniform(17, 25) if dark else kit.random.uniform(80 if style == "Windows" else 90, 95)
    palette = QPalette(shade(level + 8 * dark), shade(level))
    for roles, colour in (
        ((Role.WindowText, Role.Text, Role.ButtonText), shade(92 if dark else 8)),
        ((Role.Base,), shade(level - 8 if dark else 100)),
        ((Role.AlternateBase,), shade(level - 3 if dark else 96)),
        ((Role.Highlight, Role.Accent), shade(40, 60)),
        ((Role.HighlightedText,), shade(100)),
        ((Role.Link,), QColor.fromHsl(kit.random.randint(205, 235), 220, 185 if dark else 100)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    QPixmapCache.clear()  # of parts that a style has drawn in the last palette
    QApplication.setStyle(style)
    QApplication.setPalette(palette)
    QApplication.setFont(kit.font(look["fontSize"]))
