"""`Desktop`, at the path that the docs give."""

from lerobot_gui.screens.desktop import Desktop

__all__ = ["Desktop"]
