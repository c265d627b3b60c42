"""The `--env.*` flags."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gymnasium as gym
from draccus.utils import DecodingError
from lerobot.configs import FeatureType, PolicyFeature
from lerobot.configs.parser import get_path_arg
from lerobot.envs import EnvConfig
from lerobot.utils.constants import ACTION, OBS_STATE

from lerobot_gui.core.action import ACTION_NAMES, SCREEN_KEY
from lerobot_gui.core.consent import check_tracking
from lerobot_gui.core.defaults import FPS, HEIGHT, PLAIN, WIDTH, default_split
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.source import checkpoint_in

# LeRobot's worker processes register an id by importing the module that it starts with.
GYM_ID, REPLAY_ID = "lerobot_policy_showui_pi/gui-v0", "lerobot_policy_showui_pi/replay-v0"
for name, place in ((GYM_ID, "tasks.env:GuiEnv"), (REPLAY_ID, "tasks.replay_env:ReplayEnv")):
    # No wrappers: they would hide the instruction, `task_description`, from LeRobot.
    gym.register(name, f"lerobot_gui.{place}", order_enforce=False, disable_env_checker=True)


@dataclass
class PointerEnvConfig(EnvConfig):
    fps: int = FPS

    def __post_init__(self) -> None:
        """LeRobot reads `--policy.path` next, and of a run's folder says only that it has no config.json."""
        if (given := get_path_arg("policy")) and (found := checkpoint_in(Path(given))) not in (
            None,
            Path(given),
        ):
            raise DecodingError((), f"{given} holds a checkpoint further down. Pass --policy.path={found}")

    def _set_features(self, width: int, height: int) -> None:
        self.features = {
            SCREEN_KEY: PolicyFeature(FeatureType.VISUAL, (height, width, 3)),
            OBS_STATE: PolicyFeature(FeatureType.STATE, (len(ACTION_NAMES),)),
            ACTION: PolicyFeature(FeatureType.ACTION, (len(ACTION_NAMES),)),
        }

    def sim_settings(self) -> dict[str, Any]:
        return super().sim_settings() | {
            "control_mode": "position",
            "semantics": "gui-position-v1",
            "state_names": ACTION_NAMES,
            "action_names": ACTION_NAMES,
        }


@EnvConfig.register_subclass("gui")
@dataclass
class GuiEnvConfig(PointerEnvConfig):
    # A category, a domain or "all", or several with commas; or "benchmark" or "widget_benchmark".
    task: str = "slider"
    # train, validation (the default) or test (the benchmark's default). `synth` draws from train.
    split: str | None = None
    width: int = WIDTH
    height: int = HEIGHT
    # plain, varied or points. Widgets have no plain wording, and take it as varied.
    wording: str = PLAIN

    def __post_init__(self) -> None:
        super().__post_init__()
        self.task = self.task.replace(",", "+")  # LeRobot would take each name for a suite of its own
        self.split = self.split or default_split(self.task, "validation")
        self._set_features(self.width, self.height)

    @property
    def gym_id(self) -> str:
        return GYM_ID

    @property
    def gym_kwargs(self) -> dict[str, Any]:
        return {
            "task": self.task,
            "split": self.split,
            "width": self.width,
            "height": self.height,
            "wording": self.wording,
        }


@EnvConfig.register_subclass("gui_replay")
@dataclass
class ReplayEnvConfig(PointerEnvConfig):
    task: str = "replay"
    # The dataset whose recordings stand in for the application: a folder or a Hub id.
    root: str = ""

    def __post_init__(self) -> None:
        from lerobot_gui.core.dataset_reader import DatasetReader

        super().__post_init__()
        try:
            if not self.root:
                raise InputError("--env.type=gui_replay needs a dataset as --env.root.")
            check_tracking()
            self._set_features(*DatasetReader(self.root).size)
        except InputError as error:  # LeRobot's commands would hide the message of any other kind
            raise DecodingError((), str(error)) from error

    @property
    def gym_id(self) -> str:
        return REPLAY_ID

    @property
    def gym_kwargs(self) -> dict[str, Any]:
        return {"root": self.root}
