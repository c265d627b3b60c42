"""`replay`: the paper's closed loop, in which recordings stand in for the application."""

import itertools
import statistics
from functools import cached_property
from typing import TYPE_CHECKING

from lerobot_gui.rollout import AgentLike, steps
from lerobot_gui.scoring.baselines import Scripted
from lerobot_gui.scoring.protocol import SUCCESS, Attempt, Metric
from lerobot_gui.scoring.recorded import Recorded, attempt_at
from lerobot_gui.scoring.vlm_agent import MOST_ACTIONS

if TYPE_CHECKING:
    from lerobot_gui.tasks.replay_env import ReplayEnv


class Replay(Recorded):
    name = "replay"
    about = "A success presses and releases within 20 px of each recorded press and release, in their order."
    interactions = MOST_ACTIONS
    metrics = (SUCCESS, Metric("on_path", "Held steps on the path", binary=False))

    @cached_property
    def env(self) -> "ReplayEnv":
        from lerobot_gui.tasks.replay_env import ReplayEnv

        return ReplayEnv(self.reader)

    def expert(self) -> AgentLike:
        return Scripted(lambda: itertools.chain(*self.env.wanted))

    def play_episode(self, number: int, agent: AgentLike) -> Attempt:
        env = self.env
        env.begin(number)
        attempt = attempt_at(env.episode)
        agent.start(attempt.instruction)
        for screen, _ in steps(env, agent):
            attempt.animation.add(screen)
        attempt.animation.add(env.screenshot())
        attempt.path, attempt.reason = env.path, env.fault
        attempt.metrics = {SUCCESS.key: env.verify(), "on_path": 100 * statistics.fmean(env.on_path or [0])}
        return attempt
