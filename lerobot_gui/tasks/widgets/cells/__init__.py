"""`cells`: selecting cells of a spreadsheet or a data grid, and dragging its fill handle.

Rows and columns count from 0, and leave out the grid's own header and its row numbers. An area is
`[top, left, bottom, right]`, both ends included. The whole grid fits the panel, so nothing scrolls.

The spec, in CSS pixels:

- `cells`: the rows, each a list of texts. They are shown as they are, and "" is an empty cell.
- `columns`: each one's `title` in the grid's header, `width` and `align` ("left", "center" or "right").
- `headingRow`: the row of cells that holds the table's headings, in bold, when the titles are the letters
  A, B, C. It is null when the titles are the headings.
- `gutter`: the width of the row numbers, which count from 1. It is 0 when there are none.
- `rowHeight`, also of the header, and `fontSize`.
- `selection`: the area that is selected at first, or null.
- `fill`: whether the selection has a fill handle. A fill copies, and never continues a series.

The state, with boxes as `[x, y, w, h]` in the screenshot:

- `model`: `cells` and `selection`, as in the spec. A row or column selected by its header is an area too.
- `rows`, `columns`: a box in each, of which only a row's `y` and `h` and a column's `x` and `w` count.
- `handle`: the box in which a press takes hold of the fill handle, or null.
- `cut`: the texts of the spec that are too long for their column.
- `editing`, optional: whether a cell's editor is open.
- `anchor`, optional: the `[row, column]` of a cell on which a click leaves the selection as it is.
"""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.cells.refusals import falsify
from lerobot_gui.tasks.widgets.cells.requests import Requests
from lerobot_gui.tasks.widgets.cells.table import Table
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
TRIES = 40


class Cells(Widget):
    category = "cells"
    implementations = (
        Implementation("own", "train", HERE / "own.js"),
        Implementation("jspreadsheet", "train", HERE / "jspreadsheet.js", dark=False),
        Implementation(
            "calc", "train", HERE.parent / "calc/sheet.py", "calc", dark=False, min_screen=(1280, 720)
        ),
        Implementation("handsontable", "validation", HERE / "handsontable.js", dark=False),
        Implementation("glide", "test", HERE / "glide.jsx"),
    )
    sizes = ((340, 240), (1000, 640))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        self.table = Table(rng, panel)
        self.spec, self.labels = self.table.spec, list(self.table.labels.values())

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        requests = Requests(rng, self.table, state)
        return next(filter(None, (requests.draw() for _ in range(TRIES))), None)

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        requests = Requests(rng, self.table, state)
        goals = filter(None, (requests.draw() for _ in range(TRIES)))
        return next(filter(None, (falsify(each.phrase, reason, requests.refer) for each in goals)), None)


class CategoryTask(WidgetTask):
    category, widget = Cells.category, Cells
