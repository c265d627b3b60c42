"""The verifier and the expert: one event gets a new start or end, exactly, and no other changes."""

import numpy as np

from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import DragGoal, Press, State
from lerobot_gui.tasks.widgets.schedule.agenda import DAY, HOUR
from lerobot_gui.tasks.widgets.schedule.changes import Change
from lerobot_gui.tasks.widgets.schedule.references import References

CLICK = 12  # px within which a library may take a drag for a click


class Reschedule(DragGoal):
    bow = 6

    def __init__(self, rng: SceneRandom, references: References, at: int, change: Change) -> None:
        self.agenda, self.at, self.grip = references.agenda, at, change.grip
        self.target = change.span(self.agenda.events[at])
        self.phrase, self.pointed = (
            change.words(refer(rng, at), None if change.other is None else refer(rng, change.other))
            for refer in (references.name, references.point)
        )

    def reached(self, state: State) -> bool:
        return tuple(state["model"][self.at]) == self.target and not self.spoiled(state)

    def spoiled(self, state: State) -> bool:
        (start, end), events = state["model"][self.at], self.agenda.events
        kept = {
            "move": end - start == self.target[1] - self.target[0],
            "start": end == self.target[1],
            "end": start == self.target[0],
        }[self.grip]
        return not kept or any(
            tuple(span) != events[at].span for at, span in enumerate(state["model"]) if at != self.at
        )

    def handle(self, state: State) -> Rect | None:
        start, end = state["model"][self.at]
        low, high = self.agenda.limits(start // DAY) if self.agenda.timed else (0, self.agenda.days * DAY)
        if not (box := state["events"][self.at][self.grip]) or start < low or end > high:
            return None
        grip = self._mid_cell(state, Rect(*box)) if self.grip == "move" else Rect(*box)
        others = (each["box"] for at, each in enumerate(state["events"]) if at != self.at)
        return None if any(each and Rect(*each).grown(-1).holds(grip.centre) for each in others) else grip

    def destination(self, state: State, pointer: Point, press: Press) -> Point:
        edge, preview = int(self.grip == "end"), state.get("preview")
        origin, span = (pointer, preview) if preview else (press.point, press.state["model"][self.at])
        shift, days = self.target[edge] - span[edge], [Rect(*each) for each in state["days"]]
        if preview and not shift:
            return pointer
        lead = state.get("lead", {}).get(self.grip, (0, 0))[shift > 0] * self.agenda.snap
        if self.agenda.view == "timeline":
            return origin[0] + (shift + lead) * self._scale(state), press.point[1]
        before = [Rect(*each) for each in (state if preview else press.state)["days"]]
        held = min(range(len(days)), key=lambda day: before[day].distance(origin))
        across = self.target[edge] // DAY - span[edge] // DAY
        cell = days[min(max(held + across, 0), len(days) - 1)]
        x = cell.x + np.clip(origin[0] - before[held].x, 0.15 * cell.w, 0.85 * cell.w)
        y = cell.y + origin[1] - before[held].y
        if self.agenda.view == "month":
            return float(x), float(np.clip(y, cell.y + 0.2 * cell.h, cell.y + 0.8 * cell.h))
        y += (shift - across * DAY + lead) * self._scale(state)
        if lead and not across and abs(y - origin[1]) < CLICK:
            x = cell.at(0.85, 0)[0]
        return float(x), min(
            y, cell.bottom - 2
        ) if self.grip == "move" else y  # a drop below the grid is lost

    def _scale(self, state: State) -> float:
        """Px for each minute."""
        day, (first, last) = Rect(*state["days"][0]), self.agenda.hours
        return (day.h if self.agenda.view == "week" else day.w) / ((last - first) * HOUR)

    def _mid_cell(self, state: State, grip: Rect) -> Rect:
        """The part of the grip around the middle of a snap's cell, where every way of rounding agrees."""
        axis, step = int(self.agenda.view == "week"), self._scale(state) * self.agenda.snap
        low, size, zero = grip[axis], grip[axis + 2], state["days"][0][axis]
        near = low + (min(size, step) if self.agenda.view == "month" else size - 2) / 2
        middle = zero + ((near - zero) // step + 0.5) * step
        if (half := min(middle - low, low + size - middle)) < 1:
            return grip
        return (
            grip._replace(y=middle - half, h=2 * half) if axis else grip._replace(x=middle - half, w=2 * half)
        )
