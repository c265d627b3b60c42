"""Registers `--policy.type=showui_pi` and `--env.type=gui`.

Every `lerobot-*` command imports this module, so it loads configurations only: no model and no browser.
"""

from lerobot_gui.policy.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.tasks.config import GuiEnvConfig

__all__ = ["GuiEnvConfig", "ShowUIPiConfig"]
