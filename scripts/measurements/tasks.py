"""Plays the expert and three policies without skill on the live tasks, and prints their success by domain.

    python scripts/measure.py tasks                       # the 505 tasks of the benchmark
    python scripts/measure.py tasks --task=all --split=validation --episodes=600 --policies expert recovery

`clicks` clicks five of the page's own handles and targets, and `random` makes five drags between random
points. `recovery` is the expert with one step made to go wrong. None looks at the screen, so no screenshots
are taken.
"""

import argparse
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.defaults import BENCHMARK, BENCHMARK_SIZE, HEIGHT, WIDTH
from lerobot_gui.core.parallel import cores
from lerobot_gui.synth.perturbation import Perturbation
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert
from lerobot_gui.tasks.motion import click, drag

Policy = Callable[[GuiEnv, np.random.Generator], Iterator[Action]]
TRIES = 5


def expert(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    agent = Expert(env)
    agent.start(env.task_description)
    while action := agent.step():
        yield action


def recovery(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    return map(Perturbation(rng, len(env.solve()), env.size[1]), expert(env, rng))


def idle(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    return itertools.repeat(NO_ACTION)


def clicks(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    spots = [spot for name, spot in env.state()["spots"].items() if name != "undo"]
    for spot in rng.choice(spots, TRIES).tolist():
        yield from click(spot)


def random(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    for start, end in rng.uniform(0, env.size, (TRIES, 2, 2)).tolist():
        *held, release = drag(start, end, rng, max_bow=60)
        yield from (*held[::3], release)


POLICIES: dict[str, Policy] = {each.__name__: each for each in (expert, idle, clicks, random, recovery)}


def succeeds(env: GuiEnv, policy: Policy, seed: int) -> bool:
    env.begin(seed)
    for action in policy(env, np.random.default_rng(seed)):
        env.act(action)
        if env.over:
            break
    return env.verify()


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--task", default=BENCHMARK)
    parser.add_argument("--split")
    parser.add_argument("--episodes", type=int, default=BENCHMARK_SIZE)
    parser.add_argument("--size", type=int, nargs=2, default=(WIDTH, HEIGHT))
    parser.add_argument("--policies", nargs="+", choices=POLICIES, default=list(POLICIES)[:4])


def run(args: argparse.Namespace) -> None:
    browsers = 2 * cores()  # each mostly waits for its next frame

    def play(name: str, first: int) -> list[tuple[str, int, bool]]:
        with GuiEnv(args.task, args.split, *args.size) as env:
            seeds = range(first, args.episodes, browsers)
            results = [(env.draw(seed).domain, seed, succeeds(env, POLICIES[name], seed)) for seed in seeds]
        return results

    for name in args.policies:
        with ThreadPoolExecutor(browsers) as pool:
            results = list(itertools.chain(*pool.map(play, [name] * browsers, range(browsers))))
        domains = defaultdict(list)
        for domain, _, success in sorted(results, key=lambda result: result[1]):
            domains[domain].append(success)
        print(f"{name}:", ", ".join(f"{domain} {sum(each)}/{len(each)}" for domain, each in domains.items()))
        if name in ("expert", "recovery") and (
            failed := [seed for _, seed, success in results if not success]
        ):
            print("  failed seeds:", *sorted(failed), flush=True)
