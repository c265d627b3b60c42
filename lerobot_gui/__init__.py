"""ShowUI-π for LeRobot: clicks and drags from screenshots."""

from typing import TYPE_CHECKING, Any

from lerobot_gui.core.action import Action
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.result import Result
from lerobot_gui.core.version import __version__

if TYPE_CHECKING:
    from lerobot_gui.agent import Agent
    from lerobot_gui.screens.desktop import Desktop

__all__ = ["Action", "Agent", "Desktop", "InputError", "Result", "__version__"]


def __getattr__(name: str) -> Any:
    # Agent brings in PyTorch, which `lerobot-gui --help` should not wait for.
    if name == "Agent":
        from lerobot_gui.agent import Agent

        return Agent
    if name == "Desktop":
        from lerobot_gui.screens.desktop import Desktop

        return Desktop
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
