"""`select_text` in a QTextEdit."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimerEvent
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from lerobot_gui.tasks.widgets.bundles import node_modules
from lerobot_gui.tasks.widgets.qt.kit import Kit, Report

CATEGORY = Path(__file__).parents[1] / "select_text"
MONOSPACE = ("cousine", "ibm-plex-mono", "source-code-pro")


class Editor(QTextEdit):
    def timerEvent(self, event: QTimerEvent) -> None:
        """Its timer scrolls while a drag is held outside. Here nothing scrolls or goes by the clock."""

    def span(self, anchor: int, head: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(anchor)
        cursor.setPosition(head, QTextCursor.MoveMode.KeepAnchor)
        return cursor


def mount(root: QWidget, spec: dict[str, Any], kit: Kit) -> Report:
    editor, name, url = Editor(root), kit.random.choice(MONOSPACE), None
    if spec["monospace"]:
        url = (node_modules(CATEGORY) / f"@fontsource/{name}/files/{name}-latin-400-normal.woff").as_uri()
    editor.setGeometry(root.rect())
    editor.setFont(kit.font(spec["fontSize"], url))
    editor.setReadOnly(not spec["editable"])
    editor.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    editor.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    for bar in (editor.verticalScrollBar(), editor.horizontalScrollBar()):
        bar.rangeChanged.connect(lambda low, high, bar=bar: bar.setRange(0, 0))
    _write(editor, spec)
    editor.setTextCursor(editor.span(*spec["selection"] or (0, 0)))
    if spec["selection"]:
        editor.setFocus()
    original = editor.toHtml()

    def report() -> dict[str, Any]:
        cursor = editor.textCursor()
        shown = spec["editable"] or cursor.hasSelection()
        return {
            "model": {
                "selection": [cursor.anchor(), cursor.position()] if shown else None,
                "edited": editor.toHtml() != original,
            },
            "view": kit.box(editor.viewport()),
            "rows": list(_rows(editor, kit)),
        }

    return report


def _write(editor: Editor, spec: dict[str, Any]) -> None:
    editor.setPlainText(spec["text"])
    editor.document().setDocumentMargin(spec["padding"])
    block = QTextBlockFormat()
    block.setLineHeight(
        round(spec["leading"] * spec["fontSize"]), QTextBlockFormat.LineHeightTypes.FixedHeight.value
    )
    block.setBottomMargin(spec["spacing"])
    editor.span(0, len(spec["text"])).mergeBlockFormat(block)
    for start, end, mark in spec["marks"]:
        letters = QTextCharFormat()
        letters.setFontWeight(QFont.Weight.Bold if mark == "bold" else QFont.Weight.Normal)
        letters.setFontItalic(mark == "italic")
        letters.setFontUnderline(mark == "underline")
        editor.span(start, end).mergeCharFormat(letters)


def _rows(editor: Editor, kit: Kit) -> Iterator[dict[str, Any]]:
    document = editor.document()
    for block in map(document.findBlockByNumber, range(document.blockCount())):
        document.documentLayout().blockBoundingRect(block)  # lays it out
        layout = block.layout()
        for line in map(layout.lineAt, range(layout.lineCount() if block.text() else 0)):
            row = QRectF(0, line.y(), 0, line.height()).translated(layout.position())
            left, top, _, height = kit.box(editor.viewport(), row)
            offsets = range(line.textStart(), line.textStart() + line.textLength() + 1)
            places: list[Any] = [line.cursorToX(each) for each in offsets]  # each is (x, offset)
            edges = [left + x * kit.ratio for x, _ in places]
            yield {"start": block.position() + offsets[0], "top": top, "height": height, "edges": edges}
