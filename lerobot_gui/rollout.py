"""The one loop in which an agent meets an environment."""

import io
from collections.abc import Callable
from typing import Protocol

from PIL import Image

from lerobot_gui.action import Action
from lerobot_gui.data.episode import Episode, Frame
from lerobot_gui.tasks.env import GuiEnv


class Hand(Protocol):
    """Anything with `Agent`'s two calls."""

    def start(self, task: str) -> None: ...

    def step(self, screenshot: Image.Image) -> Action | None: ...


def rollout(env: GuiEnv, agent: Hand, seed: int) -> tuple[Episode, bool]:
    """Plays one episode and returns it with the verifier's verdict."""
    env.begin(seed)
    return play(env, agent)


def play(env: GuiEnv, agent: Hand, disturb: Callable[[Action], Action] | None = None) -> tuple[Episode, bool]:
    """Plays on from where the episode is. `disturb` changes what is done, not what is recorded as meant."""
    agent.start(env.task_description)
    frames: list[Frame] = []
    # Pillow decodes a screenshot only if the agent looks at it.
    while not env.over and (action := agent.step(Image.open(io.BytesIO(env.png)))):
        frames.append(Frame(env.png, env.task_description, env.pointer, env.on_screen(action)))
        env.act(disturb(action) if disturb else action)
    return Episode(frames, env.scene.domain, env.scene.category, env.seed), env.verify()
