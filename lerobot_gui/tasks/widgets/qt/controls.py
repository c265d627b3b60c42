"""`controls` with Qt's buttons, tab bars, lists and tables. Labels that would wrap are left out."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QGroupBox,
    QListWidget,
    QListWidgetItem,
    QRadioButton,
    QTabBar,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from lerobot_gui.tasks.widgets.qt.control_parts import Clicks, Json, Maker, Part, part_of
from lerobot_gui.tasks.widgets.qt.kit import Kit, Report, inert, label, place

type Made = tuple[Json, QWidget]

NO_BAR = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
TILE_ICON, CELL_PADDING = 32, 16


def mount(root: QWidget, spec: Json, kit: Kit) -> Report:
    page = Page(root, kit, Maker(kit, spec["iconSet"]))
    page.fill(spec["groups"])
    parts, log = page.clicks.parts, page.clicks.log
    return lambda: {
        "model": {"on": [each.control["id"] for each in parts if each.on()], "log": log},
        "controls": {
            each.control["id"]: {
                "box": kit.box(each.widget, each.mark),
                "area": kit.box(each.widget, each.area),
            }
            for each in parts
        },
    }


class Page:
    """Each kind of group is drawn into the `room` that is left, and gives the length that it took."""

    def __init__(self, root: QWidget, kit: Kit, maker: Maker) -> None:
        self._root, self._kit, self._maker, self.clicks = root, kit, maker, Clicks(root)
        self._gap, self._line = kit.random.randint(2, 7), root.fontMetrics().height()
        self._flat = kit.chance(0.3)

    def fill(self, groups: list[Json]) -> None:
        room, gap = self._root.rect(), self._gap
        placed = {
            where: [each for each in groups if each["place"] == where]
            for where in ("top", "bottom", "ribbon")
        }
        for group in placed["top"]:
            room.setTop(
                room.top() + gap + (self._tabs if group["kind"] == "tabs" else self._strip)(group, room)
            )
        for group in reversed(placed["bottom"]):
            room.setBottom(room.bottom() - gap - self._strip(group, room))
        room.setTop(room.top() + gap + self._ribbon(placed["ribbon"], QRect(room)))
        columns = sorted({each["place"] for each in groups if each["place"] not in placed})
        for at, column in enumerate(columns):
            width = room.width() // len(columns)
            rest = QRect(at * width, room.top(), width - gap, room.height())
            for group in groups:
                if group["place"] == column:
                    rest.setTop(rest.top() + self._boxed(group, rest))

    def _make(self, controls: list[Json]) -> list[Made]:
        return [(each, self._maker.widget(each)) for each in controls]

    def _put(self, widget: QWidget, x: int, y: int, height: int = 0) -> None:
        """With a `height`, in the middle of it."""
        widget.setParent(self._root)
        widget.move(x, y + max(0, height - widget.height()) // 2)

    def _put_row(self, row: list[Made], x: int, y: int, height: int, gap: int) -> None:
        for control, widget in row:
            self._put(widget, x, y, height)
            self.clicks.watch(part_of(control, widget))
            x += widget.width() + gap

    def _strip(self, group: Json, room: QRect) -> int:
        row, gap = self._make(group["rows"][0]["controls"]), self._gap + 10 * (group["kind"] == "links")
        while _size(row, gap).width() > room.width():
            row.pop()
        size = _size(row, gap)
        x = room.width() - size.width() if self._kit.chance(0.7 if group["kind"] == "buttons" else 0.2) else 0
        y = room.top() if group["place"] == "top" else room.bottom() + 1 - size.height()
        self._put_row(row, x, y, size.height(), gap)
        return size.height()

    def _tabs(self, group: Json, room: QRect) -> int:
        bar, controls = QTabBar(self._root), group["rows"][0]["controls"]
        bar.setExpanding(False)
        bar.setUsesScrollButtons(False)
        for control in controls:
            bar.addTab(control["label"].replace("&", "&&"))
        while bar.count() and bar.sizeHint().width() > room.width():
            bar.removeTab(bar.count() - 1)
        place(bar, (0, room.top(), room.width(), bar.sizeHint().height()))
        for at, control in enumerate(controls[: bar.count()]):
            if control["on"]:
                bar.setCurrentIndex(at)
            self.clicks.watch(
                Part(control, bar, bar.tabRect(at), bar.tabRect(at), partial(_is_current, bar, at))
            )
        return bar.height()

    def _ribbon(self, groups: list[Json], room: QRect) -> int:
        frames, tallest, top = [], 0, self._line + 12
        for group in groups:
            rows = [self._make([c for c in row["controls"] if not c.get("large")]) for row in group["rows"]]
            large = self._make([each for each in group["rows"][0]["controls"] if each.get("large")])
            sizes, first = [_size(row, 1) for row in rows], _size(large, 0)
            width = (
                max(first.width() + max(each.width() for each in sizes), self._text(group["title"]) + 8) + 14
            )
            height = top + max(first.height(), sum(each.height() + 1 for each in sizes)) + 4
            if width > room.width() or height > room.height():
                break
            frames.append(place(self._frame(group["title"]), (room.left(), room.top(), width, height)))
            x, y = room.left() + 6, room.top() + top
            self._put_row(large, x, y, 0, 0)
            for row, size in zip(rows, sizes, strict=True):
                self._put_row(row, x + first.width() + 2, y, size.height(), 1)
                y += size.height() + 1
            room.setLeft(room.left() + width + self._gap)
            tallest = max(tallest, height)
        for frame in frames:
            frame.resize(frame.width(), tallest)
        return tallest

    def _frame(self, title: str | None) -> QGroupBox:
        frame = QGroupBox((title or "").replace("&", "&&"), self._root)
        frame.lower()
        return frame

    def _text(self, text: str | None) -> int:
        return self._root.fontMetrics().horizontalAdvance(text or "")

    def _boxed(self, group: Json, room: QRect) -> int:
        if self._text(group["title"]) + 20 > room.width():
            return 0
        top = self._line + 12 if group["title"] else 8
        draw = {"table": self._table, "files": self._files}.get(group["kind"], self._list)
        if not (height := draw(group, room.adjusted(7, top, -7, -6))):
            return 0
        frame = place(self._frame(group["title"]), (room.left(), room.top(), room.width(), top + height + 6))
        frame.setFlat(self._flat)
        return frame.height() + self._gap

    def _list(self, group: Json, room: QRect) -> int:
        y, radios, trailing = room.top(), QButtonGroup(self._root), group.get("trailing", False)
        for row in group["rows"]:
            (control,) = row["controls"]
            widget = self._maker.widget(control, captioned=not trailing)
            height, name = max(widget.height(), self._line), (self._text(control["label"]) + 8) * trailing
            if name + widget.width() > room.width() or y + height > room.bottom():
                continue
            if trailing:
                place(label(control["label"], self._root), (room.left(), y, name, height))
            if isinstance(widget, QRadioButton):
                radios.addButton(widget)
            x = min(room.right() - widget.width(), room.left() + 20 * self._line) if trailing else room.left()
            self._put_row([(control, widget)], max(x, room.left() + name), y, height, 0)
            y += height + self._gap
        return y - room.top()

    def _files(self, group: Json, room: QRect) -> int:
        tiles, inside = group.get("tiles", False), room.width() - 8
        icon = TILE_ICON if tiles else self._maker.icon_size
        controls = [row["controls"][0] for row in group["rows"]]
        controls = [each for each in controls if self._text(each["label"]) + 16 + icon * (not tiles) < inside]
        cell = QSize(inside, max(icon, self._line) + self._gap)
        if tiles:
            widest = max((self._text(each["label"]) for each in controls), default=0)
            cell = QSize(max(widest, icon) + 16, icon + self._line + 12)
        across = inside // cell.width()
        if not (controls := controls[: across * max(0, (room.height() - 6) // cell.height())]):
            return 0
        height = -(-len(controls) // across) * cell.height() + 6
        view = place(QListWidget(self._root), (room.left(), room.top(), room.width(), height))
        view.setViewMode(QListWidget.ViewMode.IconMode if tiles else QListWidget.ViewMode.ListMode)
        view.setMovement(QListWidget.Movement.Static)
        view.setAutoScroll(False)
        view.setIconSize(QSize(icon, icon))
        view.setHorizontalScrollBarPolicy(NO_BAR)
        view.setVerticalScrollBarPolicy(NO_BAR)
        for control in controls:
            item = QListWidgetItem(self._maker.icon(control, icon), control["label"], view)
            item.setSizeHint(cell)
        view.grab()  # a hidden view has not yet sized its viewport
        view.doItemsLayout()
        for at, control in enumerate(controls):
            area = view.visualItemRect(view.item(at))
            self.clicks.watch(Part(control, view.viewport(), area, area))
        return height

    def _table(self, group: Json, room: QRect) -> int:
        """Its columns are a checkbox if there is one, the name, the note if there is one, and the actions."""
        made = [self._make(row["controls"]) for row in group["rows"]]
        ticks = int("action" not in made[0][0][0])
        keys = ["name", "note"] if group["rows"][0]["note"] else ["name"]
        headings = ["Name", "Size"][: len(keys)]
        widths = [widget.width() + 10 for _, widget in made[0]]
        widths[ticks:ticks] = [
            max(self._text(each) for each in ("Name", *(row[key] for row in group["rows"]))) + CELL_PADDING
            for key in keys
        ]
        while sum(widths) > room.width() - 4 and len(widths) > ticks + len(keys):
            widths.pop()
        pitch = max(_size(made[0], 0).height(), self._line) + self._gap + 1
        header = (self._line + 8) * group["header"]
        rows = group["rows"][: max(0, (room.height() - header - 4) // pitch)]
        if not rows or len(widths) == ticks + len(keys):
            return 0
        table = inert(QTableWidget(len(rows), len(widths), self._root))
        border = table.frameWidth()
        widths[ticks] += room.width() - 2 * border - sum(widths)
        place(table, (room.left(), room.top(), room.width(), header + pitch * len(rows) + 2 * border))
        table.setHorizontalScrollBarPolicy(NO_BAR)
        table.setVerticalScrollBarPolicy(NO_BAR)
        table.setShowGrid(self._kit.chance(0.5))
        table.setAlternatingRowColors(self._kit.chance(0.5))
        table.setHorizontalHeaderLabels([""] * ticks + headings + [""] * len(widths))
        table.verticalHeader().hide()
        table.horizontalHeader().setHidden(not header)
        table.horizontalHeader().setFixedHeight(header)
        for bar, lengths in (
            (table.horizontalHeader(), widths),
            (table.verticalHeader(), [pitch] * len(rows)),
        ):
            bar.setMinimumSectionSize(1)
            for at, length in enumerate(lengths):
                bar.resizeSection(at, length)
        lefts = list(accumulate(widths[:-1], initial=room.left() + border + 5))
        del lefts[ticks : ticks + len(keys)]
        for at, row in enumerate(rows):
            for column, key in enumerate(keys, ticks):
                table.setItem(at, column, QTableWidgetItem(row[key]))
            for x, each in zip(lefts, made[at], strict=False):
                self._put_row([each], x, room.top() + border + header + at * pitch, pitch, 0)
        return table.height()


def _size(row: list[Made], gap: int) -> QSize:
    width = sum(widget.width() + gap for _, widget in row) - gap * bool(row)
    return QSize(width, max((widget.height() for _, widget in row), default=0))


def _is_current(bar: QTabBar, index: int) -> bool:
    return bar.currentIndex() == index
