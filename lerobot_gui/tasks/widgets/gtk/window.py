"""Draws the layout of `backdrop.py` in one GTK window that fills the screen, and answers `toolkit.py`."""

import importlib
import json
import sys
import traceback
from typing import Any

from kit import Gdk, GLib, Gtk, Kit, box, column, label, styled  # type: ignore[import-not-found]

SETTINGS = {
    "gtk-enable-animations": False,
    "gtk-long-press-time": 10**8,  # ms, after which a held scrollbar would slow down
    "gtk-double-click-time": 0,
}
TOOLS = (
    "document-new document-open document-save document-print edit-cut edit-copy edit-paste edit-find "
    "go-home zoom-in zoom-out view-refresh view-list user-trash starred mail-send"
)
STYLE = """
window {{ font-family: "{family}"; font-size: {size}px; }}
window.desktop {{ background: {wallpaper}; background-size: cover; }}
paned > separator {{ background: alpha(@theme_fg_color, {contrast}); }}
.name {{ font-weight: bold; padding: {pad}px 5px; }}
.line {{ padding: 2px 6px; }}
.bar {{ background: shade(@theme_bg_color, 0.9); }}
.tinted {{ background: alpha(@theme_selected_bg_color, 0.25); }}
headerbar, headerbar button, .tools button {{ min-height: 0; padding-top: 1px; padding-bottom: 1px; }}
treeview header button {{ padding: 2px 3px; }}
scrollbar.vertical slider {{ min-width: {slider}px; }}
scrollbar.horizontal slider {{ min-height: {slider}px; }}
scrollbar {{ -GtkScrollbar-has-backward-stepper: {steppers}; -GtkScrollbar-has-forward-stepper: {steppers}; }}
"""


class Window:
    def __init__(self, width: int, height: int) -> None:
        self._settings = Gtk.Settings.get_default()
        for name, value in SETTINGS.items():
            self._settings.set_property(name, value)
        self._style = Gtk.CssProvider()
        priority = Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION
        Gtk.StyleContext.add_provider_for_screen(Gdk.Screen.get_default(), self._style, priority)
        self._window = Gtk.Window(type=Gtk.WindowType.POPUP, default_width=width, default_height=height)
        styled(self._window, "desktop")

    def show(self, layout: dict[str, Any]) -> None:
        if child := self._window.get_child():
            child.destroy()
        self._layout, self._kit = layout, Kit(self._window, layout, layout["look"]["seed"])
        self._set_theme()
        self._desktop = Gtk.Layout()
        self._window.add(self._desktop)
        for card in layout["behind"]:
            self._place(Gtk.Frame(child=column(self._header(self._word()), self._card(card))), card["box"])
        self._draw_window(layout["window"])
        self._cards = [
            self._place(Gtk.Frame(child=self._card(each)), each["box"]) for each in layout["cards"]
        ]
        self._roots = [self._place(Gtk.Fixed(), panel["box"]) for panel in layout["panels"]]
        self._window.show_all()
        self.settle()
        self._mount()

    def note(self, text: str) -> None:
        card = self._kit.random.choice(self._cards)
        card.get_child().destroy()
        card.add(label(text, "line", wrap=True))
        card.show_all()
        self.settle()

    def settle(self, _: None = None) -> None:
        self._kit.settle()
        if self._undone:
            self._mount()

    def state(self, _: None) -> dict[str, Any]:
        x, y, w, h = box(self._undo)
        return {"widgets": [report() for report in self._reports], "undo": [x + w / 2, y + h / 2]}

    def elements(self, _: None) -> list[dict[str, Any]]:
        x, y, w, h = box(self._undo)
        return [{"role": "button", "name": "Undo", "box": [x, y, x + w, y + h]}]

    def answer(self, *_: object) -> bool:
        try:
            if line := sys.stdin.readline():
                method, argument = json.loads(line)
                print(json.dumps(getattr(self, method)(argument)), flush=True)
                return True
        except Exception:  # GLib would carry on, and leave the question unanswered
            traceback.print_exc()
        Gtk.main_quit()
        return False

    def _mount(self) -> None:
        layout, self._undone, self._reports = self._layout, False, []
        for at, root in enumerate(self._roots):
            root.foreach(Gtk.Widget.destroy)
            kit = Kit(self._window, layout, layout["look"]["seed"] + at)
            adapter = importlib.import_module(layout["adapters"][at])
            self._reports.append(adapter.mount(root, layout["panels"][at]["spec"], kit))
        self._kit.settle()

    def _set_theme(self) -> None:
        layout, look, kit = self._layout, self._layout["look"], self._kit
        contrast = "HighContrastInverse" if look["dark"] else "HighContrast"
        self._settings.set_property("gtk-theme-name", kit.random.choice(("Adwaita",) * 4 + (contrast,)))
        self._settings.set_property("gtk-application-prefer-dark-theme", look["dark"])
        colours = ", ".join(f"#{kit.random.getrandbits(24):06x}" for _ in range(2))
        style = STYLE.format(
            family=layout["family"],
            size=kit.px(look["fontSize"]),
            wallpaper=f'url("{layout["photo"]}")' if layout["photo"] else f"linear-gradient({colours})",
            pad=kit.px(kit.random.randint(2, 4)),
            contrast=kit.random.choice((0.25, 0.35, 0.5)),
            slider=kit.px(kit.random.choice((6, 8, 8, 10))),
            steppers=kit.random.choice(("false", "false", "true")),
        )
        self._style.load_from_data(style.encode())

    def _place(self, widget: Any, where: list[int]) -> Any:
        return self._kit.place(self._desktop, styled(widget, "background"), where)

    def _word(self) -> str:
        return str(self._kit.random.choice(self._layout["look"]["words"]).title())

    def _header(self, title: str) -> Any:
        header = Gtk.HeaderBar(title=title, has_subtitle=False)
        header.pack_end(Gtk.Image(icon_name="window-close-symbolic"))
        return header

    def _draw_window(self, parts: dict[str, list[int]]) -> None:
        rng = self._kit.random
        self._place(Gtk.Frame(), parts["frame"])
        if "title" in parts:
            self._place(self._header(self._layout["title"]), parts["title"])
        for name in ("menu", "status"):
            if name in parts:
                self._place(label("    ".join(self._word() for _ in range(4)), "line"), parts[name])
        for name, kind in (("left", "list"), ("right", "settings")):
            if name in parts:
                self._place(Gtk.Frame(child=self._card({"kind": kind})), parts[name])
        tools = self._place(styled(Gtk.Box(spacing=2), "tools"), parts["toolbar"])
        icons = rng.sample(TOOLS.split(), rng.randint(2, min(10, parts["toolbar"][2] // 60)))
        icons.insert(rng.randint(0, len(icons)), "edit-undo")
        relief = rng.choice((Gtk.ReliefStyle.NONE, Gtk.ReliefStyle.NORMAL))
        for icon in icons:
            image = Gtk.Image(icon_name=f"{icon}-symbolic", pixel_size=self._kit.px(16), margin=3)
            tools.add(
                button := Gtk.Button(image=image, relief=relief, valign=Gtk.Align.CENTER, can_focus=False)
            )
            if icon == "edit-undo":
                self._undo = button
        self._undone = False
        self._undo.connect("clicked", lambda _: setattr(self, "_undone", True))

    def _card(self, card: dict[str, Any]) -> Any:
        rng = self._kit.random
        if card["kind"] == "photo":
            style, picture = Gtk.CssProvider(), Gtk.Box(expand=True)
            style.load_from_data(f'* {{ background: url("{card["photo"]}") center / cover; }}'.encode())
            picture.get_style_context().add_provider(style, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION)
            return picture
        if card["kind"] == "text":
            return label(" ".join(self._word() for _ in range(30)).capitalize() + ".", "line", wrap=True)
        row = {
            "list": lambda: label(self._word(), "line"),
            "settings": lambda: Gtk.CheckButton(label=self._word(), active=rng.random() < 0.5, margin=4),
            "bars": lambda: Gtk.LevelBar(value=rng.random(), margin=8),
        }[card["kind"]]
        return column(*(row() for _ in range(rng.randint(3, 9))))


if __name__ == "__main__":
    window = Window(*map(int, sys.argv[1:]))
    GLib.io_add_watch(sys.stdin.fileno(), GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, window.answer)
    Gtk.main()
