"""Times `Agent`, with both policies, beside stock SmolVLA in one run, on the frames of whole drags.

SmolVLA runs at 1024×576 with ten flow steps, in whichever of bf16 and fp32 is faster here. It is charged in
two ways: for a look at every step, and for one look whose whole chunk it executes. Each step gets a fresh
screenshot, and preprocessing counts.
"""

import argparse
import dataclasses
import io
import math
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
from lerobot.policies.smolvla.processor_smolvla import make_smolvla_pre_post_processors
from measurements import smolvla
from measurements.common import DRAG_STEPS, record_drags
from PIL import Image
from torchvision.transforms.functional import pil_to_tensor

from lerobot_gui import Agent
from lerobot_gui.core.action import NO_ACTION
from lerobot_gui.core.episode import Episode
from lerobot_gui.policies.common.hardware import choose_dtype

PAPER = "The paper's model"
STOCK_EVERY = 5  # frames. Its time does not depend on what they show.

add_flags = smolvla.add_flags


class Run(NamedTuple):
    seconds: list[float]
    points: list[tuple[float, float]]


def timed(agent: Agent, episode: Episode, between: Callable[[Image.Image], object] | None = None) -> Run:
    """The agent on an episode's frames, each after the action that was recorded before it."""
    run, frames = Run([], []), list(episode.frames)[:DRAG_STEPS]
    for at, frame in enumerate(frames):
        screen = Image.open(io.BytesIO(frame.screen)).convert("RGB")
        start = time.perf_counter()
        if at == 0:
            agent.start(frame.task)
        agent.set_state(frame.state)
        action = agent.step(screen)
        run.seconds.append(time.perf_counter() - start)
        run.points.append((action or NO_ACTION)[:2])
        if between and at % STOCK_EVERY == 0:
            between(screen)
    return run


def compare(agents: dict[str, Agent], episodes: list[Episode]) -> None:
    paper = agents[PAPER].policy.config
    stock, precision = smolvla.stock_policy(paper), choose_dtype(None, paper.device)
    if precision == "float32":
        stock.float()
    stock.config.chunk_size = DRAG_STEPS  # so that one chunk holds a whole drag
    preprocess, postprocess = make_smolvla_pre_post_processors(stock.config)
    stock_seconds = []

    def stock_look(screen: Image.Image) -> None:
        start = time.perf_counter()
        batch = {
            paper.screen_key: pil_to_tensor(screen),
            "observation.state": torch.zeros(3),
            "task": "Drag it there",
        }
        postprocess(stock.predict_action_chunk(preprocess(batch)))
        stock_seconds.append(time.perf_counter() - start)

    runs = {}
    for name, agent in agents.items():
        timed(agent, dataclasses.replace(episodes[-1], frames=list(episodes[-1].frames)[:2]))  # to warm up
        runs[name] = [timed(agent, each, stock_look if name == PAPER else None) for each in episodes]
    look = statistics.median(stock_seconds[1:])
    print(f"Stock SmolVLA, {precision}: {1000 * look:.0f} ms a look, the median of {len(stock_seconds) - 1}")
    for name, drags in runs.items():
        whole = statistics.fmean(sum(each.seconds) for each in drags)
        print(name)
        for title, seconds, looks in (
            ("the first action", statistics.median(each.seconds[0] for each in drags), 1),
            ("a step in mid-drag", statistics.median(step for each in drags for step in each.seconds[1:]), 1),
            (f"{DRAG_STEPS} steps, against one look and its whole chunk", whole, 1),
            (f"{DRAG_STEPS} steps, against a look at each", whole, DRAG_STEPS),
        ):
            print(f"  {title}: {1000 * seconds:.0f} ms, {looks * look / seconds:.2f} times its speed")
    if precision != "float32":
        distances(runs[PAPER], agents[PAPER], episodes)


def distances(fast: list[Run], agent: Agent, episodes: list[Episode]) -> None:
    """How far the default path is from the plain one in float32, at a few steps of each drag."""
    plain = Agent.load(
        agent.policy.config.pretrained_path, device=agent.policy.config.device, dtype="float32"
    )
    apart = []
    for run, episode in zip(fast, episodes, strict=True):
        frames = list(episode.frames)
        plain.start(frames[0].task)
        for at, frame in enumerate(frames[:DRAG_STEPS]):
            if at % STOCK_EVERY == STOCK_EVERY - 1:
                plain.set_state(frame.state)
                action = plain.step(Image.open(io.BytesIO(frame.screen))) or NO_ACTION
                apart.append(math.dist(action[:2], run.points[at]))
            else:
                plain._noise()  # so that both draw the same for each step
    median = statistics.median(apart)
    print(f"  from float32: {median:.2f} px in the median of {len(apart)}, {max(apart):.2f} at most")


def run(args: argparse.Namespace) -> None:
    print(f"PyTorch {torch.__version__} on {args.device}")
    with tempfile.TemporaryDirectory() as work:
        episodes = record_drags(tuple(args.size), args.rounds)
        policies = {"The shipped policy": None, PAPER: args.paper or smolvla.untrained(Path(work))}
        compare({name: Agent.load(each, device=args.device) for name, each in policies.items()}, episodes)
