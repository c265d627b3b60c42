"""`lerobot-gui score live` with a change that tests the policy further. A stopped run goes on.

    python scripts/measure.py policy --instruction=absent --task=files --output_dir=outputs/absent

`--instruction=other` gives each scene another of its goals, and `--instruction=absent` an instruction that
names something not on the screen. Both skip the scenes that have no such instruction.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lerobot_gui.rollout import AgentLike
from lerobot_gui.scoring import Live, Player, score
from lerobot_gui.scoring.protocol import Protocol
from lerobot_gui.scoring.results import to_text
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import GoalTask

TRIES = 20


class StillEnv(GuiEnv):
    """Shows the first screenshot throughout, which is much quicker and is not a closed loop."""

    def _capture(self) -> bytes:
        if not self._steps:
            self._first = super()._capture()
        return self._first


@dataclass(frozen=True)
class Changed(Live):
    instruction: str = "usual"
    still: bool = False

    @cached_property
    def env(self) -> GuiEnv:
        return (StillEnv if self.still else GuiEnv)(self.task, self.split, wording=self.wording)

    def numbers(self) -> Sequence[int]:
        def changes(seed: int) -> bool:
            self.env.scene, self.env.seed = self.env.draw(seed), seed
            return self._change()

        return list(filter(changes, super().numbers()))

    def begin(self, seed: int) -> None:
        super().begin(seed)
        self._change()

    def _change(self) -> bool:
        env = self.env
        scene, rng = env.scene, SceneRandom(np.random.PCG64(env.seed), env.split)
        if self.instruction == "usual" or not isinstance(scene, GoalTask):
            return self.instruction == "usual"
        usual = scene.goal
        if self.instruction == "other":
            return any(scene.draw_goal(rng) and scene.goal != usual for _ in range(TRIES))
        return bool(scene.named) and any(
            scene.name_absent(rng, env.draw_another(at)) for at in range(1, TRIES)
        )


@dataclass(frozen=True)
class Executing(Player):
    executed: int | None = None

    def describe(self) -> dict[str, Any]:
        return super().describe() | ({"n_action_steps": self.executed} if self.executed else {})

    def make(self, protocol: Protocol, threads: int | None = None) -> AgentLike:
        agent: Any = super().make(protocol, threads)
        if self.executed:
            agent.policy.config.n_action_steps = self.executed
        return agent


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output_dir", required=True)
    parser.add_argument("--policy", help="default: the shipped weights")
    parser.add_argument("--task", default=Live.task)
    parser.add_argument("--split", default="test")
    parser.add_argument("--episodes", type=int, help="for each category")
    parser.add_argument("--instruction", choices=("usual", "other", "absent"), default="usual")
    parser.add_argument("--executed", type=int, help="steps of each chunk; default: the policy's own")
    parser.add_argument("--still", action="store_true", help="show only the first screenshot")
    parser.add_argument("--workers", type=int)


def run(args: argparse.Namespace) -> None:
    protocol = Changed(args.task, args.episodes, args.split, instruction=args.instruction, still=args.still)
    player = Executing(args.policy, executed=args.executed)
    print(to_text(score(protocol, player, args.output_dir, workers=args.workers)))
