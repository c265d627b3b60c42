"""The `--env.*` flags."""

from dataclasses import dataclass
from typing import Any

import gymnasium as gym
from lerobot.configs import FeatureType, PolicyFeature
from lerobot.envs import EnvConfig
from lerobot.utils.constants import ACTION, OBS_STATE

from lerobot_gui.action import ACTION_NAMES, SCREEN_KEY
from lerobot_gui.tasks.settings import FPS, HEIGHT, WIDTH, default_split

# LeRobot's worker processes register the id by importing the module that it starts with.
GYM_ID = "lerobot_policy_showui_pi/gui-v0"
# No wrappers: they would hide the instruction, `task_description`, from LeRobot.
gym.register(GYM_ID, "lerobot_gui.tasks.env:GuiEnv", order_enforce=False, disable_env_checker=True)


@EnvConfig.register_subclass("gui")
@dataclass
class GuiEnvConfig(EnvConfig):
    # A category, a domain or "all", or several with commas; or "benchmark", the 505 fixed tasks.
    task: str = "slider"
    # train, validation (the default) or test (the benchmark's default). `synth` draws from train.
    split: str | None = None
    width: int = WIDTH
    height: int = HEIGHT
    fps: int = FPS

    def __post_init__(self) -> None:
        self.task = self.task.replace(",", "+")  # LeRobot would take each name for a suite of its own
        self.split = self.split or default_split(self.task, "validation")
        self.features = {
            SCREEN_KEY: PolicyFeature(FeatureType.VISUAL, (self.height, self.width, 3)),
            OBS_STATE: PolicyFeature(FeatureType.STATE, (len(ACTION_NAMES),)),
            ACTION: PolicyFeature(FeatureType.ACTION, (len(ACTION_NAMES),)),
        }

    @property
    def gym_id(self) -> str:
        return GYM_ID

    @property
    def gym_kwargs(self) -> dict[str, Any]:
        return {"task": self.task, "split": self.split, "width": self.width, "height": self.height}

    def sim_settings(self) -> dict[str, Any]:
        return super().sim_settings() | {
            "control_mode": "position",
            "semantics": "gui-position-v1",
            "state_names": ACTION_NAMES,
            "action_names": ACTION_NAMES,
        }
