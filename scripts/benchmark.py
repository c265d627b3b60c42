"""Times this package beside stock LeRobot, in one run, on the frames of a real 1920×1080 drag.

    python scripts/benchmark.py CHECKPOINT [--device=cuda] [--root=DATASET] [--only acting training]

Acting: a step of `Agent` against a step of SmolVLA at 1024×576 in bf16, preprocessing included.
Training, on CUDA: the update of `lerobot-train` in bf16, without its loader. Both train the same parts.
Writing: the dataset writer against `LeRobotDataset.add_frame`, both storing PNG.
"""

import argparse
import gc
import io
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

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
from lerobot_gui.action import SCREEN_KEY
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
from lerobot_gui.tasks.expert import Expert

PARTS = ("writing", "acting", "training")
WARM_UPDATES = 3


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


def acting(agent: Agent, episode: Episode, rounds: int) -> None:
    frames = list(episode.frames)
    screens = [Image.open(io.BytesIO(frame.screen)).convert("RGB") for frame in frames]
    stock = stock_policy(agent.policy.config)
    preprocess, postprocess = make_smolvla_pre_post_processors(stock.config)

    def our_step(number: int) -> None:
        agent.start(frames[0].task)
        agent.step(screens[number % len(screens)])

    def stock_step(number: int) -> None:
        screen = pil_to_tensor(screens[number % len(screens)])
        batch = {agent.policy.config.screen_key: screen, "observation.state": torch.zeros(3)}
        postprocess(stock.select_action(preprocess(batch | {"task": frames[0].task})))

    race("One action", our_step, stock_step, rounds)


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


def record_drag(root: Path) -> str:
    with GuiEnv() as env:
        episode, _ = rollout(env, Expert(env), seed=0)
    write_dataset(root, [episode], size=env.size, fps=10, rest_steps=0, about="")
    return str(root)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("checkpoint")
    parser.add_argument("--device")
    parser.add_argument("--root", help="a dataset to take the frames from; default: a drag in the browser")
    parser.add_argument("--only", nargs="+", choices=PARTS, help="default: all that apply")
    parser.add_argument("--batch_size", type=int, default=8, help="of training")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    config = load_config(args.checkpoint, choose_device(args.device), "float32")
    on_gpu = config.device.startswith("cuda")
    trains = on_gpu and config.network == "paper"
    parts = args.only or [part for part in PARTS if trains or part != "training"]
    if "training" in parts and not trains:
        parser.error("training is timed for the paper's network, on CUDA")
    hardware = torch.cuda.get_device_name(config.device) if on_gpu else config.device
    print(f"PyTorch {torch.__version__} on {hardware}")

    with tempfile.TemporaryDirectory() as work:
        reader = DatasetReader(args.root or record_drag(Path(work, "drag")))
        episode = reader.episode(0)
        if "writing" in parts:
            writing(episode, reader.size, Path(work), args.rounds)
        if "acting" in parts:
            acting(Agent.load(args.checkpoint, device=config.device), episode, args.rounds)
            gc.collect()
        if "training" in parts:
            training(config, reader, args.batch_size, args.rounds)


if __name__ == "__main__":
    main()
