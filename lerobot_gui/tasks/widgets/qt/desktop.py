"""The backdrop of backdrop.py in Qt's own widgets. Only the main window's bars take the mouse."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect, QSize, Qt, QUrl
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDockWidget,
    QFormLayout,
    QFrame,
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMainWindow,
    QSpinBox,
    QStyle,
    QStyleOptionTitleBar,
    QToolBar,
    QToolButton,
    QWidget,
)

from lerobot_gui.tasks.widgets.qt.kit import Kit, inert, label, place

MENUS = ("File", "Edit", "View", "Tools", "Window", "Help")
TITLE, SEPARATOR = 26, 6
DOCKS = {
    "left": (Qt.DockWidgetArea.LeftDockWidgetArea, "list"),
    "right": (Qt.DockWidgetArea.RightDockWidgetArea, "settings"),
}


class TitleBar(QWidget):
    """The style's own, since no window manager draws one."""

    def __init__(self, parent: QWidget, text: str, active: bool) -> None:
        super().__init__(parent)
        self._text, self._active = text, active

    def paintEvent(self, event: QPaintEvent) -> None:
        option: Any = QStyleOptionTitleBar()
        option.initFrom(self)
        option.text, option.subControls = self._text, QStyle.SubControl.SC_All
        option.titleBarFlags = (
            Qt.WindowType.WindowTitleHint
            | Qt.WindowType.WindowSystemMenuHint
            | Qt.WindowType.WindowMinMaxButtonsHint
        )
        option.state = QStyle.StateFlag.State_Enabled
        if self._active:
            option.state |= QStyle.StateFlag.State_Active
            option.titleBarState = QStyle.StateFlag.State_Active.value
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_TitleBar, option, painter, self)


class Desktop(QWidget):
    def __init__(self, layout: dict[str, Any], kit: Kit) -> None:
        super().__init__(None, Qt.WindowType.FramelessWindowHint)
        self._kit, screen = kit, kit.look["screen"]
        place(self, screen).setFocus()
        if layout["photo"]:
            place(self._photo(layout["photo"], screen), screen).setParent(self)
        else:
            wallpaper = QPixmap(*screen[2:])
            wallpaper.fill(
                QColor.fromHsl(*(kit.random.randint(*each) for each in ((0, 359), (20, 140), (40, 170))))
            )
            place(QLabel(self), screen).setPixmap(wallpaper)
        if bar := kit.look["bar"]:
            self._task_bar(bar)
        for card in layout["behind"]:
            x, y, w, h = card["box"]
            place(TitleBar(self, kit.word(), active=False), (x, y, w, TITLE))
            self._card(card | {"box": (x, y + TITLE, w, h - TITLE)})
        self._main_window(layout["window"], layout["title"])
        self._cards = [self._card(card) for card in layout["cards"]]

    def note(self, text: str) -> None:
        card = self._kit.random.choice(self._cards)
        self._framed(self._prose(text), card.geometry().getRect()).show()

    def _task_bar(self, box: Sequence[int]) -> None:
        bar = inert(place(QToolBar(self), box))
        bar.setAutoFillBackground(True)
        for _ in range(self._kit.random.randint(2, 8)):
            bar.addAction(self._kit.icon(), "")

    def _main_window(self, parts: dict[str, list[int]], title: str) -> None:
        kit, (x, y, w, h), top = self._kit, parts["frame"], 0
        if "title" in parts:
            self._framed(QWidget(), (x - 1, y - 1, w + 2, h + 2))
            top = place(TitleBar(self, title, active=True), parts["title"]).height()
        window = QMainWindow()
        window.setParent(self)
        window.move(x, y + top)
        window.setFixedSize(w, h - top)
        window.setAutoFillBackground(True)
        window.setCentralWidget(QWidget())
        if "menu" in parts:
            window.menuBar().setFixedHeight(parts["menu"][3])
            for name in MENUS:
                window.menuBar().addAction(name)
        window.addToolBar(self._toolbar(parts["toolbar"], None if top else title))
        if "status" in parts:
            window.statusBar().setFixedHeight(parts["status"][3])
            window.statusBar().setSizeGripEnabled(False)
            window.statusBar().addWidget(label(kit.word()))
        for side, (area, kind) in DOCKS.items():
            if side in parts:
                dock = inert(QDockWidget(kit.word()))
                dock.setWidget(self._content(kind))
                dock.setFixedWidth(parts[side][2] - SEPARATOR)
                window.addDockWidget(area, dock)

    def _toolbar(self, box: Sequence[int], title: str | None) -> QToolBar:
        """It holds no more than fits, because its overflow button would unfold it over the panels."""
        kit, bar, styles = self._kit, QToolBar(), Qt.ToolButtonStyle
        tall, size = box[3] > 60, 28 if box[3] > 60 else 18
        style = kit.random.choice((styles.ToolButtonIconOnly, styles.ToolButtonTextBesideIcon))
        bar.setMovable(False)
        bar.setFixedHeight(box[3])

        def tool(text: str, icon: str | None) -> QToolButton:
            button = QToolButton()
            button.setText(text)
            button.setIcon(kit.icon(icon, size))
            button.setIconSize(QSize(size, size))
            button.setAutoRaise(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setToolButtonStyle(styles.ToolButtonTextUnderIcon if tall else style)
            return button

        self.undo = tool("Undo", "undo")
        others = (
            [label(title)] if title else [tool(kit.word(), None) for _ in range(kit.random.randint(3, 14))]
        )
        bar.addWidget(self.undo)
        bar.addSeparator()
        room = box[2] - self.undo.sizeHint().width() - 30
        for each in others:
            if (room := room - each.sizeHint().width() - SEPARATOR) >= 0:
                bar.addWidget(each)
        return bar

    def _card(self, card: dict[str, Any]) -> QWidget:
        kind, box = card["kind"], card["box"]
        return self._framed(self._photo(card["photo"], box) if kind == "photo" else self._content(kind), box)

    def _framed(self, content: QWidget, box: Any) -> QWidget:
        frame = inert(place(QFrame(self), box))
        frame.setFrameShape(QFrame.Shape.StyledPanel)
        frame.setAutoFillBackground(True)
        content.setParent(frame)
        content.setGeometry(frame.rect().adjusted(1, 1, -1, -1))
        return frame

    def _photo(self, url: str, box: Sequence[int]) -> QLabel:
        size, made = QSize(box[2], box[3]) * self._kit.ratio, QLabel()
        photo = QPixmap(QUrl(url).toLocalFile()).scaled(
            size, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
        )
        spare, pick = photo.size() - size, self._kit.random.randint
        photo = photo.copy(
            QRect(pick(0, spare.width()), pick(0, spare.height()), size.width(), size.height())
        )
        photo.setDevicePixelRatio(self._kit.ratio)
        made.setPixmap(photo)
        return made

    def _prose(self, text: str) -> QLabel:
        made = label(text, wraps=True)
        made.setAlignment(Qt.AlignmentFlag.AlignTop)
        made.setMargin(8)
        return made

    def _content(self, kind: str) -> QWidget:
        kit, pick = self._kit, self._kit.random.randint
        if kind == "text":
            sentences = (" ".join(kit.word() for _ in range(pick(4, 10))) for _ in range(pick(2, 5)))
            return self._prose(" ".join(f"{each.capitalize()}." for each in sentences))
        if kind == "list":
            view = QListWidget()
            view.setAlternatingRowColors(kit.chance(0.4))
            for _ in range(pick(4, 14)):
                view.addItem(QListWidgetItem(kit.icon(), kit.word()))
            return view
        holder = QWidget()
        if kind == "bars":
            chart = QGridLayout(holder)
            chart.setVerticalSpacing(0)
            for column in range(pick(4, 9)):
                bar, top = QWidget(), pick(0, 9)
                bar.setBackgroundRole(QPalette.ColorRole.Highlight)
                bar.setAutoFillBackground(True)
                chart.addWidget(bar, top, column, 10 - top, 1)
            for row in range(10):
                chart.setRowStretch(row, 1)
            return holder
        form = QFormLayout(QWidget(holder))
        for _ in range(pick(3, 9)):
            form.addRow(label(kit.word()), self._field())
        form.setSizeConstraint(QFormLayout.SizeConstraint.SetFixedSize)
        return holder

    def _field(self) -> QWidget:
        kit = self._kit
        field = kit.random.choice((QCheckBox, QComboBox, QSpinBox, QLineEdit))()
        field.setFixedWidth(96)
        if isinstance(field, QSpinBox):
            field.setValue(kit.random.randint(0, 99))
        elif isinstance(field, QCheckBox):
            field.setChecked(kit.chance(0.5))
        elif isinstance(field, QComboBox):
            field.addItem(kit.word())
        elif isinstance(field, QLineEdit):
            field.setText(kit.word())
        return field
