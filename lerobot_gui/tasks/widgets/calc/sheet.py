"""Draws the spec of `cells` in Calc, and reads it back. The system's Python runs this file."""

import sys
from functools import cached_property
from typing import Any

import uno  # type: ignore[import-not-found]
from uno_bridge import Document  # type: ignore[import-not-found]

PIXEL = 2540 / 96  # hundredths of a millimetre
POINTS = 0.75  # in a pixel
BOLD = 150
FONTS = ("Liberation Sans", "Liberation Sans", "Liberation Serif", "DejaVu Sans")
HEADING_COLOURS = (-1, -1, 0xDDDDDD, 0xDEE6EF, 0xFFF5CE, 0xDDE8CB)  # -1 is none
BLANK_COLUMN = 85  # px
CONTENT = 1 | 2 | 4 | 16  # numbers, dates, texts and formulas
SKIPPED = [
    uno.getConstantByName(f"com.sun.star.accessibility.AccessibleRole.{role}")
    for role in ("MENU_BAR", "DOCUMENT_SPREADSHEET", "COMBO_BOX")
]


def formula(text: str) -> str:
    """Calc fills in a series from any constant with a number in it, and copies a formula."""
    return '="{}"'.format(text.replace('"', '""')) if any(map(str.isdigit, text)) else text and f"'{text}"


class Spreadsheet(Document):
    def __init__(self, pipe: str) -> None:
        super().__init__(pipe, "scalc")
        self._toolkit = self._view.Frame.ContainerWindow.Toolkit
        self._sheet = self._document.Sheets.getByIndex(0)

    def settle(self, _: None = None) -> None:
        self._toolkit.processEventsToIdle()

    def open(self, scene: dict[str, Any]) -> dict[str, Any]:
        """The zoom is the scene's `ratio`, or less if the table would not fit."""
        self._spec, seed = scene["spec"], scene["seed"]
        self._size = len(self._spec["cells"]), len(self._spec["columns"])
        self.settle()
        self._leave_editor()
        self._view.ZoomValue = int(100 * scene["ratio"])  # the headers' size depends on it
        self._format(FONTS[seed % len(FONTS)], HEADING_COLOURS[seed // len(FONTS) % len(HEADING_COLOURS)])
        self.restore()
        width = sum(each["width"] for each in self._spec["columns"])
        room = self._grid.Size
        fit = min(room.Width / width, room.Height / (self._size[0] * self._spec["rowHeight"]))
        self._view.ZoomValue = zoom = int(min(100 * scene["ratio"], 94 * fit))
        self.settle()
        return {"ratio": zoom / 100, "undo": self._undo_button(), **self._geometry()}

    def restore(self, _: None = None) -> None:
        self._leave_editor()
        self._sheet.clearContents(CONTENT)
        rows = tuple(tuple(map(formula, row)) for row in self._spec["cells"])
        self._range(0, 0, self._size[0] - 1, self._size[1] - 1).setFormulaArray(rows)
        self._style()
        area = self._spec["selection"] or [0, 0, 0, 0]
        self._view.select(self._range(*area))
        if area[:2] == area[2:]:
            self.unmark()
        self._view.setFirstVisibleRow(0)
        self._view.setFirstVisibleColumn(0)
        self._document.UndoManager.clear()
        self.settle()

    def unmark(self, _: None = None) -> None:
        """Leaves only the cell cursor, as a click does."""
        self._view.select(self._document.createInstance("com.sun.star.sheet.SheetCellRanges"))

    def state(self, _: None) -> dict[str, Any]:
        """The cells reach beyond the spec's if something was filled in there."""
        self.settle()
        used = self._sheet.createCursor()
        used.gotoEndOfUsedArea(False)
        end, chosen = used.RangeAddress, self._view.Selection.RangeAddress
        cells = self._range(0, 0, max(end.EndRow, self._size[0] - 1), max(end.EndColumn, self._size[1] - 1))
        selection = [chosen.StartRow, chosen.StartColumn, chosen.EndRow, chosen.EndColumn]
        return {"model": {"cells": cells.DataArray, "selection": selection}, "editing": self._is_editing()}

    def _range(self, top: int, left: int, bottom: int, right: int) -> Any:
        return self._sheet.getCellRangeByPosition(left, top, right, bottom)

    def _format(self, font: str, heading_colour: int) -> None:
        spec, self._heading_colour = self._spec, heading_colour
        style = self._document.StyleFamilies.getByName("CellStyles").getByName("Default")
        style.CharFontName, style.ShrinkToFit = font, True  # so no text is cut
        style.CharHeight = style.CharHeightAsian = spec["fontSize"] * POINTS
        self._sheet.Rows.Height = round(spec["rowHeight"] * PIXEL)
        self._range(0, 0, 0, 25).Columns.Width = round(BLANK_COLUMN * PIXEL)
        for at, column in enumerate(spec["columns"]):
            self._sheet.Columns.getByIndex(at).Width = round(column["width"] * PIXEL)

    def _style(self) -> None:
        """A fill carries this along with the texts."""
        self._sheet.clearContents(uno.getConstantByName("com.sun.star.sheet.CellFlags.HARDATTR"))
        for at, column in enumerate(self._spec["columns"]):
            align = uno.Enum("com.sun.star.table.CellHoriJustify", column["align"].upper())
            self._range(0, at, self._size[0] - 1, at).HoriJustify = align
        row = self._spec["headingRow"]
        headings = self._range(row, 0, row, self._size[1] - 1)
        headings.CharWeight = headings.CharWeightAsian = BOLD
        headings.CellBackColor = self._heading_colour

    @cached_property
    def _grid(self) -> Any:
        return self._find(self._view.Frame.ComponentWindow.AccessibleContext, "DOCUMENT_SPREADSHEET")

    @cached_property
    def _undo(self) -> Any:
        return self._named(self._view.Frame.ContainerWindow.AccessibleContext, "Undo", 4)

    def _is_editing(self) -> bool:
        """The editor is a second child, beside the table."""
        return bool(self._grid.AccessibleChildCount > 1)

    def _leave_editor(self) -> None:
        if self._is_editing():
            self._command("Cancel")

    def _geometry(self) -> dict[str, Any]:
        """`reach` holds the cells that show in full."""
        table, corner = self._find(self._grid, "TABLE"), self._grid.LocationOnScreen

        def box(row: int, column: int) -> list[int]:
            bounds = table.getAccessibleCellAt(row, column).AccessibleContext.Bounds
            return [corner.X + bounds.X, corner.Y + bounds.Y, bounds.Width, bounds.Height]

        shown = self._view.VisibleRange
        x, y, w, h = box(
            max(shown.EndRow - 1, self._size[0] - 1), max(shown.EndColumn - 1, self._size[1] - 1)
        )
        return {
            "rows": [box(at, 0) for at in range(self._size[0])],
            "columns": [box(0, at) for at in range(self._size[1])],
            "reach": [corner.X, corner.Y, x + w + 2 - corner.X, y + h + 2 - corner.Y],
        }

    def _undo_button(self) -> list[int]:
        corner, size = self._undo.LocationOnScreen, self._undo.Size
        return [corner.X, corner.Y, size.Height, size.Height]  # without its arrow

    def _named(self, node: Any, name: str, depth: int) -> Any:
        if node.AccessibleName == name:
            return node
        if not depth or node.AccessibleRole in SKIPPED:
            return None
        children = (node.getAccessibleChild(at).AccessibleContext for at in range(node.AccessibleChildCount))
        return next(filter(None, (self._named(child, name, depth - 1) for child in children)), None)


if __name__ == "__main__":
    Spreadsheet(sys.argv[1]).serve()
