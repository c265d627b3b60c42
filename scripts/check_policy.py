"""Scores a policy in closed loop on live tasks, with 95 % intervals. A stopped run goes on from its log.

    python scripts/check_policy.py --log=outputs/benchmark.jsonl

`--instruction=other` gives each scene another of its goals, and `--instruction=absent` an instruction that
names something not on the screen. Both skip the scenes that have no such instruction.
"""

import argparse
import json
from collections import defaultdict
from concurrent.futures import as_completed
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from tqdm import tqdm

from lerobot_gui.cores import cores, worker_pool
from lerobot_gui.scoring.live import Outcome, attempt
from lerobot_gui.scoring.rates import Rate
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.settings import BENCHMARK, BENCHMARK_SIZE
from lerobot_gui.tasks.task import GoalTask

TRIES = 20


class StillEnv(GuiEnv):
    """Shows the first screenshot throughout, which is much quicker and is not a closed loop."""

    def act(self, action: ArrayLike) -> None:
        first = self.png
        super().act(action)
        self._png = first


@cache
def prepare(
    policy: str | None, executed: int | None, task: str, split: str, still: bool, threads: int
) -> tuple:
    import cv2
    import torch

    from lerobot_gui import Agent

    torch.set_num_threads(threads)
    cv2.setNumThreads(threads)
    agent = Agent.load(policy)
    agent.policy.config.n_action_steps = executed or agent.policy.config.n_action_steps
    return (StillEnv if still else GuiEnv)(task, split), agent


def change_instruction(env: GuiEnv, kind: str) -> bool:
    scene, rng = env.scene, SceneRandom(np.random.PCG64(env.seed), env.split)
    if not isinstance(scene, GoalTask):
        return False
    usual = scene.goal
    for number in range(1, TRIES):
        if kind == "other" and scene.draw_goal(rng) and scene.goal != usual:
            return True
        if kind == "absent" and scene.named and scene.name_absent(rng, env.draw_another(number)):
            return True
    return False


def play(args: argparse.Namespace, seed: int) -> Outcome | None:
    env, agent = prepare(
        args.policy, args.executed, args.task, args.split, args.still, max(1, cores() // args.workers)
    )
    env.begin(seed)
    if args.instruction != "usual" and not change_instruction(env, args.instruction):
        return None
    return attempt(env, agent)[0]


def summarise(outcomes: list[Outcome]) -> None:
    groups = defaultdict(list)
    for outcome in sorted(outcomes, key=lambda each: (each.domain, each.category)):
        for name in dict.fromkeys((outcome.domain, f"{outcome.domain}/{outcome.category}")):
            groups[name].append(outcome)
    for name, group in (groups | {"all": outcomes}).items():
        success, idle = Rate.of(each.success for each in group), Rate.of(not each.pressed for each in group)
        print(f"{name:24} success {success!s:38} no press {idle}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--log", type=Path, required=True, help="one line for each episode")
    parser.add_argument("--policy", help="default: the shipped weights")
    parser.add_argument("--task", default=BENCHMARK)
    parser.add_argument("--split", default="test")
    parser.add_argument("--episodes", type=int, default=BENCHMARK_SIZE, help="in all")
    parser.add_argument("--instruction", choices=("usual", "other", "absent"), default="usual")
    parser.add_argument("--executed", type=int, help="steps of each chunk; default: the policy's own")
    parser.add_argument("--still", action="store_true", help="show only the first screenshot")
    parser.add_argument("--workers", type=int, default=min(cores(), 4))
    args = parser.parse_args()

    settings = {
        name: value for name, value in vars(args).items() if name not in ("log", "episodes", "workers")
    }
    args.log.parent.mkdir(parents=True, exist_ok=True)
    with args.log.open("a+", encoding="utf-8", buffering=1) as log:
        log.seek(0)
        header, *lines = [json.loads(line) for line in log] or [None]
        if header is None:
            print(json.dumps(settings), file=log)
        elif header != settings:
            parser.error(f"{args.log} is the log of another run: {header}")
        outcomes = {line["seed"]: Outcome(**line) for line in lines}
        pool = worker_pool(args.workers)
        try:
            playing = [pool.submit(play, args, seed) for seed in range(args.episodes) if seed not in outcomes]
            for done in tqdm(as_completed(playing), total=len(playing), unit="episode"):
                if outcome := done.result():
                    outcomes[outcome.seed] = outcome
                    print(json.dumps(outcome._asdict()), file=log)
        finally:
            pool.shutdown(cancel_futures=True)
    summarise([outcome for seed, outcome in outcomes.items() if seed < args.episodes])


if __name__ == "__main__":
    main()
