"""`set_value`: bringing a slider, a range, a dial or a progress bar to a value.

Every control counts whole stops from 0 to `len(texts) - 1`, and `texts` says what each stop reads, so that no
adapter deals with units or non-linear scales. Stop 0 is at the left, the bottom or the anticlockwise end.

The spec, with boxes as [x, y, w, h] in the panel's CSS pixels:

    fontSize    of labels and readouts
    readout     how values show: "beside" (the form's text, in `readoutBox`), "attached" (the control's own:
                above each handle, or in a dial's middle), "dragging" (a tooltip on the held handle) or "none"
    labelAlign, readoutAlign    "left", "center" or "right"
    controls    in reading order, each with
        kind        "slider", "range" (two handles), "progress" (of a media player) or "dial"
        vertical    whether it stands upright
        sweep       the degrees that a dial turns through, half to each side of 12 o'clock
        texts       what each stop reads. Beside a range stands "low – high", beside a bar "now / end".
        stops       where each handle starts, the lowest first
        ruler       evenly spaced stops, with both ends, that are labelled below or right of the track; or []
        label       its name, which wraps or is cut to fit `labelBox`
        cell        the box around all of its parts
        box         a dial's square, or a strip along whose middle the track runs
        labelBox, readoutBox, playBox    The last two may be null. `playBox` holds a play symbol.

The state, in the screenshot's pixels:

    model       the `stops` of each control, also in the middle of a drag
    controls    for each
        box         as in the spec
        cut         whether a part of its label is hidden
        grip        the size of a handle
        line        [x0, y0, x1, y1], a handle's centre at the first stop and at the last; or, for a dial,
        arc         [x, y, radius], the circle on which the handle's centre moves
"""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.qt import ADAPTERS as QT
from lerobot_gui.tasks.widgets.set_value.form import draw_form
from lerobot_gui.tasks.widgets.set_value.goals import SetStops
from lerobot_gui.tasks.widgets.set_value.layout import ATTACHED, BESIDE, DRAGGING, NONE, Features
from lerobot_gui.tasks.widgets.set_value.references import References
from lerobot_gui.tasks.widgets.set_value.requests import draw_request
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
TRIES = 10
ANY_READOUT = (BESIDE, BESIDE, BESIDE, ATTACHED, DRAGGING, DRAGGING, NONE, NONE)
DIALS = Features(("dials",), (ATTACHED, ATTACHED, ATTACHED, BESIDE))
FEATURES = {
    Implementation("own", "train", HERE / "own.js"): Features(
        ("rows", "rows", "columns", "columns", "players", "players", "dials", "dials", "dials"),
        ANY_READOUT,
        ranges=True,
        rulers=True,
    ),
    Implementation("native", "train", HERE / "native.js"): Features(
        ("rows", "rows", "rows", "columns", "columns", "players"), (*[BESIDE] * 7, NONE)
    ),
    Implementation("ion-rangeslider", "train", HERE / "ion.js", dark=False): Features(
        ("rows",), (ATTACHED, ATTACHED, ATTACHED, BESIDE, NONE), ranges=True, rulers=True
    ),
    Implementation("qt", "train", QT / "set_value.py", toolkit="qt"): Features(
        ("rows", "rows", "rows", "columns", "columns", "players", "dials", "dials", "dials"),
        (*[BESIDE] * 5, NONE),
        rulers=True,
        sweeps=(300,),
    ),
    Implementation("shoelace", "validation", HERE / "shoelace.js"): Features(
        ("rows", "rows", "players"), (BESIDE, DRAGGING)
    ),
    Implementation("webawesome", "validation", HERE / "webawesome.js"): Features(
        ("rows", "rows", "rows", "columns", "columns", "players"),
        (BESIDE, BESIDE, BESIDE, NONE),
        ranges=True,
        rulers=True,
    ),
    Implementation("round-slider", "validation", HERE / "round_slider.js"): DIALS,
    Implementation("rc-slider", "test", HERE / "rc_slider.jsx", dark=False): Features(
        ("rows", "rows", "rows", "columns", "columns", "players"), ANY_READOUT, ranges=True, rulers=True
    ),
    Implementation("jquery-knob", "test", HERE / "knob.js"): DIALS,
}


class SetValue(Widget):
    category = "set_value"
    implementations = tuple(FEATURES)
    sizes = ((280, 220), (860, 600))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        namesakes = rng.chance(0.25) or refusal is Reason.AMBIGUOUS
        self.form = draw_form(rng, panel, FEATURES[panel.implementation], namesakes)
        self.labels = [each.label for each in self.form.controls]
        self.spec = self.form.spec()

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        references = References(self.form, state)
        for _ in range(TRIES):
            index = rng.between(0, len(self.labels) - 1)
            request, control = draw_request(rng, self.form, index), references.in_words(rng, index)
            if request is None or control is None:
                continue
            named, pointed = {}, {}
            if request.source is not None:
                if (other := references.in_words(rng, request.source, plain=True)) is None:
                    continue
                named, pointed = {"other": other}, {"other": references.by_point(rng, request.source)}
            return SetStops(
                state,
                index,
                self.form.controls[index],
                request,
                request.words(references.handle(index, request, control), named),
                request.words(references.handle_by_point(rng, index, request), pointed),
            )
        return None

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        references, controls = References(self.form, state), self.form.controls
        for _ in range(TRIES):
            index = rng.between(0, len(controls) - 1)
            request = draw_request(rng, self.form, index)
            if request is None or request.source is not None:
                continue
            if reason is Reason.NOT_FOUND:
                control = references.absent(rng, index)
            else:
                twins = [controls[at] for at in references.namesakes(index)]
                fitting = len(twins) > 1 and all(request.suits(each, controls[index]) for each in twins)
                control = references.by_label(index) if fitting else None
            if control:
                return request.words(references.handle(index, request, control), {})
        return None


class CategoryTask(WidgetTask):
    category, widget = SetValue.category, SetValue
