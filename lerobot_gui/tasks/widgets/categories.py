"""The ten categories, in the order in which seeds take them."""

from lerobot_gui.tasks.widgets import (
    canvas,
    cells,
    controls,
    reorder,
    resize_pane,
    schedule,
    scroll_to,
    select_text,
    sequence,
    set_value,
)
from lerobot_gui.tasks.widgets.task import WidgetTask

TASKS: tuple[type[WidgetTask], ...] = tuple(
    each.CategoryTask
    for each in (
        set_value,
        select_text,
        reorder,
        cells,
        resize_pane,
        scroll_to,
        canvas,
        schedule,
        controls,
        sequence,
    )
)
WEB = "web_widgets"
WEB_TASKS: tuple[type[WidgetTask], ...] = tuple(
    type(each.__name__, (each,), {"web_only": True}) for each in TASKS
)
"""The same without the native toolkits, which need Linux."""
