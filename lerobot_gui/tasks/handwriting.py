"""Writing words on a canvas."""

import string
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.defaults import MAX_STEPS, PLAIN
from lerobot_gui.core.outcome import Reason
from lerobot_gui.core.wording import Wording
from lerobot_gui.tasks.drag_task import PAGES
from lerobot_gui.tasks.ink_recognition import reads_as
from lerobot_gui.tasks.lettering import handwrite
from lerobot_gui.tasks.look import draw_look, draw_window
from lerobot_gui.tasks.motion import click
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import PageState
from lerobot_gui.tasks.vocabulary import WORDS, split_of
from lerobot_gui.tasks.worded_task import Referrer, WordedTask
from lerobot_gui.tasks.wording import Phrase, phrase

SINGLE_WORDS = tuple(word for word in WORDS if len(word) <= 8)
SHORT_WORDS = tuple(word for word in WORDS if len(word) <= 5)
MAX_LETTERS = 12  # with spaces
TOO_LONG = 0.2  # of variants
STRAY = 3  # px by which a stroke may leave the expert's own before the expert undoes it


class Write(WordedTask):
    """The model's `strokes` are the ink, in screen pixels. The state's `wet` is the stroke in hand."""

    category = "write"
    domain = "handwriting"
    page = PAGES / "paint.html"
    max_steps = MAX_STEPS
    verbs = ("write", "handwrite", "draw", "print", "spell")
    wording_folder = "write"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        look = draw_look(rng, width, height)
        window = draw_window(rng, look, left=rng.pick((0, 56, 84)), right=rng.pick((0, 220)), tall=True)
        canvas = window["content"].inset(rng.pick((0, 10, 24, 40)))
        self.layout = {"look": look, "window": window, "canvas": canvas, "model": {"strokes": []}}
        self.texts = [self.draw_text(rng) for _ in range(6)]
        self.hand = rng.between(0, 2**31)
        self.draw_goal(rng)

    @staticmethod
    def draw_text(rng: SceneRandom) -> str:
        text = (
            f"{rng.word(SHORT_WORDS)} {rng.word(SHORT_WORDS)}" if rng.chance(0.25) else rng.word(SINGLE_WORDS)
        )
        return _cased(text, rng)

    def vary(self, rng: SceneRandom) -> None:
        """The page does not show the text, so any will do. Made-up words teach the rare letters."""
        made_up = "".join(rng.pick(string.ascii_lowercase) for _ in range(rng.between(3, 8)))
        self.texts = [
            _cased(made_up, rng)
            if split_of(made_up) == rng.split and rng.chance(0.6)
            else self.draw_text(rng)
        ]
        self.hand = rng.between(0, 2**31)
        super().vary(rng)

    def variant(self, rng: SceneRandom, state: PageState) -> Self:
        """Some ask for more than a policy learns to write, which it is to decline."""
        other = super().variant(rng, state)
        if rng.chance(TOO_LONG):
            words = [rng.word(SINGLE_WORDS) for _ in range(rng.pick((2, 3, 3, 4, 5, 8)))]
            text = _cased(rng.pick((" ", " ", " ", "")).join(words), rng)
            if len(text) > MAX_LETTERS:
                other.answer, other._said = Reason.UNSUPPORTED, (phrase("write.write", text=text), [])
        return other

    @classmethod
    def example(cls, rng: SceneRandom, width: int, height: int) -> tuple[Wording, list[Action]]:
        """An instruction and the expert's steps. They take no screen, since the page starts empty."""
        task = cls(rng, width, height)
        task.vary(rng)
        if rng.wording != PLAIN:
            task._said = phrase("write.write", text=task.goal["text"]), []
        state = {"model": task.layout["model"], "wet": None, "pointer": NO_ACTION}
        return task.reword(rng), task.solve(state, rng)

    def options(self) -> dict[str, list[str]]:
        return {"text": self.texts}

    def say(self, refer: Referrer) -> Phrase:
        return phrase("write.write", text=self.goal["text"])

    def solve(self, state: PageState, rng: np.random.Generator) -> list[Action]:
        x, y, w, h = np.multiply(self.layout["canvas"].inset(12), self.layout["look"]["scale"]).tolist()
        strokes = handwrite(self.goal["text"], (x, y, w, h), np.random.default_rng(self.hand))
        ink, wet, pointer = state["model"]["strokes"], state["wet"], state["pointer"]
        sound = len(ink) <= len(strokes) and all(
            len(done) == len(stroke) and _begins(stroke, done)
            for done, stroke in zip(ink, strokes, strict=False)
        )
        left = strokes[len(ink) :]
        if pointer.down and not (
            sound and left and wet and len(wet) < len(left[0]) and _begins(left[0], wet)
        ):
            return [pointer.released()]
        if not sound:
            return [] if self.verify(state) else click(state["spots"]["undo"])
        steps = [
            Action(x, y, index < len(stroke) - 1)
            for stroke in left
            for index, (x, y) in enumerate(stroke.tolist())
        ]
        return steps[len(wet or ()) :]

    def wrong_act(self, state: PageState) -> bool:
        return False  # the page has nothing to change but the ink, which was asked for

    def verify(self, state: PageState) -> bool:
        return reads_as(state["model"]["strokes"], self.goal["text"])


def _cased(text: str, rng: SceneRandom) -> str:
    return rng.pick((text, text, text.title(), text.title(), text.upper()))


def _begins(stroke: NDArray[np.float64], points: ArrayLike) -> bool:
    drawn = np.asarray(points)
    return bool(np.abs(stroke[: len(drawn)] - drawn).max() <= STRAY)
