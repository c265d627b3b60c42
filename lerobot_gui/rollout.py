"""The one loop in which an agent meets an environment."""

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
    observation, _ = env.reset(seed=seed)
    agent.start(env.task_description)
    frames: list[Frame] = []
    over = False
    while not over and (action := agent.step(Image.fromarray(observation["pixels"]["screen"]))):
        screen, state = env.png, env.pointer  # a frame is taken before its action
        observation, _, terminated, truncated, _ = env.step(action)
        frames.append(Frame(screen, env.task_description, state, env.pointer))
        over = terminated or truncated
    return Episode(frames, env.scene.domain, env.scene.category, seed), env.verify()
