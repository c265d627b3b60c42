"""`resize_pane`: dragging a divider, a column's edge, or a window's edge or corner.

The spec, in CSS pixels. Panes, columns and windows are all called panes, in the order of `panes`.

    layout   "split", "table" or "windows"
    least    the least width and height of a pane, which the widget enforces
    panes    [{title, lines}]: `lines` are filler, the pane's text or the column's cells
    split    `axis`, "x" if the groups stand side by side and "y" if stacked, and `groups`,
             [{share, members: [{pane, share}]}]. Members divide their group along the other axis.
    table    each pane also has `width`. A column that grows pushes the later ones along.
    windows  each pane also has `box`, [x, y, w, h] in the panel

The state, in the screenshot's pixels:

    model    each pane's [x, y, w, h], rounded: a column's header, a window with its frame. Zeros once closed.
    grips    for each pane, {side: box} of where a press takes hold of that side. The sides are n, e, s, w
             and the corners ne, se, sw, nw. Panes along one divider all report its whole box.
    cut      for each pane, whether its title is cut short
    whole    the panel's box
"""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.resize_pane.content import draw_spec
from lerobot_gui.tasks.widgets.resize_pane.layout import Layout
from lerobot_gui.tasks.widgets.resize_pane.requests import Requests
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
LAYOUTS = {
    Implementation("own", "train", HERE / "own.js"): ("split", "split", "windows"),
    Implementation("own-table", "train", HERE / "own_table.js"): ("table",),
    Implementation("split-grid", "train", HERE / "split_grid.js"): ("split",),
    Implementation("winbox", "train", HERE / "winbox.js"): ("windows",),
    Implementation("gtk", "train", HERE.parent / "gtk/paned.py", "gtk", min_screen=(640, 400)): ("split",),
    Implementation("allotment", "validation", HERE / "allotment.jsx"): ("split",),
    Implementation("re-resizable", "validation", HERE / "re_resizable.jsx"): ("table", "windows"),
    Implementation("dockview", "test", HERE / "dockview.js"): ("split",),
    Implementation("react-resizable", "test", HERE / "react_resizable.jsx"): ("table", "windows"),
}
DUPLICATED = 0.2  # of ordinary scenes, in which two panes have one title


class ResizePane(Widget):
    category = "resize_pane"
    implementations = tuple(LAYOUTS)
    sizes = ((420, 300), (1200, 760))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        layout = rng.pick(LAYOUTS.get(panel.implementation, ("split", "table", "windows")))
        self.spec = draw_spec(rng, panel, layout, rng.chance(DUPLICATED) or refusal is Reason.AMBIGUOUS)
        self.labels = [pane["title"] for pane in self.spec["panes"]]
        self._ratio = panel.ratio

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        return Requests(rng, Layout(self.spec, state, self._ratio)).draw(range(len(self.labels)))

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        if any(state["cut"]):
            return None
        layout, panes = Layout(self.spec, state, self._ratio), range(len(self.labels))
        if reason is Reason.NOT_FOUND:
            shown = [text for pane in self.spec["panes"] for text in (pane["title"], *pane["lines"])]
            while (absent := labels.absent(rng, self.labels)).casefold() in " ".join(shown).casefold():
                pass
            goal = Requests(rng, layout, absent).draw(panes)
        else:
            twins = [pane for pane in panes if self.labels.count(self.labels[pane]) > 1]
            if not twins:
                return None
            goal = Requests(rng, layout, self.labels[twins[0]]).draw(twins, ambiguous=True)
        return goal.phrase if goal else None


class CategoryTask(WidgetTask):
    category, widget = ResizePane.category, ResizePane
