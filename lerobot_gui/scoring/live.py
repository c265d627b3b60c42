"""One attempt at a live task, judged by the page's own verifier."""

import time
from typing import NamedTuple

from lerobot_gui.data.episode import Episode
from lerobot_gui.rollout import Hand, play
from lerobot_gui.tasks.env import GuiEnv


class Outcome(NamedTuple):
    seed: int
    domain: str
    category: str
    instruction: str
    success: bool
    pressed: bool
    steps: int
    seconds: float
    """With the browser's share."""

    @property
    def verdict(self) -> str:
        return "done" if self.success else "failed" if self.pressed else "did not press"


def attempt(env: GuiEnv, agent: Hand) -> tuple[Outcome, Episode]:
    """Plays the episode that `env` has begun."""
    start = time.perf_counter()
    episode, success = play(env, agent)
    downs = [frame.action.down for frame in episode.frames]
    facts = env.seed, episode.domain, episode.category, env.task_description
    return Outcome(*facts, success, any(downs), len(downs), time.perf_counter() - start), episode
