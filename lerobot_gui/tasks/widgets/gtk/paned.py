"""`resize_pane`'s split layout, in nested GtkPaned."""

from collections.abc import Callable
from typing import Any

from kit import Gtk, Kit, box, clipped, column, label, styled  # type: ignore[import-not-found]

SIDES = {"x": "ew", "y": "sn"}  # by which the panes before and after a divider touch it


def mount(root: Any, spec: dict[str, Any], kit: Kit) -> Callable[[], dict[str, Any]]:
    wide, head = kit.random.random() < 0.6, kit.random.choice(("plain", "bar", "bar", "tinted"))
    titles = [label(pane["title"], "name", head) for pane in spec["panes"]]
    panes = []
    for title, pane in zip(titles, spec["panes"], strict=True):
        lines = (label(line, "line") for line in pane["lines"])
        panes.append(
            clipped(styled(column(title, *lines), kit.random.choice(("view", "view", "background"))))
        )
        panes[-1].set_size_request(kit.px(spec["least"]), kit.px(spec["least"]))
    dividers: list[dict[str, Any]] = [{} for _ in panes]
    lengths = dict(zip("xy", box(root)[2:], strict=True))

    def divide(axis: str, parts: list[tuple[Any, float, list[int]]]) -> Any:
        """Each part is a widget, its share and its panes. A divider moves only the parts beside it."""
        (first, share, before), *rest = parts
        if not rest:
            return first
        orientation = Gtk.Orientation.HORIZONTAL if axis == "x" else Gtk.Orientation.VERTICAL
        paned = Gtk.Paned(orientation=orientation, wide_handle=wide, position=round(share * lengths[axis]))
        paned.pack1(first, resize=True, shrink=False)
        paned.pack2(divide(axis, rest), resize=False, shrink=False)
        for side, touching in zip(SIDES[axis], (before, rest[0][2]), strict=True):
            for pane in touching:
                dividers[pane][side] = paned
        return paned

    groups = []
    for group in spec["groups"]:
        members = [(panes[each["pane"]], each["share"], [each["pane"]]) for each in group["members"]]
        inner = divide("y" if spec["axis"] == "x" else "x", members)
        groups.append((inner, group["share"], [each["pane"] for each in group["members"]]))
    root.put(whole := Gtk.Frame(child=divide(spec["axis"], groups)), 0, 0)
    whole.set_size_request(*lengths.values())
    root.show_all()

    return lambda: {
        "model": [box(pane) for pane in panes],
        "grips": [{side: _grip(paned) for side, paned in each.items()} for each in dividers],
        "cut": [title.get_layout().is_ellipsized() for title in titles],
        "whole": box(whole.get_child()),
    }


def _grip(paned: Any) -> list[int]:
    handle = paned.get_handle_window()
    _, x, y = handle.get_origin()
    return [x, y, handle.get_width() - 1, handle.get_height() - 1]  # from its first pixel to its last
