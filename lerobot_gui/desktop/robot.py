"""The desktop as a LeRobot robot, and a person's mouse as its teleoperator."""

from collections import deque
from typing import Any, ClassVar

import numpy as np
from lerobot.robots import Robot
from lerobot.teleoperators import Teleoperator
from PIL import Image

from lerobot_gui.core.action import ACTION_NAMES, NO_ACTION, SCREEN_KEY, Action
from lerobot_gui.core.consent import check_recording
from lerobot_gui.core.event import Event
from lerobot_gui.desktop.config import DesktopRobotConfig, MouseTeleopConfig
from lerobot_gui.screens.desktop import Desktop
from lerobot_gui.screens.listener import Listener

CAMERA = SCREEN_KEY.rpartition(".")[2]


def _named(action: Action) -> dict[str, float]:
    return dict(zip(ACTION_NAMES, map(float, action), strict=True))


class Uncalibrated:
    is_calibrated = True

    @property
    def action_features(self) -> dict[str, type]:
        return dict.fromkeys(ACTION_NAMES, float)

    def calibrate(self) -> None:
        pass

    def configure(self) -> None:
        pass


class MouseTeleop(Uncalibrated, Teleoperator):
    """Gives the desktop's coordinates. The robot turns them into its own pixels, and those are recorded."""

    config_class, name = MouseTeleopConfig, "mouse"
    feedback_features: ClassVar[dict[str, type]] = {}
    connected: ClassVar["MouseTeleop | None"] = None

    def connect(self, calibrate: bool = True) -> None:
        self.changes: deque[Event] = deque()
        """Presses and releases that have not been given yet. A click may be shorter than a step."""
        self.given: dict[str, float] | None = None
        self._down = False
        self._listener = Listener(self._note)
        MouseTeleop.connected = self

    @property
    def is_connected(self) -> bool:
        return MouseTeleop.connected is self

    def _note(self, event: Event) -> None:
        if event.down != self._down:
            self._down = event.down
            self.changes.append(event)

    def get_action(self) -> dict[str, float]:
        latest = self._listener.latest
        event = self.changes.popleft() if self.changes else latest
        self.given = _named(Action(event.x, event.y, event.down))
        return dict(self.given)

    def send_feedback(self, feedback: dict[str, Any]) -> None:
        pass

    def disconnect(self) -> None:
        self._listener.close()
        MouseTeleop.connected = None


class DesktopRobot(Uncalibrated, Robot):
    config_class, name = DesktopRobotConfig, "desktop"
    record_sent_action = True

    def __init__(self, config: DesktopRobotConfig) -> None:
        self._connected = False
        check_recording()
        super().__init__(config)
        self.config = config
        self._desktop = Desktop(config.monitor, config.region)  # the features need its size before `connect`
        self.cameras = {CAMERA: self._desktop.display}

    @property
    def observation_features(self) -> dict[str, Any]:
        width, height = self._desktop.display.size
        return self.action_features | {CAMERA: (height, width, 3)}

    @property
    def is_connected(self) -> bool:
        return self._connected

    def connect(self, calibrate: bool = True) -> None:
        self._desktop.__enter__()
        self._connected, self._state = True, NO_ACTION
        self._earlier: Image.Image | None = None
        self._fresh = self._desktop.screenshot()

    def get_observation(self) -> dict[str, Any]:
        # What a person did has happened by the time it is asked for, so it goes with an earlier screenshot.
        self._fresh = self._desktop.screenshot()
        return _named(self._state) | {CAMERA: np.array(self._earlier or self._fresh)}

    def send_action(self, action: dict[str, Any]) -> dict[str, float]:
        vector, desktop = [float(action[name]) for name in ACTION_NAMES], self._desktop
        step, person = Action.from_vector(vector), MouseTeleop.connected
        if person and action == person.given:
            self._state = Action(
                *desktop.display.region.to_pixels(*step[:2], desktop.display.size), step.down
            )
            self._earlier = self._earlier if person.changes and self._earlier else self._fresh
            desktop.begin()
        elif 0 < vector[-1] < 1:
            # LeRobot is easing back to the first state, and would let go half way.
            desktop.cancel()
            self._state = desktop.pointer
        else:
            if self._state == NO_ACTION:
                desktop.begin()
            desktop.act(step)
            self._state, self._earlier = desktop.pointer, None
        return _named(self._state)

    def disconnect(self) -> None:
        self._connected = False
        self._desktop.close()
