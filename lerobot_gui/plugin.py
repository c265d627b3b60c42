"""Registers the policies, the two envs, the robot and the teleoperator with LeRobot.

Every `lerobot-*` command imports this module, so it loads configurations only: no model and no browser.
"""

from lerobot_gui.desktop.config import DesktopRobotConfig, MouseTeleopConfig
from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policies.showui_pointer.configuration_showui_pointer import ShowUIPointerConfig
from lerobot_gui.policies.showui_pointer_v2.configuration_showui_pointer_v2 import ShowUIPointerV2Config
from lerobot_gui.tasks.config import GuiEnvConfig, ReplayEnvConfig

__all__ = [
    "DesktopRobotConfig",
    "GuiEnvConfig",
    "MouseTeleopConfig",
    "ReplayEnvConfig",
    "ShowUIPiConfig",
    "ShowUIPointerConfig",
    "ShowUIPointerV2Config",
]
