"""The tasks by name."""

from lerobot_gui.errors import InputError
from lerobot_gui.tasks.slider import Slider
from lerobot_gui.tasks.task import Task

TASKS: tuple[type[Task], ...] = (Slider,)


def find_tasks(name: str) -> list[type[Task]]:
    """The tasks of a category, of a domain, or `all`."""
    if found := [task for task in TASKS if name in (task.category, task.domain, "all")]:
        return found
    known = sorted({task.category for task in TASKS} | {task.domain for task in TASKS})
    raise InputError(f"There is no task {name!r}. Choose from {', '.join(known)} or all.")
