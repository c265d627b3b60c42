"""The `--robot.*` and `--teleop.*` flags. LeRobot finds the classes themselves in this package."""

from dataclasses import dataclass

from lerobot.robots.config import RobotConfig
from lerobot.teleoperators.config import TeleoperatorConfig


@RobotConfig.register_subclass("desktop")
@dataclass
class DesktopRobotConfig(RobotConfig):
    # From 1; 0 is all of them. By default, the main one.
    monitor: int | None = None
    # Or a part of the desktop: [left, top, width, height].
    region: list[int] | None = None


@TeleoperatorConfig.register_subclass("mouse")
@dataclass
class MouseTeleopConfig(TeleoperatorConfig):
    pass
