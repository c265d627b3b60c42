"""`scroll_to`'s areas, each a GtkScrolledWindow whose scrollbars take up room."""

from collections.abc import Callable
from typing import Any

from kit import Gtk, Kit, box, clipped, column, label, styled  # type: ignore[import-not-found]

NAME, CELL = 180, 90  # CSS px of a table's columns
PICTURES = ("folder", "image-x-generic", "x-office-document", "package-x-generic", "video-x-generic")


def mount(root: Any, spec: dict[str, Any], kit: Kit) -> Callable[[], dict[str, Any]]:
    head = kit.random.choice(("plain", "bar", "tinted"))
    areas = [Area(root, each, kit, head) for each in spec["areas"]]
    root.show_all()
    kit.settle()
    starts = [area.slider()[0] for area in areas]
    for area in areas:
        area.measure()
        area.scroll(1)
    kit.settle()
    for area, start in zip(areas, starts, strict=True):
        area.travel = area.slider()[0] - start
        area.scroll(area.spec["start"])
    return lambda: {"model": [area.offsets() for area in areas], "areas": [area.state() for area in areas]}


class Area:
    travel: int

    def __init__(self, root: Any, spec: dict[str, Any], kit: Kit, head: str) -> None:
        self.spec, self.kit, self.axis = spec, kit, "xy".index(spec["axis"])
        self.scroller = Gtk.ScrolledWindow(overlay_scrolling=False, kinetic_scrolling=False, vexpand=True)
        policies = [Gtk.PolicyType.ALWAYS if spec["breadth"] else Gtk.PolicyType.EXTERNAL] * 2
        policies[self.axis] = Gtk.PolicyType.ALWAYS
        self.scroller.set_policy(*policies)
        bars = self.scroller.get_hscrollbar(), self.scroller.get_vscrollbar()
        self.bar, self.other = bars[self.axis], bars[1 - self.axis]
        self.marks: list[Any] = []
        self.content = self._tree() if spec["kind"] in ("list", "table") else self._grid()
        self.scroller.add(self.content)
        frame = Gtk.Frame(child=column(label(spec["title"], "name", head), self.scroller))
        kit.place(root, styled(frame, "background"), spec["box"])

    def slider(self) -> tuple[int, int]:
        return self.bar.get_slider_range()

    def scroll(self, share: float) -> None:
        self.bar.set_value(round(share * self._range()))

    def offsets(self) -> list[int]:
        return [round(self.bar.get_value()), round(self.other.get_value())]

    def measure(self) -> None:
        """What must be seen of each entry. It is not scrolled yet."""
        axis, count = self.axis, len(self.spec["entries"])
        if self.marks:
            origin = box(self.content)[axis]
            spans = [(each[axis] - origin, each[2 + axis]) for each in map(box, self.marks)]
        elif axis == 0:
            spans = [(each.get_x_offset(), each.get_width()) for each in self.content.get_columns()]
        else:
            pitch = self.content.get_background_area(Gtk.TreePath(0), None).height
            text = min(pitch, self.kit.px(1.25 * self.kit.font_size))
            spans = [(at * pitch + (pitch - text) // 2, text) for at in range(count)]
        self.entries = [[start, start + length] for start, length in spans]

    def state(self) -> dict[str, Any]:
        thumb, (start, end) = box(self.bar), self.slider()
        thumb[self.axis] += start
        thumb[2 + self.axis] = end - start
        return {
            "view": box(self.scroller.get_child()),
            "thumb": thumb,
            "travel": self.travel,
            "range": round(self._range()),
            "entries": self.entries,
        }

    def _range(self) -> float:
        adjustment = self.bar.get_adjustment()
        return float(adjustment.get_upper() - adjustment.get_page_size())

    def _value(self, kind: int) -> str:
        rng = self.kit.random
        values = rng.choice(self.spec["words"]), f"{rng.uniform(1, 999):.2f}", f"{rng.randint(1, 99)}%"
        return str(values[kind % len(values)])

    def _tree(self) -> Any:
        spec, kit = self.spec, self.kit
        breadth = spec["breadth"] or spec["box"][3 - self.axis] - 20
        if self.axis == 0:
            titles, height = spec["entries"], 1.8 * kit.font_size
            widths = [spec["pitch"]] * len(titles)
            count = int(breadth / height) - (0 if spec["breadth"] else 3)
            rows = [[self._value(at) for _ in titles] for at in range(max(1, count))]
        else:
            cells = max(0, (breadth - NAME) // CELL) * (spec["kind"] == "table")
            titles, height = [""] * (1 + cells), spec["pitch"]
            widths = [breadth - cells * CELL, *[CELL] * cells]
            rows = [[name, *map(self._value, range(cells))] for name in spec["entries"]]
        store = Gtk.ListStore(*[str] * len(titles))
        for row in rows:
            store.append(row)
        tree = Gtk.TreeView(model=store, headers_visible=self.axis == 0, enable_search=False, can_focus=False)
        lines = Gtk.TreeViewGridLines
        tree.set_grid_lines(
            lines.BOTH if spec["kind"] == "table" else kit.random.choice((lines.NONE, lines.HORIZONTAL))
        )
        for at, (title, width) in enumerate(zip(titles, widths, strict=True)):
            cell = Gtk.CellRendererText(height=kit.px(height), xpad=kit.px(4), ypad=0)
            made = Gtk.TreeViewColumn(None, cell, text=at)
            made.set_widget(Gtk.Label(label=title, visible=True))  # a title would lose its underscores
            made.set_sizing(Gtk.TreeViewColumnSizing.FIXED)
            made.set_fixed_width(kit.px(width))
            tree.append_column(made)
        tree.set_fixed_height_mode(True)
        return tree

    def _grid(self) -> Any:
        spec, kit = self.spec, self.kit
        grid = styled(Gtk.Grid(row_homogeneous=True, column_homogeneous=True), "view")
        for at, text in enumerate(spec["entries"]):
            if spec["kind"] == "document":
                words = kit.random.choices(spec["words"], k=spec["box"][2] // 12)
                prose = clipped(label(" ".join(words) + ".", "line", "dim-label", wrap=True))
                entry = column(mark := label(text, "name"), prose)
                prose.set_vexpand(True)
            else:
                size = kit.px(min(64, spec["pitch"] - 2.4 * kit.font_size))
                picture = Gtk.Image(icon_name=kit.random.choice(PICTURES), pixel_size=size)
                mark = column(picture, Gtk.Label(label=text))
                entry = column(mark)
                mark.set_properties(vexpand=True, valign=Gtk.Align.CENTER)
            entry.set_property(("width-request", "height-request")[self.axis], kit.px(spec["pitch"]))
            step, lane = divmod(at, spec["lanes"])
            grid.attach(entry, *((lane, step) if self.axis else (step, lane)), 1, 1)
            self.marks.append(mark)
        return grid
