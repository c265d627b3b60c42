"""Times the update of `lerobot-train` on CUDA, in bf16 and without its loader, beside stock SmolVLA's.

Both train the same parts.
"""

import argparse
import gc
import statistics
import tempfile
from pathlib import Path

import torch
from accelerate import Accelerator  # type: ignore[import-untyped]
from lerobot.datasets import LeRobotDataset
from lerobot.policies.smolvla.modeling_smolvla import SmolVLAPolicy
from lerobot.scripts.lerobot_train import update_policy
from lerobot.utils.logging_utils import AverageMeter, MetricsTracker
from measurements import smolvla
from measurements.common import record_drags

from lerobot_gui.checkpoints import open_checkpoint
from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.data.writer import write_dataset
from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policies.showui_pi.modeling_showui_pi import ShowUIPiPolicy
from lerobot_gui.policies.showui_pi.processor_showui_pi import make_showui_pi_pre_post_processors

WARM_UPDATES = 3


def compare(config: ShowUIPiConfig, reader: DatasetReader, batch_size: int, rounds: int) -> None:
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
    print(f"  {ours / speed('Stock', smolvla.stock_policy(config)):.2f} times its speed")


def add_flags(parser: argparse.ArgumentParser) -> None:
    smolvla.add_flags(parser)
    parser.add_argument("--batch_size", type=int, default=8)
    parser.add_argument("--compile_layers", action="store_true")


def run(args: argparse.Namespace) -> None:
    if not args.device.startswith("cuda"):
        raise SystemExit("Training is timed on CUDA.")
    print(f"PyTorch {torch.__version__} on {torch.cuda.get_device_name(args.device)}")
    with tempfile.TemporaryDirectory() as work:
        data, size = Path(work, "data"), tuple(args.size)
        write_dataset(data, record_drags(size, args.rounds), size=size, fps=10, rest_steps=0, about="")
        with open_checkpoint(
            args.paper or smolvla.untrained(Path(work, "paper")), args.device, "float32"
        ) as config:
            config.compile_layers = args.compile_layers
            compare(config, DatasetReader(str(data)), args.batch_size, args.rounds)
