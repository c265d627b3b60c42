"""`controls`: a click or a double click on a checkbox, switch, radio option, tab, link, button, icon or item.

The spec is `{"iconSet", "groups"}`. A group is `{"kind", "place", "title", "rows"}`, whose title may be null.

- `place` is `top` or `bottom` for a strip across the panel, `ribbon` for one of the groups that stand side by
  side under the top strips, or the number of a column between them. Groups of one place keep their order.
- `kind` is `tabs`, `toolbar`, `buttons` or `links` (in a strip, one row), `ribbon` (up to three rows, over
  the title), `checkboxes`, `switches`, `radios`, `links` or `files` (in a column, one control a row), or
  `table`. `trailing` puts each label at the left and its control at the right, `tiles` lays files out as a
  grid, and `header` gives a table a row of headings.
- A row is `{"controls"}`. A table's also has `name` and `note` (or null), which stand after its checkbox, if
  it has one, and before its other controls.
- A control is `{"id", "kind", "label", "on"}`, whose label may be null. `kind` is `checkbox`, `switch`,
  `radio`, `tab`, `link`, `button`, `icon` (a button with a picture alone) or `item` (a file, which a click
  highlights). It may have `icon` (a name in `icons.csv`) with `glyph` (that icon's name in `iconSet`),
  `large` (it stands before the rows of its ribbon group), and `action` (what it does to its table row).

The spec may hold more than fits. An adapter leaves out whatever would not show whole, and a title with the
last of its controls. Labels wrap, and are never cut. The state is:

- `model.on`: the ids of the controls that are checked or selected, by the library's account. Never an item's.
- `model.log`: `[id, "click"]` and `[id, "dblclick"]` for every such event so far. A double click logs two
  clicks and then the `dblclick`.
- `controls`: for the id of each control shown, `area`, which takes in its label if a click on that counts,
  and `box`, where one aims: the mark of a checkbox, switch or radio option, and otherwise the area.
"""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import ICONS
from lerobot_gui.tasks.widgets.controls import requests
from lerobot_gui.tasks.widgets.controls.content import Content
from lerobot_gui.tasks.widgets.controls.page import Page
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.qt import ADAPTERS as QT
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
TRAIN_ICON_SETS = ("tabler", "lucide", "bootstrap")
ICON_SETS = {
    "shoelace": ("codicon",),
    "material": ("material",),
    "fluent": ("boxicons",),
    "qt": ("lucide", "bootstrap"),
}
LACKS = {"bulma": ("switches",), "98css": ("switches",), "qt": ("switches",)}
TRIES = 8  # targets, before the scene is drawn anew


class Controls(Widget):
    category = "controls"
    implementations = (
        Implementation("own", "train", HERE / "own.js"),
        Implementation("bootswatch", "train", HERE / "bootswatch.js"),
        Implementation("bulma", "train", HERE / "bulma.js"),
        Implementation("98css", "train", HERE / "98css.js", dark=False),
        Implementation("qt", "train", QT / "controls.py", toolkit="qt"),
        Implementation("shoelace", "validation", HERE / "shoelace.js"),
        Implementation("material", "test", HERE / "material.js"),
        Implementation("fluent", "test", HERE / "fluent.js"),
    )
    sizes = ((260, 220), (1200, 720))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        library = panel.implementation.name
        icon_set = rng.pick(ICON_SETS.get(library, TRAIN_ICON_SETS))
        content = Content(rng, panel, icon_set, LACKS.get(library, ()))
        for _ in range(rng.pick((0, 1, 1, 2))):
            content.repeat_a_name()
        self.spec = {"iconSet": icon_set, "groups": content.groups}
        self.icons = [name for name in ICONS if any(name in each.like for each in content.icons)]
        self.labels, self._absent_icon = [], content.absent_icon

    def _page(self, state: State) -> Page:
        """Also sets `labels`, but not to files and rows: a Copy icon might well serve for those."""
        page = Page(self.spec, state)
        self.labels = [
            each.label for each in page.controls if each.label and each.kind != "item" and not each.row
        ]
        return page

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        page = self._page(state)
        if len(page.controls) < 3:
            return None
        return next(filter(None, (requests.draw_goal(rng, page) for _ in range(TRIES))), None)

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        page = self._page(state)
        if len(page.controls) < 3:
            return None
        if reason is Reason.AMBIGUOUS:
            return requests.draw_ambiguous(rng, page)
        return requests.draw_absent(rng, page, self._absent_icon)


class CategoryTask(WidgetTask):
    category, widget = Controls.category, Controls
