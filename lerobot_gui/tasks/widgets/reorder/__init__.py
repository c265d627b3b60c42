"""`reorder`: dragging a row, tab, column or card to another place, while the others shift.

The spec, with sizes in CSS pixels:

    kind    "list" (rows), "tabs", "table" (columns, dragged by their headers), "grid" (cards in reading
            order) or "board" (vertical lists side by side, which exchange cards)
    lists   [{title, size, items}]. Only a board has several. `title` is a line of text above the list, or "".
            `size` is the [w, h] of the room for its items.
    items   [{id, text, size, lines, details}]. Ids count from 0 through all lists. `size` includes the gap.
            `text` may take so many `lines`, and is then cut. `details` are a column's cells, else at most
            one lesser text.
    gap     between items
    row     the height of a title, and of a table's header and cells
    grip    "start" or "end" if rows or a board's cards can be dragged only by a grip on that side, else None
    page    the text under a strip of tabs

The state, with boxes as [x, y, w, h] in the screenshot:

    model   the ids in each list, in order. It changes only when an item is dropped or closed.
    drop    [list, index] that the held item would have if it were let go now. None if nothing is held, or
            if letting go would cancel the drag.
    shifts  whether the others make room during the drag. If not, a mark shows the place.
    lists   [{box, title}]: the boxes of the room for its items, and of its title (None without one)
    items   by id, {box, handle, shown}: where it is, where a press takes hold of it, and how many letters
            of its text can be read. None for a closed item. Read only while nothing is held.
"""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.reorder.content import draw_spec
from lerobot_gui.tasks.widgets.reorder.requests import Requests
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
DUPLICATED = 0.35  # of ordinary scenes


class Reorder(Widget):
    category = "reorder"
    implementations = (
        Implementation("own_shift", "train", HERE / "own_shift.js"),
        Implementation("own_line", "train", HERE / "own_line.js"),
        Implementation("own_html5", "train", HERE / "own_html5.js"),
        Implementation("dragula", "train", HERE / "dragula.js"),
        Implementation("muuri", "validation", HERE / "muuri.js"),
        Implementation("dnd_kit", "test", HERE / "dnd_kit.jsx"),
    )
    sizes = ((320, 280), (1100, 700))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        self.spec = draw_spec(rng, panel, rng.chance(DUPLICATED) or refusal is Reason.AMBIGUOUS)
        self.labels = [item["text"] for each in self.spec["lists"] for item in each["items"]]

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        return Requests(rng, self.spec, state).goal()

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        requests = Requests(rng, self.spec, state)
        return requests.ambiguous() if reason is Reason.AMBIGUOUS else requests.not_found()


class CategoryTask(WidgetTask):
    category, widget = Reorder.category, Reorder
