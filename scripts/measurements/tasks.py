"""Plays the expert and policies without skill on live tasks, and prints how each did.

    python scripts/measure.py tasks                            # the 505 tasks of the benchmark
    python scripts/measure.py tasks --task=widget_benchmark
    python scripts/measure.py tasks --task=set_value --split=train --episodes=60 --policies expert recovery

`clicks` clicks five of the page's own handles and targets, and `random` makes five drags between random
points; on widgets, both keep within the widgets' panels. `recovery` is the expert with one step made to go
wrong, and `takeover` the expert after a random drag, or in the middle of one. None looks at the screen, so no
screenshots are taken. Episodes that are not to be carried out are counted apart.
"""

import argparse
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.defaults import BENCHMARK, BENCHMARKS, HEIGHT, PLAIN, WIDTH
from lerobot_gui.core.parallel import cores
from lerobot_gui.synth.perturbation import Perturbation
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert
from lerobot_gui.tasks.motion import click, drag
from lerobot_gui.tasks.widgets.task import WidgetTask

Policy = Callable[[GuiEnv, np.random.Generator], Iterator[Action]]
TRIES = 5


def expert(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    agent = Expert(env)
    agent.start(env.task_description)
    while action := agent.step():
        yield action


def recovery(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    if env.scene.answer:
        return expert(env, rng)
    return map(Perturbation(rng, len(env.solve()), env.size[1]), expert(env, rng))


def idle(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    return itertools.repeat(NO_ACTION)


def anywhere(env: GuiEnv, rng: np.random.Generator) -> list[float]:
    if not isinstance(env.scene, WidgetTask):
        return rng.uniform(0, env.size).tolist()
    layout = env.scene.layout
    box = np.multiply(layout["panels"][rng.integers(len(layout["panels"]))]["box"], layout["ratio"])
    return rng.uniform(box[:2], box[:2] + box[2:]).tolist()


def clicks(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    spots = [spot for name, spot in env.state().get("spots", {}).items() if name != "undo"]
    for spot in rng.choice(spots, TRIES).tolist() if spots else [anywhere(env, rng) for _ in range(TRIES)]:
        yield from click(spot)


def random(env: GuiEnv, rng: np.random.Generator, tries: int = TRIES) -> Iterator[Action]:
    for start, end in [(anywhere(env, rng), anywhere(env, rng)) for _ in range(tries)]:
        *held, release = drag(start, end, rng, max_bow=60)
        yield from (*held[::3], release)


def takeover(env: GuiEnv, rng: np.random.Generator) -> Iterator[Action]:
    if not env.scene.answer:
        yield from list(random(env, rng, 1))[: rng.choice([2, 99])]
    yield from expert(env, rng)


POLICIES: dict[str, Policy] = {
    each.__name__: each for each in (expert, idle, clicks, random, recovery, takeover)
}
SKILLED = (expert, recovery, takeover)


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
    parser.add_argument("--wording", default=PLAIN)
    parser.add_argument("--episodes", type=int, help="in all; default: the whole benchmark, or 100")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--size", type=int, nargs=2, default=(WIDTH, HEIGHT))
    parser.add_argument("--policies", nargs="+", choices=POLICIES, default=list(POLICIES)[:4])
    parser.add_argument(
        "--implementation", help="play only the seeds whose implementation has this in its name"
    )
    parser.add_argument(
        "--browsers", type=int, default=2 * cores(), help="each mostly waits for its next frame"
    )


def run(args: argparse.Namespace) -> None:
    seeds = range(args.seed, args.seed + (args.episodes or BENCHMARKS.get(args.task, 100)))

    def play(name: str, first: int) -> list[tuple[int, str, bool]]:
        results = []
        with GuiEnv(args.task, args.split, args.size[0], args.size[1], wording=args.wording) as env:
            for seed in seeds[first :: args.browsers]:
                scene = env.draw(seed)
                if args.implementation and args.implementation not in (scene.implementation or ""):
                    continue
                group = scene.category if scene.closed_loop else scene.domain
                results.append(
                    (seed, "not to be done" if scene.answer else group, succeeds(env, POLICIES[name], seed))
                )
        return results

    for name in args.policies:
        with ThreadPoolExecutor(args.browsers) as pool:
            results = sorted(itertools.chain(*pool.map(play, [name] * args.browsers, range(args.browsers))))
        groups = defaultdict(list)
        for _, group, success in results:
            groups[group].append(success)
        print(f"{name}:", ", ".join(f"{group} {sum(each)}/{len(each)}" for group, each in groups.items()))
        skilled = POLICIES[name] in SKILLED
        if odd := [
            seed
            for seed, group, success in results
            if success != skilled and (skilled or group != "not to be done")
        ]:
            print(f"  seeds that {'failed' if skilled else 'succeeded'}:", *odd, flush=True)
