"""What the window and its adapters share. The system's Python runs these, with nothing of this package."""

import random
from collections.abc import Sequence
from typing import Any

import gi  # type: ignore[import-not-found]

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0"})
from gi.repository import Gdk, GLib, Gtk, Pango  # type: ignore[import-not-found]  # noqa: E402

__all__ = ["GLib", "Gdk", "Gtk", "Kit", "box", "clipped", "column", "label", "styled"]


class Kit:
    """An adapter has `mount(root, spec, kit)`, which fills a `Gtk.Fixed` and returns its state's reporter."""

    def __init__(self, window: Any, layout: dict[str, Any], seed: int) -> None:
        self.window, self.ratio, self.font_size = window, layout["ratio"], layout["look"]["fontSize"]
        self.random = random.Random(seed)

    def px(self, length: float) -> int:
        """From CSS pixels to the screen's."""
        return round(length * self.ratio)

    def place(self, parent: Any, child: Any, where: Sequence[float]) -> Any:
        x, y, w, h = map(self.px, where)
        parent.put(holder := clipped(child), x, y)
        holder.set_size_request(w, h)
        return child

    def settle(self) -> None:
        """Waits until the pointer's events have been handled, and their effect is on the screen."""
        for _ in range(2):
            self.window.get_display().sync()
            Gtk.test_widget_wait_for_draw(self.window)
        self.window.get_display().sync()


def box(widget: Any) -> list[int]:
    """In the screenshot, which the window fills."""
    x, y = widget.translate_coordinates(widget.get_toplevel(), 0, 0)
    return [x, y, widget.get_allocated_width(), widget.get_allocated_height()]


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.get_style_context().add_class(name)
    return widget


def label(text: str, *classes: str, wrap: bool = False) -> Any:
    made = Gtk.Label(label=text, xalign=0, yalign=0 if wrap else 0.5, wrap=wrap)
    made.set_ellipsize(Pango.EllipsizeMode.NONE if wrap else Pango.EllipsizeMode.END)
    return styled(made, *classes)


def column(*children: Any) -> Any:
    made = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
    for child in children:
        made.add(child)
    return made


def clipped(child: Any) -> Any:
    """Asks for no room, and cuts off what does not fit."""
    hidden = Gtk.PolicyType.EXTERNAL
    made = Gtk.ScrolledWindow(hscrollbar_policy=hidden, vscrollbar_policy=hidden)
    made.add(viewport := Gtk.Viewport(shadow_type=Gtk.ShadowType.NONE))
    viewport.add(child)
    return made
