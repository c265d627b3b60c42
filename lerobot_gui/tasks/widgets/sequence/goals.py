"""Files that go into folders, one drag after another."""

from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import DragGoal, Press, State
from lerobot_gui.tasks.wording import Phrase


class MoveFiles(DragGoal):
    bow = 24

    def __init__(self, moves: list[list[int]], phrase: Phrase, pointed: Phrase) -> None:
        """`moves` is the model that is wanted."""
        self.moves, self.phrase, self.pointed = moves, phrase, pointed

    def reached(self, state: State) -> bool:
        return bool(state["model"] == self.moves)

    def spoiled(self, state: State) -> bool:
        return bool(state["model"] != self.moves[: len(state["model"])])

    def handle(self, state: State) -> Rect | None:
        file, _ = self.moves[len(state["model"])]
        return Rect(*state["items"][file]["box"])

    def destination(self, state: State, pointer: Point, press: Press) -> Point:
        _, folder = self.moves[len(press.state["model"])]
        return Rect(*state["items"][folder]["box"]).centre
