"""`scroll_to`: dragging a scrollbar until an entry is in view."""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.widgets.goal import DragGoal, Goal, Press, State
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase, name, phrase

HERE = Path(__file__).parent


class Reveal(DragGoal):
    def __init__(self, rng: SceneRandom, state: State, entry: str) -> None:
        self.entry = entry
        self.phrase = phrase("scroll_to.reveal", entry=name(entry))
        point = rough_point(rng, Rect(*state["thumb"]))
        self.pointed = phrase("scroll_to.reveal_pointed", entry=name(entry), point=point)

    def reached(self, state: State) -> bool:
        return Rect(*state["view"]).covers(Rect(*state["entries"][self.entry]))

    def spoiled(self, state: State) -> bool:
        return False

    def handle(self, state: State) -> Rect:
        return Rect(*state["thumb"])

    def destination(self, state: State, pointer: Point, press: Press) -> Point:
        if self.reached(state):
            return pointer
        away = Rect(*state["entries"][self.entry]).centre[1] - Rect(*state["view"]).centre[1]
        return press.point[0], pointer[1] + away * state["gear"]


class ScrollTo(Widget):
    category = "scroll_to"
    implementations = (Implementation("own", "train", HERE / "own.js"),)
    refusals = (Reason.NOT_FOUND,)

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        self.labels = labels.labels(rng, rng.between(60, 120))
        self.spec = {"entries": self.labels}

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        goal = Reveal(rng, state, rng.pick(self.labels))
        return None if goal.reached(state) else goal

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase:
        return phrase("scroll_to.reveal", entry=name(labels.absent(rng, self.labels)))
