"""Speaks to LibreOffice for `bridge.py`, one line of JSON each way.

UNO exists only for the system's Python, so that runs this file, and it imports nothing of this package.
"""

import json
import sys
import time
from typing import Any

import uno  # type: ignore[import-not-found]

PATIENCE = 60  # s
SHAPES = {"rectangle": "RectangleShape", "ellipse": "EllipseShape"}


def struct(name: str, *fields: Any) -> Any:
    return uno.createUnoStruct(f"com.sun.star.{name}", *fields)


def connect(pipe: str) -> Any:
    local, end = uno.getComponentContext(), time.monotonic() + PATIENCE
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    while True:
        try:
            return resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext")
        except uno.getClass("com.sun.star.connection.NoConnectException"):
            if time.monotonic() > end:
                raise
            time.sleep(0.1)


class Document:
    def __init__(self, pipe: str, kind: str) -> None:
        context = connect(pipe)
        make = context.ServiceManager.createInstanceWithContext
        self._dispatcher = make("com.sun.star.frame.DispatchHelper", context)
        office = make("com.sun.star.frame.Desktop", context)
        self._document = office.loadComponentFromURL(f"private:factory/{kind}", "_blank", 0, ())
        self._view = self._document.CurrentController
        self._view.Frame.ContainerWindow.IsMaximized = True

    def serve(self) -> None:
        for line in sys.stdin:
            method, argument = json.loads(line)
            print(json.dumps(getattr(self, method)(argument)), flush=True)

    def ready(self, _: None) -> None:
        """It answers once the document is open."""

    def _find(self, node: Any, role: str) -> Any:
        if node.AccessibleRole == uno.getConstantByName(f"com.sun.star.accessibility.AccessibleRole.{role}"):
            return node
        children = (node.getAccessibleChild(at).AccessibleContext for at in range(node.AccessibleChildCount))
        return next(filter(None, (self._find(child, role) for child in children)), None)

    def _command(self, *names: str) -> None:
        for name in names:
            self._dispatcher.executeDispatch(self._view.Frame, f".uno:{name}", "", 0, ())


class Presentation(Document):
    def __init__(self, pipe: str) -> None:
        super().__init__(pipe, "simpress")
        self._page = self._document.DrawPages.getByIndex(0)
        self._page.Layout = 20  # blank

    def open(self, layout: dict[str, Any]) -> None:
        self._command("Escape", "SelectObject")
        while self._page.Count:
            self._page.remove(self._page.getByIndex(0))
        for each in layout["elements"]:
            shape = self._document.createInstance(f"com.sun.star.drawing.{SHAPES[each['kind']]}")
            self._page.add(shape)
            x, y, w, h = each["box"]
            shape.Position, shape.Size = struct("awt.Point", x, y), struct("awt.Size", w, h)
            shape.Name = shape.String = each["name"]
            shape.FillColor = each["colour"]
            if each["name"] == layout["selected"]:
                chosen = shape
        self._view.select(chosen)
        self._command("ZoomPage", *["ToggleObjectRotateMode"] * layout["turning"])

    def state(self, _: None) -> dict[str, Any]:
        """Lengths are in hundredths of a millimetre, except the `window` that shows the area in `view`."""
        shapes = {}
        for shape in map(self._page.getByIndex, range(self._page.Count)):
            frame = shape.Transformation
            rows = [[line.Column1, line.Column2, line.Column3] for line in (frame.Line1, frame.Line2)]
            shapes[shape.Name] = {"frame": rows, "angle": shape.RotateAngle / 100}
        window = self._find(self._view.Frame.ComponentWindow.AccessibleContext, "DOCUMENT_PRESENTATION")
        corner, size, view = window.LocationOnScreen, window.Size, self._view.VisibleArea
        return {
            "shapes": shapes,
            "window": [corner.X, corner.Y, size.Width, size.Height],
            "view": [view.X, view.Y, view.Width, view.Height],
        }


if __name__ == "__main__":
    Presentation(sys.argv[1]).serve()
