"""A file manager, whose files are dragged into folders. Folders neither move nor open.

The spec, with sizes in CSS pixels:

    view     "icons" (labels under large icons), "list" (labels beside small icons, down each column in turn)
             or "details" (one column of rows, with each item's `details`)
    title    the open folder's name, in a bar of height `row` along the top
    sidebar  the width of a list of more folders on the left, or 0. Its rows have the height `row`.
    items    [{text, extension, aside, details}] in order. A folder's `extension` is None. Those that are
             `aside` stand in the sidebar. A text that does not fit is cut by one "…".
    grid     [columns, rows] of cells, each of the size `cell`
    icon     the side of an icon in a cell
    lines    that a label may take
    reflow   whether the later items close the gap that a file leaves. Then all folders come before all files.

The state, with boxes as [x, y, w, h] in the screenshot:

    model    [file, folder] for each move so far, in order, by their places in `items`
    items    {box, shown}: the icon with its label, where a file is grasped and a folder takes a drop, and the
             label as it reads. None for a file that has been moved. A file's is read only while none is held.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.sequence.content import draw_spec
from lerobot_gui.tasks.widgets.sequence.requests import Requests
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
NAMESAKES = 0.6  # of ordinary scenes, which have files that differ only in their extensions


class Files(Widget):
    category = "files"
    implementations = (
        Implementation("own_files", "train", HERE / "own.js"),
        Implementation("html5_files", "train", HERE / "html5.js"),
        Implementation("interactjs", "validation", HERE / "interact.js"),
        Implementation("pragmatic", "test", HERE / "pragmatic.js"),
    )
    sizes = ((340, 280), (1000, 700))
    intents: ClassVar[Sequence[str]] = ("move",)

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        self.spec = draw_spec(rng, panel, rng.chance(NAMESAKES) or refusal is Reason.AMBIGUOUS)
        self.labels = [item["text"] for item in self.spec["items"]]

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        return Requests(rng, self.spec, state).goal(rng.pick(self.intents))

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        return Requests(rng, self.spec, state).refusal(rng.pick(self.intents), reason)


class SeveralFiles(Files):
    intents = (*("two_into_one", "two_apart") * 2, "three_into_one", "three_apart", "two_and_one")
