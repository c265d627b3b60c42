"""The scripted expert, behind `Agent`'s two calls. Unlike a policy, it reads the page."""

from PIL import Image

from lerobot_gui.action import REST_STEPS, Action
from lerobot_gui.tasks.env import GuiEnv


class Expert:
    def __init__(self, env: GuiEnv) -> None:
        self._env = env

    def start(self, task: str) -> None:
        path = self._env.solve()
        self._steps = iter(path + path[-1:] * REST_STEPS)

    def step(self, screenshot: Image.Image) -> Action | None:
        return next(self._steps, None)
