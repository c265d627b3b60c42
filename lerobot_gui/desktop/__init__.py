"""Work on the real screen: running a policy, recording a person, and LeRobot's robot."""

from typing import Any


def __getattr__(name: str) -> Any:
    # LeRobot looks here for the class of a configuration. Every `lerobot-*` command imports those.
    if name in ("DesktopRobot", "MouseTeleop"):
        from lerobot_gui.desktop import robot

        return getattr(robot, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
