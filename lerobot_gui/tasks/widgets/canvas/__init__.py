"""`canvas`: moving, connecting and selecting shapes, and drawing lines and boxes among them.

The spec is in CSS pixels, and its boxes are `[x, y, w, h]` from the corner of the paper:

    tools     Those in the toolbar, which is `bar` px high and above the paper; `bar` is 0 without one.
    tool      The active one. `pointer` moves shapes, joins ports and draws a rubber band from the bare paper.
              `lasso` selects with a free loop. `line`, `arrow` and `box` draw from the press to the release.
    selects   Whether the selection belongs to the model.
    paper     `plain`, `dots`, `grid` or a photograph's URL.
    fontSize  Of the labels.
    frames    `{label, box}`: titled areas printed on the paper, which take no mouse events.
    shapes    `{form, box, corners, fill, ink, label, photo}`. `corners` is a polygon in shares of the box, or
              null for a rectangle or (`circle`, `oval`) an ellipse. `fill` is null for the library's default,
              and `ink` is the label's colour on that fill. `label` is centred, and may hold a line break. A
              `photo` is cropped to the box. A `node` has an input on its left and an output on its right.
    links     `[from, to]`: the indices of nodes that are already joined.

The state is in the screenshot's pixels:

    model     `tool`; `boxes`, one for each shape; `links`, sorted; `drawn`, a `{tool, start, end}` for each
              finished drawing (a drag of under 4 px draws none); `selected`, if `selects`, and else empty.
    selected  The sorted indices of the selected shapes.
    paper     Its box.
    frames    Their boxes.
    ports     `{input, output}`, two boxes for each node.
    trail     The points of the free lasso that is being drawn.
"""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.canvas import requests
from lerobot_gui.tasks.widgets.canvas.references import References
from lerobot_gui.tasks.widgets.canvas.scene import Abilities, Scene
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
ABILITIES = {
    Implementation("own", "train", HERE / "own.js"): Abilities(
        ("move", "move", "connect", "band", "lasso", "lasso", "line", "line", "arrow", "box", "box"),
        nodes=0.2,
    ),
    Implementation("fabric", "train", HERE / "fabric.js"): Abilities(("move", "move", "band"), nodes=0),
    Implementation("drawflow", "train", HERE / "drawflow.js"): Abilities(("move", "connect"), nodes=1),
    Implementation("moveable", "validation", HERE / "moveable.js"): Abilities(("move", "band"), nodes=0),
    Implementation("joint", "validation", HERE / "joint.js"): Abilities(
        ("move", "move", "connect", "connect", "line", "arrow"), nodes=0.3
    ),
    Implementation("xyflow", "test", HERE / "xyflow.jsx"): Abilities(("move", "connect", "band"), nodes=1),
    Implementation("svgjs", "test", HERE / "svgjs.js"): Abilities(
        ("move", "move", "move", "line", "arrow", "box", "box"), nodes=0
    ),
}
TRIES = 12


class Canvas(Widget):
    category = "canvas"
    implementations = tuple(ABILITIES)
    sizes = ((380, 300), (1000, 720))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        self.scene = Scene(rng, panel, ABILITIES[panel.implementation])
        self.spec = self.scene.spec
        self.labels = [each.label for each in self.scene.shapes if each.label]

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        request = self._draw_request(rng, state)
        return request.worded(rng, References(self.scene, state)) if request else None

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        request = self._draw_request(rng, state)
        return request.refused(rng, References(self.scene, state), reason) if request else None

    def _draw_request(self, rng: SceneRandom, state: State) -> requests.Request | None:
        if len(self.scene.shapes) < 3:
            return None
        draw = requests.choose(rng, self.scene)
        return next(filter(None, (draw(rng, self.scene, state) for _ in range(TRIES))), None)


class CategoryTask(WidgetTask):
    category, widget = Canvas.category, Canvas
