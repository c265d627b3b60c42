"""Where the characters lie on the screen."""

from typing import NamedTuple

from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.widgets.select_text.document import Span


class Row(NamedTuple):
    start: int
    top: float
    height: float
    edges: list[float]

    @property
    def end(self) -> int:
        return self.start + len(self.edges) - 1

    @property
    def middle(self) -> float:
        return self.top + self.height / 2

    def box(self, span: Span) -> Rect:
        left, right = (self.edges[min(max(each, self.start), self.end) - self.start] for each in span)
        return Rect(left, self.top, right - left, self.height)


class Layout:
    def __init__(self, state: State) -> None:
        self.rows, self.view = [Row(**each) for each in state["rows"]], Rect(*state["view"])

    @property
    def fits(self) -> bool:
        """Whether all the text shows. The space that ends a wrapped row may hang outside."""
        view = self.view.grown(1)
        return all(view.covers(row.box(Span(row.start, row.end - 1))) for row in self.rows)

    def point(self, offset: int) -> Point:
        """Where a line wraps, it is at the start of the lower row."""
        row = next(each for each in reversed(self.rows) if each.start <= offset)
        return row.edges[min(offset, row.end) - row.start], row.middle

    def offset(self, point: Point) -> int | None:
        """What a press there would give, if it is on a row."""
        row = min(self.rows, key=lambda each: abs(each.middle - point[1]))
        if abs(row.middle - point[1]) > row.height / 2 or not self.view.holds(point):
            return None
        return row.start + min(range(len(row.edges)), key=lambda at: abs(row.edges[at] - point[0]))

    def boxes(self, span: Span) -> list[Rect]:
        """One for each row that it has characters in."""
        return [row.box(span) for row in self.rows if row.start < span.end and span.start < row.end]

    def wraps_at(self, offset: int) -> bool:
        return any(row.start == offset for row in self.rows) and any(row.end == offset for row in self.rows)
