"""Times whole commands, each on a small input and on a large one, with their peak memory.

    lerobot-gui synth --task=benchmark --episodes=100 --root=data/hundred
    python scripts/measure.py commands data/hundred

The expert is scored, so that the time is the command's own and not a policy's.
"""

import argparse
import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import av
from measurements.common import cost_of
from PIL import Image

from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.data.mouse_log import COLUMNS
from lerobot_gui.tasks.env import GuiEnv

IMPORT = """import time, lerobot.policies
start = time.perf_counter()
import lerobot_policy_showui_pi
print(f"Importing the plugin, beyond lerobot.policies: {time.perf_counter() - start:.2f} s")"""
LOADER = """import sys, time, torch
from lerobot.datasets import LeRobotDataset
data = LeRobotDataset("local/data", sys.argv[1], delta_timestamps={"action": [at / 10 for at in range(20)]})
start = time.perf_counter()
for row in torch.randperm(len(data), generator=torch.Generator().manual_seed(0))[:100].tolist():
    data[row]
print(f"LeRobot's loader, one process: {10 * (time.perf_counter() - start):.0f} ms a frame")"""


def measure(title: str, *arguments: object) -> None:
    print(f"{title}: {cost_of(*arguments)}", flush=True)


def write_video(reader: DatasetReader, episodes: int, file: Path) -> None:
    """The first episodes as a screen video, with its log."""
    lines, at = [",".join([*COLUMNS, "task"])], 0
    with av.open(str(file), "w") as container:
        stream = container.add_stream("libx264", 10, {"preset": "ultrafast"})
        stream.width, stream.height = reader.size
        for number in range(episodes):
            for frame in reader.episode(number).frames:
                container.mux(stream.encode(av.VideoFrame.from_image(Image.open(io.BytesIO(frame.screen)))))
                x, y, down = frame.action
                lines.append(f"{(at + 0.5) / 10},{x},{y},{int(down)},Task {number}")
                at += 1
        container.mux(stream.encode())
    file.with_suffix(".csv").write_text("\n".join(lines))


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("root", help="a dataset of all the benchmark's categories")


def run(args: argparse.Namespace) -> None:
    root = args.root
    reader = DatasetReader(root)
    measure("--help", "--help")
    subprocess.run([sys.executable, "-c", IMPORT], check=True)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        environment = os.environ | {"HF_DATASETS_CACHE": str(work / "cache")}
        subprocess.run([sys.executable, "-c", LOADER, root], check=True, env=environment)
        for task, size in (
            ("desktop_icon", (1280, 720)),
            ("desktop_icon", (3840, 2160)),
            ("click", (1920, 1080)),
        ):
            with GuiEnv(task, "validation", *size) as env:
                env.begin(
                    next(at for at in range(99) if task != "click" or "icon" in env.draw(at).instruction)
                )
                (work / "screen.png").write_bytes(env.png)
            flags = [f"--screen={work / 'screen.png'}", f"--task={env.task_description}"]
            measure(f"predict, {task} at {size[0]}×{size[1]}", "predict", *flags)
        for count, flags in ((len(set(reader.categories())), ["--episodes=1"]), (len(reader.indices), [])):
            for protocol in ("offline", "replay"):
                output = f"--output_dir={work / f'{protocol}{count}'}"
                measure(
                    f"score {protocol}, {count}",
                    "score",
                    protocol,
                    f"--root={root}",
                    "--policy=expert",
                    output,
                    *flags,
                )
            runs = (work / f"{protocol}{count}" for protocol in ("offline", "replay"))
            measure(
                f"score compare, {count}", "score", "compare", *runs, f"--output_dir={work / f'both{count}'}"
            )
            print(f"  One run's report: {(work / f'replay{count}/report.html').stat().st_size / 1e6:.1f} MB")
        for count in (3, 30):
            write_video(reader, count, video := work / f"{count}.mkv")
            measure(
                f"convert recording, {count}",
                "convert",
                "recording",
                f"--source={video}",
                f"--root={work / str(count)}",
            )
