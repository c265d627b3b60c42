"""The ten categories, as tasks."""

from lerobot_gui.tasks.widgets.scroll_to import ScrollTo
from lerobot_gui.tasks.widgets.task import WidgetTask


class ScrollToTask(WidgetTask):
    category, widget = ScrollTo.category, ScrollTo


TASKS: tuple[type[WidgetTask], ...] = (ScrollToTask,)
