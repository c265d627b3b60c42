"""Runs the real commands, as a user would."""

import os
import subprocess
import sys
from pathlib import Path

import av
import pyarrow.parquet as pq

BIN = Path(sys.executable).parent
PROJECT = Path(__file__).parents[2]
OFFLINE = {"HF_HUB_OFFLINE": "1"}
TWO_PROCESSES = [
    "--nproc-per-node=2",
    "--rdzv-backend=c10d",
    "--rdzv-endpoint=127.0.0.1:0",
    "--local-addr=127.0.0.1",
]
LOOPBACK = OFFLINE | {"GLOO_SOCKET_IFNAME": "lo"}


def run(command, *args, env=OFFLINE, check=True, **kwargs):
    result = subprocess.run(
        [BIN / command, *map(str, args)],
        env=os.environ | env,
        capture_output=True,
        text=True,
        timeout=900,
        **kwargs,
    )
    assert not check or result.returncode == 0, result.stderr[-6000:]
    return result


def train_flags(dataset, output, steps, batch_size=2):
    return [
        "--dataset.repo_id=local/data",
        f"--dataset.root={dataset}",
        f"--output_dir={output}",
        f"--steps={steps}",
        f"--batch_size={batch_size}",
        "--num_workers=0",
        "--trackio.enable=false",
    ]


def weights(output, step="last"):
    return output / "checkpoints" / step / "pretrained_model"


def first_frames(output):
    """Of the videos that `lerobot-eval` wrote, in the order of their episodes."""
    frames = []
    for video in sorted(output.rglob("eval_episode_*.mp4")):
        with av.open(video) as container:
            frames.append(next(container.decode(video=0)).to_ndarray(format="rgb24").astype(float))
    return frames


def digest(folder):
    """Every file's name and bytes, to show that a folder was left alone."""
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def rows(root):
    """A dataset's frames as stored, in order."""
    tasks = pq.read_table(root / "meta/tasks.parquet").to_pandas().index
    frames = [
        row for file in sorted(root.glob("data/*/*.parquet")) for row in pq.read_table(file).to_pylist()
    ]
    for row in frames:
        row |= {"task": tasks[row.pop("task_index")], "png": row.pop("observation.images.screen")["bytes"]}
    return frames
