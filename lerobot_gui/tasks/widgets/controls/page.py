"""The controls that a page has room for, and how they lie to one another."""

from typing import Any, NamedTuple

from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import State

SIDES = {"left": (0, -1), "right": (0, 1), "above": (1, -1), "below": (1, 1)}  # axis and direction
TIE = 8  # px within which two neighbours are equally near


class Control(NamedTuple):
    id: str
    kind: str
    label: str | None
    """A row's checkbox has the row's name."""
    detached: bool
    """Whether the label is text beside it, which a click does not reach."""
    icon: str | None
    action: str | None
    on: bool
    group: int
    title: str | None
    row: str | None
    box: Rect
    area: Rect

    @property
    def look(self) -> str:
        """Equal for controls that one name or picture fits."""
        return self.label.casefold() if self.label else f"<{self.icon}>"


class Page:
    def __init__(self, spec: dict[str, Any], state: State) -> None:
        self.controls = [
            Control(
                each["id"],
                each["kind"],
                each["label"] or (row["name"] if each["kind"] == "checkbox" else None),
                group.get("trailing", False) or (each["kind"] == "checkbox" and "name" in row),
                each.get("icon"),
                each.get("action"),
                each["id"] in state["model"]["on"],
                at,
                group["title"],
                row.get("name"),
                Rect(*boxes["box"]),
                Rect(*boxes["area"]),
            )
            for at, group in enumerate(spec["groups"])
            for row in group["rows"]
            for each in row["controls"]
            if (boxes := state["controls"].get(each["id"]))
        ]
        texts = (text for each in self.controls for text in (each.label, each.title, each.row))
        self.texts = list(dict.fromkeys(filter(None, texts)))

    def alike(self, control: Control) -> list[Control]:
        """Those that its name or picture fits, itself included."""
        return [each for each in self.controls if control.look in (each.look, f"<{each.icon}>")]

    def fellows(self, control: Control) -> list[Control]:
        return [each for each in self.controls if each.group == control.group]

    def namesake_rows(self, control: Control) -> list[Control]:
        """One control for each row that has the name of this control's row."""
        actions = [each for each in self.controls if each.action and each.row == control.row]
        one_action = {each.group: each.action for each in actions}
        return [each for each in actions if each.action == one_action[each.group]]

    def neighbour(self, control: Control, side: str) -> Control | None:
        """The next of its group on that side, if there is plainly one."""
        axis, direction = SIDES[side]
        ahead = sorted(
            (gap, at, each)
            for at, each in enumerate(self.fellows(control))
            if _overlap(control.area, each.area, 1 - axis) > 0.1
            and direction * (each.area.centre[axis] - control.area.centre[axis]) > 0
            and (gap := _gap(control.area, each.area, axis)) > -2
        )
        if not ahead or (len(ahead) > 1 and ahead[1][0] < ahead[0][0] + TIE):
            return None
        return ahead[0][2] if _overlap(control.area, ahead[0][2].area, 1 - axis) > 0.7 else None


def in_line(controls: list[Control]) -> bool:
    """Whether they form one row or one column, so that they can be counted in one way only."""
    return any(all(_overlap(controls[0].box, each.box, axis) > 0.5 for each in controls) for axis in (0, 1))


def _gap(a: Rect, b: Rect, axis: int) -> float:
    return max(a[axis], b[axis]) - min(a[axis] + a[axis + 2], b[axis] + b[axis + 2])


def _overlap(a: Rect, b: Rect, axis: int) -> float:
    """As a share of the shorter of the two."""
    return -_gap(a, b, axis) / min(a[axis + 2], b[axis + 2])
