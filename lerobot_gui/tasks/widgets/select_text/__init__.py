"""`select_text`: selecting text or placing the caret, exact to the character.

An offset counts the characters of `text` before it. All are in Unicode's basic plane, so UTF-16 counts alike.

The `spec`, with lengths in CSS pixels:
    text        Lines joined by "\\n". Each is a block that wraps at the widget's edge, and nothing scrolls.
    language    "python" or "javascript" for a highlighter, if there is one; else null.
    editable    False for text that can be selected but has no caret.
    selection   [anchor, head] to start with, in a focused widget; or null.
    marks       [[start, end, "bold" | "italic" | "underline"], ...], in order, apart, each within a line.
    monospace   Whether the font is.
    fontSize, padding, and spacing, which is added below each line of `text`.
    leading     The height of a row, in font sizes.
    numbers     Whether a gutter numbers the lines.
    toolbar     Whether the editor shows its own.

The state, with geometry in the screenshot's pixels:
    model       {"selection": [anchor, head] or null, "edited": whether text or formatting has changed}.
                A caret is [offset, offset]; text that is not editable reports null for it.
    view        [x, y, w, h] of the area in which text shows.
    rows        Each row on the screen that has characters, in order: {"start": the offset of its first,
                "top", "height", "edges": the x before each of its characters, and after the last}.
                A space at which a line wraps ends the upper row. "\\n" is in no row.
"""

from pathlib import Path
from typing import NamedTuple

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.qt import ADAPTERS as QT
from lerobot_gui.tasks.widgets.select_text.document import Room, draw_document
from lerobot_gui.tasks.widgets.select_text.goals import Select
from lerobot_gui.tasks.widgets.select_text.layout import Layout
from lerobot_gui.tasks.widgets.select_text.references import References
from lerobot_gui.tasks.widgets.select_text.requests import CARETS, SELECTIONS
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent
GUTTER, TOOLBAR, BORDER = 52, 44, 4  # the most that any library takes
KINDS_TRIED, TRIES = 8, 25


class Features(NamedTuple):
    """The share of an implementation's scenes that have each."""

    code: float = 0.12
    monospace: float = 0.05
    read_only: float = 0
    marks: float = 0
    spacing: float = 0
    numbers: float = 0
    toolbar: float = 0


FEATURES = {
    "own": Features(read_only=0.35, marks=0.5, spacing=0.85),
    "textarea": Features(code=0.2, monospace=0.3),
    "codemirror": Features(code=0.55, monospace=0.7, numbers=0.8),
    "qt": Features(monospace=0.15, read_only=0.25, marks=0.5, spacing=0.6),
    "quill": Features(marks=0.5, toolbar=0.8),
    "ace": Features(code=0.55, monospace=1, numbers=0.85),
    "prosemirror": Features(marks=0.5, spacing=1, toolbar=0.7),
}


class SelectText(Widget):
    category = "select_text"
    reads_prose = True
    implementations = (
        Implementation("own", "train", HERE / "own.js"),
        Implementation("textarea", "train", HERE / "textarea.js"),
        Implementation("codemirror", "train", HERE / "codemirror.js"),
        Implementation("qt", "train", QT / "select_text.py", toolkit="qt"),
        Implementation("quill", "validation", HERE / "quill.js", dark=False),
        Implementation("ace", "test", HERE / "ace.js"),
        Implementation("prosemirror", "test", HERE / "prosemirror.js", dark=False),
    )
    sizes = ((320, 220), (860, 560))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        features, roomy = FEATURES[panel.implementation.name], panel.width >= 280 and panel.height >= 220
        kind = "code" if rng.chance(features.code) else "notes" if rng.chance(0.17) else "prose"
        monospace = kind == "code" or rng.chance(features.monospace)
        size = panel.font_size + rng.pick((0, 0, 0, 1, 2, 4)) if roomy else min(panel.font_size, 13)
        leading, padding = (
            round(rng.uniform(1.25, 1.7 if roomy else 1.35), 2),
            rng.between(5, 22 if roomy else 6),
        )
        spacing = round(size * rng.uniform(0.7, 1.2)) * (kind == "prose" and rng.chance(features.spacing))
        numbers = roomy and rng.chance(features.numbers * (0.4 if kind == "prose" else 1))
        toolbar = roomy and rng.chance(features.toolbar)
        margin = 2 * padding + BORDER
        room = Room(
            columns=int((panel.width - margin - GUTTER * numbers) / (size * (0.61 if monospace else 0.54))),
            rows=(panel.height - margin - TOOLBAR * toolbar) / (size * leading),
            spacing=spacing / (size * leading),
        )
        self.document = document = draw_document(rng, kind, room)
        self.labels = [document[each] for each in document.words if len(document[each]) > 3] or ["text"]
        marked = rng.some(document.words, rng.between(1, 4) * (kind != "code" and rng.chance(features.marks)))
        self.spec = {
            "text": document.text,
            "language": document.language,
            "editable": not rng.chance(features.read_only),
            "selection": list(rng.pick(document.words + document.blocks)) if rng.chance(0.12) else None,
            "marks": [[*each, rng.pick(("bold", "italic", "underline"))] for each in sorted(marked)],
            "monospace": monospace,
            "fontSize": size,
            "padding": padding,
            "spacing": spacing,
            "leading": leading,
            "numbers": numbers,
            "toolbar": toolbar,
        }

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        return self._draw(rng, state, None)

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        goal = self._draw(rng, state, reason)
        return goal.phrase if goal else None

    def _draw(self, rng: SceneRandom, state: State, fault: Reason | None) -> Select | None:
        layout = Layout(state)
        if not layout.fits:
            return None
        references = References(rng, self.document, layout, self.spec["numbers"], fault)
        for _ in range(KINDS_TRIED):
            draw = rng.pick(SELECTIONS + CARETS * self.spec["editable"])
            for _ in range(TRIES):
                if (goal := draw(rng, references)) and goal.is_fair(state, self.document.text):
                    return goal
        return None


class CategoryTask(WidgetTask):
    category, widget = SelectText.category, SelectText
