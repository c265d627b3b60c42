"""Times this package beside stock LeRobot, in one run, on the frames of a real 1920×1080 drag.

    python scripts/benchmark.py CHECKPOINT [--device=cuda]

Acting: a step of `Agent` against a step of SmolVLA at 1024×576 in bf16, preprocessing included.
Writing: the dataset writer against `LeRobotDataset.add_frame`, both storing PNG.
"""

import argparse
import io
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from lerobot.datasets import LeRobotDataset
from lerobot.policies.smolvla.configuration_smolvla import SmolVLAConfig
from lerobot.policies.smolvla.modeling_smolvla import SmolVLAPolicy
from lerobot.policies.smolvla.processor_smolvla import make_smolvla_pre_post_processors
from PIL import Image
from torchvision.transforms.functional import to_tensor

from lerobot_gui import Agent
from lerobot_gui.action import SCREEN_KEY
from lerobot_gui.data.episode import Episode
from lerobot_gui.data.writer import write_dataset
from lerobot_gui.rollout import rollout
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert

ROUNDS = 5


def race(name: str, ours: Callable[[int], object], stock: Callable[[int], object]) -> None:
    """Alternates the two, after one round to warm up, and prints their medians."""
    seconds: tuple[list[float], list[float]] = ([], [])
    for number in range(ROUNDS + 1):
        for times, work in zip(seconds, (ours, stock), strict=True):
            start = time.perf_counter()
            work(number)
            times.append(time.perf_counter() - start)
    our_time, stock_time = (statistics.median(times[1:]) for times in seconds)
    print(f"{name}: {our_time:.2f} s, stock {stock_time:.2f} s, {stock_time / our_time:.2f} times its speed")


def acting(agent: Agent, episode: Episode) -> None:
    frames = list(episode.frames)
    screens = [Image.open(io.BytesIO(frame.screen)).convert("RGB") for frame in frames]
    ours = agent.policy.config
    config = SmolVLAConfig(
        input_features=ours.input_features,
        output_features=ours.output_features,
        resize_imgs_with_padding=ours.resize_imgs_with_padding,
        chunk_size=ours.chunk_size,
        n_action_steps=1,
        load_vlm_weights=True,
        device=ours.device,
    )
    stock = SmolVLAPolicy(config).to(config.device)
    preprocess, postprocess = make_smolvla_pre_post_processors(config)

    def our_step(number: int) -> None:
        agent.start(frames[0].task)
        agent.step(screens[number])

    def stock_step(number: int) -> None:
        batch = {ours.screen_key: to_tensor(screens[number]), "observation.state": torch.zeros(3)}
        postprocess(stock.select_action(preprocess(batch | {"task": frames[0].task})))

    race("One action", our_step, stock_step)


def writing(episode: Episode, size: tuple[int, int], work: Path) -> None:
    def ours(number: int) -> None:
        write_dataset(work / f"{number}/ours", [episode], size=size, fps=10, rest_steps=0, about="")

    def stock(number: int) -> None:
        pointer = {"dtype": "float32", "shape": (3,), "names": None}
        screen = {"dtype": "image", "shape": (size[1], size[0], 3), "names": ["height", "width", "channels"]}
        features = {SCREEN_KEY: screen, "action": pointer}
        dataset = LeRobotDataset.create("a/b", 10, features, work / f"{number}/stock", image_writer_threads=4)
        for frame in episode.frames:
            image, action = Image.open(io.BytesIO(frame.screen)), np.array(frame.action, dtype=np.float32)
            dataset.add_frame({SCREEN_KEY: image, "action": action, "task": frame.task})
        dataset.save_episode()
        dataset.finalize()

    race("Writing one episode", ours, stock)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("checkpoint")
    parser.add_argument("--device")
    args = parser.parse_args()
    with GuiEnv() as env:
        episode, _ = rollout(env, Expert(env), seed=0)
    with tempfile.TemporaryDirectory() as work:
        writing(episode, env.size, Path(work))
    acting(Agent.load(args.checkpoint, device=args.device), episode)


if __name__ == "__main__":
    main()
