"""`sequence`: two or three things in a stated order, in as many widgets or among the files of one."""

from collections.abc import Sequence

from lerobot_gui.core.defaults import MAX_STEPS
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.backdrop import least_screen
from lerobot_gui.tasks.widgets.canvas import Canvas
from lerobot_gui.tasks.widgets.cells import Cells
from lerobot_gui.tasks.widgets.controls import Controls
from lerobot_gui.tasks.widgets.reorder import Reorder
from lerobot_gui.tasks.widgets.resize_pane import ResizePane
from lerobot_gui.tasks.widgets.schedule import Schedule
from lerobot_gui.tasks.widgets.scroll_to import ScrollTo
from lerobot_gui.tasks.widgets.select_text import SelectText
from lerobot_gui.tasks.widgets.sequence.clashes import are_distinct, can_share_a_screen
from lerobot_gui.tasks.widgets.sequence.files import Files, SeveralFiles
from lerobot_gui.tasks.widgets.set_value import SetValue
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Widget
from lerobot_gui.tasks.wording import Phrase, phrase

KINDS: Sequence[type[Widget]] = (
    SetValue,
    SelectText,
    Reorder,
    Cells,
    ResizePane,
    ScrollTo,
    Canvas,
    Schedule,
    Files,
    Controls,
)
SEVERAL_FILES = 0.25  # of sequences
THREE, CONTROLS_LAST = 0.35, 0.4  # of the others
LEAST_COLUMN = 300  # px of the screen's width for each widget


class CategoryTask(WidgetTask):
    category = "sequence"
    min_size = (640, 400)
    max_steps = MAX_STEPS
    web_only = True

    def draw_kinds(self, rng: SceneRandom) -> list[type[Widget]]:
        if rng.chance(SEVERAL_FILES):
            return [SeveralFiles]
        width, height = self._size
        count = 3 if rng.chance(THREE) and width >= 3 * LEAST_COLUMN else 2
        last: list[type[Widget]] = [Controls] if rng.chance(CONTROLS_LAST) else []
        while True:
            kinds = [*rng.some(KINDS, count - len(last)), *last]
            least = least_screen(kinds)
            if can_share_a_screen(kinds) and least[0] <= width and least[1] <= height:
                return kinds

    def join(self, phrases: Sequence[Phrase]) -> Phrase:
        if len(phrases) == 1:
            return phrases[0]
        commands = {f"command{number}": each for number, each in enumerate(phrases, 1)}
        return phrase("sequence.two" if len(phrases) == 2 else "sequence.three", **commands)

    def is_clear(self, phrases: Sequence[Phrase]) -> bool:
        return are_distinct(self.widgets, phrases)
