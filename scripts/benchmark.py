"""Times this package beside stock LeRobot, in one run, on the frames of whole drags at 1920×1080.

    python scripts/benchmark.py [--paper=CHECKPOINT] [--device=cuda] [--size 3840 2160] [--only acting]

Acting: `Agent`, with the shipped weights and with the paper's model, against SmolVLA at 1024×576 in bf16 with
ten flow steps. Each step gets a fresh screenshot, and preprocessing counts. Without --paper, the paper's
model is the pretrained backbone with a seeded random expert.
Training, on CUDA: the update of `lerobot-train` in bf16, without its loader. Both train the same parts.
Writing: the dataset writer against `LeRobotDataset.add_frame`, both storing PNG.
"""

import argparse
import dataclasses
import gc
import io
import itertools
import math
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from accelerate import Accelerator  # type: ignore[import-untyped]
from lerobot.datasets import LeRobotDataset
from lerobot.policies.smolvla.configuration_smolvla import SmolVLAConfig
from lerobot.policies.smolvla.modeling_smolvla import SmolVLAPolicy
from lerobot.policies.smolvla.processor_smolvla import make_smolvla_pre_post_processors
from lerobot.scripts.lerobot_train import update_policy
from lerobot.utils.logging_utils import AverageMeter, MetricsTracker
from PIL import Image
from torchvision.transforms.functional import pil_to_tensor

from lerobot_gui import Agent
from lerobot_gui.action import NO_ACTION, REST_STEPS, SCREEN_KEY
from lerobot_gui.data.episode import Episode
from lerobot_gui.data.reader import DatasetReader
from lerobot_gui.data.writer import write_dataset
from lerobot_gui.policy.checkpoint import load_config
from lerobot_gui.policy.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policy.hardware import choose_device
from lerobot_gui.policy.modeling_showui_pi import ShowUIPiPolicy
from lerobot_gui.policy.processor_showui_pi import make_showui_pi_pre_post_processors
from lerobot_gui.rollout import rollout
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.settings import HEIGHT, WIDTH

PARTS = ("writing", "acting", "training")
WARM_UPDATES = 3
PAPER = "The paper's model"
DRAGS, FIRST_SEED, DRAG_STEPS = "desktop_icon,apply_effect,file_manager", 6000, 21
STOCK_EVERY = 5  # frames. Its time does not depend on what they show.


class Run(NamedTuple):
    seconds: list[float]
    points: list[tuple[float, float]]


def race(name: str, ours: Callable[[int], object], stock: Callable[[int], object], rounds: int) -> None:
    """Alternates the two, after one round to warm up, and prints their medians."""
    milliseconds: tuple[list[float], list[float]] = ([], [])
    for number in range(rounds + 1):
        for times, work in zip(milliseconds, (ours, stock), strict=True):
            start = time.perf_counter()
            work(number)
            times.append(1000 * (time.perf_counter() - start))
    our_time, stock_time = (statistics.median(times[1:]) for times in milliseconds)
    print(
        f"{name}: {our_time:.1f} ms, stock {stock_time:.1f} ms, {stock_time / our_time:.2f} times its speed"
    )
    print(f"  The round to warm up: {milliseconds[0][0]:.0f} ms, stock {milliseconds[1][0]:.0f} ms")


def stock_policy(ours: ShowUIPiConfig) -> SmolVLAPolicy:
    """SmolVLA at the paper's size. It holds its backbone and its expert in bf16."""
    config = SmolVLAConfig(
        vlm_model_name=ours.vlm_model_name,
        input_features=ours.input_features,
        output_features=ours.output_features,
        resize_imgs_with_padding=ShowUIPiConfig.resize_imgs_with_padding,
        chunk_size=ours.chunk_size,
        n_action_steps=1,
        load_vlm_weights=True,
        freeze_vision_encoder=ours.freeze_vision_encoder,
        train_expert_only=ours.train_expert_only,
        device=ours.device,
    )
    return SmolVLAPolicy(config).to(config.device)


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


def acting(agents: dict[str, Agent], episodes: list[Episode]) -> None:
    stock = stock_policy(agents[PAPER].policy.config)
    preprocess, postprocess = make_smolvla_pre_post_processors(stock.config)
    stock_seconds = []

    def stock_step(screen: Image.Image) -> None:
        start = time.perf_counter()
        batch = {
            agents[PAPER].policy.config.screen_key: pil_to_tensor(screen),
            "observation.state": torch.zeros(3),
            "task": "Drag it there",
        }
        postprocess(stock.select_action(preprocess(batch)))
        stock_seconds.append(time.perf_counter() - start)

    runs = {}
    for name, agent in agents.items():
        timed(agent, dataclasses.replace(episodes[-1], frames=list(episodes[-1].frames)[:2]))  # to warm up
        runs[name] = [timed(agent, each, stock_step if name == PAPER else None) for each in episodes]
    baseline = statistics.median(stock_seconds[1:])
    print(f"Stock SmolVLA: {1000 * baseline:.0f} ms a step, the median of {len(stock_seconds) - 1}")
    for name, drags in runs.items():
        print(name)
        for title, seconds, steps in (
            ("the first action", statistics.median(each.seconds[0] for each in drags), 1),
            ("a step in mid-drag", statistics.median(step for each in drags for step in each.seconds[1:]), 1),
            (
                f"a drag of {DRAG_STEPS} steps",
                statistics.fmean(sum(each.seconds) for each in drags),
                DRAG_STEPS,
            ),
        ):
            print(f"  {title}: {1000 * seconds:.0f} ms, {steps * baseline / seconds:.1f} times its speed")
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


def training(config: ShowUIPiConfig, reader: DatasetReader, batch_size: int, rounds: int) -> None:
    chunk = {"action": [step / reader.meta.fps for step in range(config.chunk_size)]}
    dataset = LeRobotDataset("local/data", reader.meta.root, delta_timestamps=chunk)
    samples = [dataset[row * len(dataset) // batch_size] for row in range(batch_size)]
    batch = make_showui_pi_pre_post_processors(config)[0](torch.utils.data.default_collate(samples))
    torch.backends.cudnn.benchmark = torch.backends.cuda.matmul.allow_tf32 = True  # as in lerobot-train

    def speed(name: str, policy: SmolVLAPolicy) -> float:
        preset, accelerator = policy.config.get_optimizer_preset(), Accelerator(mixed_precision="bf16")
        policy, optimizer = accelerator.prepare(policy, preset.build(policy.get_optim_params()))
        meters = {meter: AverageMeter(meter) for meter in ("loss", "grad_norm", "lr", "update_s")}
        tracker = MetricsTracker(batch_size, len(dataset), dataset.num_episodes, meters)
        seconds = []
        for _ in range(WARM_UPDATES + rounds):
            # It waits for the GPU, and starts the count of peak memory anew.
            update_policy(tracker, policy, dict(batch), optimizer, preset.grad_clip_norm, accelerator)
            seconds.append(meters["update_s"].val)
        rate = batch_size / statistics.median(seconds[WARM_UPDATES:])
        peak = torch.cuda.max_memory_allocated() / 2**30
        print(f"  {name}: {rate:.1f} samples a second in {peak:.2f} GiB; the first update {seconds[0]:.1f} s")
        accelerator.free_memory()
        return rate

    print(f"Training at batch {batch_size}")
    ours = speed("This package", ShowUIPiPolicy.from_pretrained(config.pretrained_path, config=config))
    gc.collect()
    print(f"  {ours / speed('Stock', stock_policy(config)):.2f} times its speed")


def writing(episode: Episode, size: tuple[int, int], work: Path, rounds: int) -> None:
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

    race("Writing one episode", ours, stock, rounds)


def record_drags(size: tuple[int, int], count: int) -> list[Episode]:
    """Long drags of the shipped policy, so that the frames answer to what it does when it is timed."""
    agent, episodes = Agent.load(), list[Episode]()
    with GuiEnv(DRAGS, "validation", *size) as env:
        for seed in itertools.count(FIRST_SEED):
            if seed % len(env.tasks) == len(episodes) % len(env.tasks):
                episode, success = rollout(env, agent, seed)
                episodes += [episode] * (success and len(list(episode.frames)) >= DRAG_STEPS + REST_STEPS)
            if len(episodes) == count:
                break
    return episodes


def untrained(folder: Path) -> str:
    torch.manual_seed(0)
    policy = ShowUIPiPolicy(ShowUIPiConfig(device="cpu"))
    # The flow then ends near the middle of the screen, where no edge cuts a difference off.
    policy.model.action_out_proj.weight.data *= 0.25
    policy.model.action_out_proj.bias.data.fill_(-0.5)
    for part in (policy, *make_showui_pi_pre_post_processors(policy.config)):
        part.save_pretrained(folder)
    return str(folder)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--paper", help="a checkpoint of the paper's model")
    parser.add_argument("--device")
    parser.add_argument("--size", type=int, nargs=2, default=(WIDTH, HEIGHT))
    parser.add_argument("--only", nargs="+", choices=PARTS, help="default: all that apply")
    parser.add_argument("--batch_size", type=int, default=8, help="of training")
    parser.add_argument("--compile_layers", action="store_true", help="in training")
    parser.add_argument(
        "--rounds", type=int, default=3, help="drags, updates or writes; default: %(default)s"
    )
    args = parser.parse_args()
    device, size = choose_device(args.device), tuple(args.size)
    on_gpu = device.startswith("cuda")
    parts = args.only or [part for part in PARTS if on_gpu or part != "training"]
    if "training" in parts and not on_gpu:
        parser.error("training is timed on CUDA")
    print(f"PyTorch {torch.__version__} on {torch.cuda.get_device_name(device) if on_gpu else device}")

    with tempfile.TemporaryDirectory() as name:
        work, episodes = Path(name), record_drags(size, args.rounds)
        if "writing" in parts:
            writing(episodes[0], size, work, args.rounds)
        paper = args.paper or (untrained(work / "paper") if parts != ["writing"] else "")
        if "acting" in parts:
            acting(
                {"The shipped policy": Agent.load(device=device), PAPER: Agent.load(paper, device=device)},
                episodes,
            )
            gc.collect()
        if "training" in parts:
            write_dataset(work / "data", episodes, size=size, fps=10, rest_steps=0, about="")
            config = load_config(paper, device, "float32")
            config.compile_layers = args.compile_layers
            training(config, DatasetReader(str(work / "data")), args.batch_size, args.rounds)


if __name__ == "__main__":
    main()
