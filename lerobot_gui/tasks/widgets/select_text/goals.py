"""The verifier and the expert. A caret is a selection of no length."""

import math

import numpy as np

from lerobot_gui.core.action import STILL, Action
from lerobot_gui.tasks.motion import Point, click
from lerobot_gui.tasks.widgets.goal import Goal, Press, State, glide
from lerobot_gui.tasks.widgets.select_text.document import Span
from lerobot_gui.tasks.widgets.select_text.layout import Layout
from lerobot_gui.tasks.wording import Phrase

BOW = 3  # px, which keeps a drag along a row within it
SHORTEST = 2 * STILL  # px of a drag


def selection(state: State) -> Span | None:
    ends = state["model"]["selection"]
    return Span(*sorted(ends)) if ends else None


def grabs_selection(state: State, offset: int | None) -> bool:
    """Whether a press there may drag the selected text instead of selecting anew."""
    span = selection(state)
    return span is not None and span.start < span.end and (offset is None or span.start <= offset <= span.end)


class Select(Goal):
    def __init__(self, span: Span, phrase: Phrase, pointed: Phrase, whole_lines: bool = False) -> None:
        """With `whole_lines`, the line break after them may be selected too."""
        self.span, self.phrase, self.pointed, self.whole_lines = span, phrase, pointed, whole_lines
        self.is_caret = span.start == span.end

    def is_fair(self, state: State, text: str) -> bool:
        """Whether it can be asked for. Any press below the text puts the caret at its end, so that cannot."""
        layout = Layout(state)
        if self.reached(state) or layout.wraps_at(self.span.end):  # editors differ on a press at such an end
            return False
        if self.is_caret:
            return self.span.end < len(text)
        return self.span != (0, len(text)) and math.dist(*map(layout.point, self.span)) >= SHORTEST

    def reached(self, state: State) -> bool:
        start, end = self.span
        return not self.spoiled(state) and selection(state) in ((start, end), (start, end + self.whole_lines))

    def spoiled(self, state: State) -> bool:
        return bool(state["model"]["edited"])

    def solve(
        self, state: State, pointer: Action, press: Press | None, rng: np.random.Generator
    ) -> list[Action]:
        if press:
            return self._finish(state, pointer, press, rng)
        layout, (anchor, head) = Layout(state), self.span
        if grabs_selection(state, anchor) and not grabs_selection(state, head):
            anchor, head = head, anchor
        start = layout.point(anchor)
        if self.is_caret:
            steps = click(start)
        else:
            steps = [Action(start[0], start[1], True), *glide(start, layout.point(head), rng, BOW)]
            if grabs_selection(state, anchor):
                steps = click(_aside(layout, start)) + steps
        # A step with the button up keeps this press from doubling a click just made there.
        return [steps[0].released()] * (math.dist(pointer[:2], steps[0][:2]) <= 2 * STILL) + steps

    def _finish(self, state: State, pointer: Action, press: Press, rng: np.random.Generator) -> list[Action]:
        layout = Layout(press.state)
        anchor = layout.offset(press.point)
        if grabs_selection(press.state, anchor) and selection(state) == selection(press.state):
            # Text that is dropped on itself stays as it is.
            return [*glide(pointer, press.point, rng), Action(press.point[0], press.point[1], False)]
        if anchor not in self.span:
            return [pointer.released()]
        head = self.span.end if anchor == self.span.start else self.span.start
        return glide(pointer, layout.point(head), rng, BOW) or [pointer.released()]


def _aside(layout: Layout, point: Point) -> Point:
    """A place in the text nearby, where a click drops the selection."""
    places = [(x, row.middle) for row in layout.rows for x in row.edges[:-1]]
    return min(places, key=lambda each: abs(math.dist(each, point) - 5 * STILL) + abs(each[1] - point[1]))
