"""`set_value` with QSlider and QDial."""

from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QDial, QFrame, QLabel, QSlider, QStyle, QStyleOptionSlider, QWidget

from lerobot_gui.tasks.widgets.qt.kit import Kit, Report, inert, label, place

Align = Qt.AlignmentFlag
ALIGN = {"left": Align.AlignLeft, "center": Align.AlignHCenter, "right": Align.AlignRight}
RULER_FONT, RULER_TEXT = 11, (80, 16)


class Slider(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.setRepeatAction(
            QSlider.SliderAction.SliderNoAction
        )  # a press on the groove repeats by the clock

    def handle_at(self, stop: int) -> QRectF:
        option: Any = QStyleOptionSlider()
        self.initStyleOption(option)
        option.sliderPosition = stop
        return QRectF(
            self.style().subControlRect(
                QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle, self
            )
        )

    def rail(self, kit: Kit) -> dict[str, Any]:
        ends = [kit.box(self, self.handle_at(stop)) for stop in (0, self.maximum())]
        line = [each for x, y, w, h in ends for each in (x + w / 2, y + h / 2)]
        return {"grip": min(ends[0][2:]), "line": line}


class Dial(QDial):
    def rail(self, kit: Kit) -> dict[str, Any]:
        """The styles do not tell where the dot is. These are the proportions in which they draw it."""
        (x, y, w, h), radius = kit.box(self), self.width() // 2
        orbit = 0.7 * (radius - max(4, radius // 6) - 3)
        return {"grip": radius / 4 * kit.ratio, "arc": [x + w / 2, y + h / 2, orbit * kit.ratio]}


def mount(root: QWidget, spec: dict[str, Any], kit: Kit) -> Report:
    root.setFont(kit.font(spec["fontSize"]))
    framed, notched = kit.chance(0.3), kit.chance(0.5)
    made = []
    for control in spec["controls"]:
        if framed:
            x, y, w, h = control["cell"]
            frame = place(QFrame(root), (x - 3, y - 1, w + 6, h + 2) if w > 3 * h else (x, y - 2, w, h + 4))
            frame.setFrameShape(QFrame.Shape.StyledPanel)
        cut = _name(root, control, spec)
        widget = _control(root, control, notched)
        if isinstance(widget, Slider):
            _ruler(root, widget, control, kit)
        if control["readoutBox"]:
            _readout(root, widget, control, ALIGN[spec["readoutAlign"]])
        if control["playBox"]:
            place(QLabel(root), control["playBox"]).setPixmap(_play(root))
        made.append((widget, cut))
    return lambda: {
        "model": [[widget.value()] for widget, _ in made],
        "controls": [{"box": kit.box(widget), "cut": cut, **widget.rail(kit)} for widget, cut in made],
    }


def _control(root: QWidget, control: dict[str, Any], notched: bool) -> Slider | Dial:
    widget: Slider | Dial
    if control["kind"] == "dial":
        widget = Dial(root)
        widget.setNotchesVisible(notched)
    else:
        widget = Slider(Qt.Orientation.Vertical if control["vertical"] else Qt.Orientation.Horizontal, root)
    widget.setMaximum(len(control["texts"]) - 1)
    widget.setPageStep(max(1, widget.maximum() // 10))
    widget.setValue(control["stops"][0])
    return place(widget, control["box"])


def _name(root: QWidget, control: dict[str, Any], spec: dict[str, Any]) -> bool:
    """Whether it had to be cut."""
    text, name = control["label"], inert(place(label("", root), control["labelBox"]))
    metrics, room = name.fontMetrics(), name.rect()
    name.setAlignment(ALIGN[spec["labelAlign"]] | Align.AlignVCenter)
    if room.height() > 2 * spec["fontSize"]:
        wrapped: QRect = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        name.setWordWrap(wrapped.width() <= room.width() and wrapped.height() < 2.5 * metrics.height())
    name.setText(
        text if name.wordWrap() else metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    )
    return name.text() != text


def _readout(root: QWidget, widget: Slider | Dial, control: dict[str, Any], align: Align) -> None:
    texts, readout = control["texts"], inert(place(label("", root), control["readoutBox"]))
    ending = f" / {texts[-1]}" if control["kind"] == "progress" else ""
    readout.setAlignment(align | Align.AlignVCenter)
    readout.setText(texts[widget.value()] + ending)
    widget.valueChanged.connect(lambda stop: readout.setText(texts[stop] + ending))


def _ruler(root: QWidget, slider: Slider, control: dict[str, Any], kit: Kit) -> None:
    """QSlider draws the ticks, and leaves their labels to the application."""
    if stops := control["ruler"]:
        slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        slider.setTickInterval(stops[1])
    (x, y, w, h), (width, height) = control["box"], RULER_TEXT
    for stop in stops:
        centre, text = slider.handle_at(stop).center(), inert(label(control["texts"][stop], root))
        text.setFont(kit.font(RULER_FONT))
        if control["vertical"]:
            place(text, (x + w + 3, y + centre.y() - height / 2, width, height))
        else:
            place(text, (x + centre.x() - width / 2, y + h, width, height)).setAlignment(Align.AlignCenter)


def _play(root: QWidget) -> QPixmap:
    """The style's symbol is black, so it takes the text's colour."""
    pixmap = root.style().standardIcon(QStyle.StandardPixmap.SP_MediaPlay).pixmap(16, 16)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), root.palette().windowText())
    return pixmap
