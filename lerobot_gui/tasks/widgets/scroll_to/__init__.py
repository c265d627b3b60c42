"""`scroll_to`: dragging a scrollbar until an entry is in view, or to an end or a share of the way.

The spec is `{areas: [...]}`, in CSS pixels. Each area has:

    title     shown above it, and does not scroll
    box       [x, y, w, h] in the panel, with the title
    kind      "list", "table", "document" or "gallery"
    axis      "y" or "x": the way in which the entries run. A table's are its rows or its columns.
    entries   their names, in order. A document's are its headings, and a gallery's its captions.
    pitch     the length of each along the axis. A section of a document has text below its heading.
    lanes     how many stand abreast, which is 1 except in a gallery
    breadth   the content's size across the axis, if that scrolls too, and otherwise null
    start     the share of the way to which it is scrolled at first
    words     filler for cells and text

The state has, for each area and in the screenshot's pixels:

    model     [along, across]: how far it is scrolled, rounded
    areas     view     the box through which the content shows, without scrollbars that take up room
              thumb    the box of the thumb that scrolls along the axis
              travel   how far the thumb can move in all
              range    how far the content can move in all
              entries  for each, [from, to] of what must be seen of it, measured from the content's start
"""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.scroll_to.content import draw_areas
from lerobot_gui.tasks.widgets.scroll_to.requests import Requests
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
TWINNED = 0.15  # of ordinary scenes with several areas, in which two are alike


class ScrollTo(Widget):
    category = "scroll_to"
    implementations = (
        Implementation("browser", "train", HERE / "browser.js"),
        Implementation("own", "train", HERE / "own.js"),
        Implementation("simplebar", "train", HERE / "simplebar.js"),
        Implementation("perfect-scrollbar", "train", HERE / "perfect_scrollbar.js"),
        Implementation("gtk", "train", HERE.parent / "gtk/scrolled.py", "gtk", min_screen=(640, 400)),
        Implementation("overlayscrollbars", "validation", HERE / "overlayscrollbars.js"),
        Implementation("radix", "test", HERE / "radix.jsx"),
    )
    sizes = ((380, 300), (1100, 760))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        ambiguous = refusal is Reason.AMBIGUOUS
        count = rng.pick((2, 2, 3) if ambiguous else (1, 1, 2, 2, 2, 3))
        self._areas = draw_areas(rng, panel, count, rng.chance(TWINNED) or ambiguous)
        self.spec = {"areas": [area.spec for area in self._areas]}
        self.labels = [area.spec["title"] for area in self._areas]
        self._ratio = panel.ratio

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        return Requests(rng, self._areas, state, self._ratio).draw(rng.between(0, len(self._areas) - 1))

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        """An absent entry could only be known by scrolling, so it is the area that is absent or left open."""
        requests = Requests(rng, self._areas, state, self._ratio)
        if reason is Reason.NOT_FOUND:
            shown = " ".join(text for area in self._areas for text in area.spec["entries"]).casefold()
            while (title := labels.absent(rng, self.labels)).casefold() in shown:
                pass
            at = rng.between(0, len(self._areas) - 1)
            goal = requests.draw(at, requests.titled(at, title))
        else:
            twins = [at for at, title in enumerate(self.labels) if self.labels.count(title) > 1]
            goal = requests.draw(twins[0], requests.either(twins[0])) if twins else None
        return goal.phrase if goal else None


class CategoryTask(WidgetTask):
    category, widget = ScrollTo.category, ScrollTo
