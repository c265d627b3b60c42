"""The panes as they lie: their edges, which edges move together, and how far each can go."""

from collections.abc import Mapping
from typing import Any

from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import State

AXIS = {"w": 0, "e": 0, "n": 1, "s": 1}
OUTWARD = {"w": -1, "e": 1, "n": -1, "s": 1}
SIDES = ("we", "ns")
MARGIN = 8  # CSS px that a goal keeps from any limit
type Edge = tuple[int, str]


class Layout:
    def __init__(self, spec: Mapping[str, Any], state: State, ratio: float) -> None:
        self.spec, self.state, self.ratio = spec, state, ratio
        self.kind: str = spec["layout"]
        self.boxes = [Rect(*box) for box in state["model"]]
        self.whole = Rect(*state["whole"])

    def at(self, state: State) -> "Layout":
        return Layout(self.spec, state, self.ratio)

    def size(self, pane: int, axis: int) -> float:
        return self.boxes[pane][2 + axis]

    def edge(self, pane: int, side: str) -> float:
        return self.boxes[pane][AXIS[side]] + self.size(pane, AXIS[side]) * (OUTWARD[side] > 0)

    def settings(self) -> dict[Edge, float]:
        """What a user sets: where each edge is or, as columns push one another along, their widths."""
        panes = range(len(self.boxes))
        if self.kind == "table":
            return {(pane, "e"): self.size(pane, 0) for pane in panes}
        return {(pane, side): self.edge(pane, side) for pane in panes for side in AXIS}

    def grip(self, pane: int, sides: str) -> Rect | None:
        """Of an edge or a corner. A corner stands in for an edge that has no grip of its own."""
        grips = self.state["grips"][pane]
        found = grips.get(sides) or next((box for name, box in grips.items() if sides in name), None)
        return Rect(*found) if found else None

    def hold(self, pane: int, sides: str, along: float = 0.5) -> Rect | None:
        """The point of the grip that lies at this share of the pane's side, as an empty box."""
        if (grip := self.grip(pane, sides)) is None:
            return None
        point = list(grip.centre)
        if sides in AXIS:
            beside = self.boxes[pane].at(along, along)
            across = 1 - AXIS[sides]
            if grip[2 + across] > 0.7 * self.size(pane, across):
                point[across] = beside[across]
        return Rect(point[0], point[1], 0, 0)

    def linked(self, pane: int, side: str) -> list[Edge]:
        """The edges that move with this one, and itself."""
        grips = self.state["grips"]
        if self.kind != "split" or side not in grips[pane]:
            return [(pane, side)]
        return [
            (other, name)
            for other, each in enumerate(grips)
            for name, box in each.items()
            if box == grips[pane][side]
        ]

    def facing(self, pane: int, side: str) -> list[int]:
        """The panes on the other side of a divider."""
        return [other for other, name in self.linked(pane, side) if name != side]

    def allows(self, pane: int, moves: Mapping[str, float]) -> bool:
        """Whether its sides can move by so much, right or down, without squeezing or covering anything."""
        margin = MARGIN * self.ratio
        least = self.spec["least"] * self.ratio + margin
        if any(
            self.size(other, AXIS[name]) + OUTWARD[name] * move < least
            for side, move in moves.items()
            for other, name in self.linked(pane, side)
        ):
            return False
        if self.kind == "split":
            return True
        if self.kind == "table":
            return self.boxes[-1].right + moves["e"] <= self.whole.right - margin
        left, top, right, bottom = (self.edge(pane, side) + moves.get(side, 0) for side in "wnes")
        box = Rect(left, top, right - left, bottom - top).grown(margin / 2)
        others = (each for other, each in enumerate(self.boxes) if other != pane)
        return self.whole.covers(box) and not any(box.overlaps(each) for each in others)
