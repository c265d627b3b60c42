"""The child process. It shows one scene at a time, and Qt's event loop runs only within a request."""

import base64
import faulthandler
import importlib
import json
import os
import sys
import traceback
from typing import Any

from PySide6.QtCore import QBuffer, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.gesture import ClickCounter
from lerobot_gui.tasks.widgets.qt.desktop import Desktop
from lerobot_gui.tasks.widgets.qt.kit import Kit, Report, inert, place
from lerobot_gui.tasks.widgets.qt.theme import apply_theme

TIMEOUT = 180  # s for one request
FOREVER = 10**9  # ms
DRAG_DISTANCE = 10  # Qt's default
LIGHT_COMPRESSION = 80


class Mouse:
    """Sends events through the window system interface, so that Qt does its own grabbing and hovering."""

    def __init__(self, desktop: QWidget, ratio: float) -> None:
        self._window, self._ratio = desktop.windowHandle(), ratio
        self._clicks, self.pointer = ClickCounter(), NO_ACTION

    def act(self, action: Action) -> None:
        point = QPoint(round(action.x / self._ratio), round(action.y / self._ratio))
        if point.isNull():  # which QTest takes for the window's centre
            point.setX(1)
        count, buttons = self._clicks.observe(action), (Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
        QTest.mouseMove(self._window, point, 1)
        if action.down and not self.pointer.down:
            # Qt tells a double click by its time, and a triple click by its distance from a double one.
            QApplication.setDoubleClickInterval(FOREVER * (count == 2))
            QApplication.setStartDragDistance(DRAG_DISTANCE * (count == 3))
            QTest.mousePress(self._window, *buttons, point, 1)
            QApplication.setStartDragDistance(DRAG_DISTANCE)
        elif self.pointer.down and not action.down:
            QTest.mouseRelease(self._window, *buttons, point, 1)
        self.pointer = action


class Scene:
    def __init__(self, layout: dict[str, Any]) -> None:
        self._layout, self._kit = layout, Kit(layout)
        apply_theme(self._kit)
        self._desktop = Desktop(layout, self._kit)
        self._desktop.undo.clicked.connect(self._mount)
        self._desktop.show()
        self._desktop.activateWindow()
        settle()
        self._mouse = Mouse(self._desktop, layout["ratio"])
        self._mounted: list[tuple[QWidget, Report]] = []
        self._mount()

    def _mount(self) -> None:
        self._desktop.setFocus()
        while self._mounted:
            root, _ = self._mounted.pop()
            root.hide()
            root.deleteLater()
        for at, (panel, name) in enumerate(
            zip(self._layout["panels"], self._layout["adapters"], strict=True)
        ):
            root = place(QWidget(self._desktop), panel["box"])
            adapter = importlib.import_module(f"{__package__}.{name}")
            self._mounted.append((root, adapter.mount(root, panel["spec"], Kit(self._layout, at + 1))))
            if self._layout["locked"]:
                inert(root)
            root.show()

    def note(self, text: str) -> None:
        self._desktop.note(text)

    def act(self, x: float, y: float, down: bool) -> None:
        self._mouse.act(Action(x, y, down))

    def state(self) -> dict[str, Any]:
        x, y, w, h = self._kit.box(self._desktop.undo)
        return {"widgets": [report() for _, report in self._mounted], "undo": [x + w / 2, y + h / 2]}

    def screenshot(self) -> str:
        png = QBuffer()
        self._desktop.grab().save(png, "PNG", LIGHT_COMPRESSION)
        return base64.b64encode(png.data().data()).decode()

    def close(self) -> None:
        self._mouse.act(NO_ACTION)
        self._desktop.close()
        self._desktop.deleteLater()
        settle()


def settle() -> None:
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def fail(kind: type[BaseException], error: BaseException, trace: Any) -> None:
    """PySide would carry on after an error in a slot."""
    traceback.print_exception(error)
    os._exit(1)


def main() -> None:
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.excepthook = fail
    QApplication.setDesktopSettingsAware(False)
    application = QApplication(["qt", "-platform", "offscreen"])
    application.setCursorFlashTime(0)
    scene = None
    for line in sys.stdin.buffer:
        faulthandler.dump_traceback_later(TIMEOUT, exit=True)
        method, *arguments = json.loads(line)
        if method == "show":
            if scene:
                scene.close()
            scene, reply = Scene(*arguments), None
        else:
            reply = getattr(scene, method)(*arguments)
        settle()
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(reply), file=replies, flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
