"""Checks that a converted checkpoint computes what the ShowUI-π authors' code computes.

    python scripts/measure.py parity FOLDER

FOLDER holds a reference case: `checkpoint/` (their configuration files), `tensors.tsv` (the name, shape and
dtype of each tensor), `screen.png` and `expected.json` (inputs, noise, and their code's output in fp32).
The weights are rebuilt from the pretrained backbone and seeded random numbers, converted with
`lerobot-gui convert checkpoint`, and loaded as a user would load them.
"""

import argparse
import csv
import json
import shutil
import tempfile
import zlib
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from lerobot.policies import make_pre_post_processors
from safetensors.torch import load_file, save_file
from torchvision.transforms.functional import to_tensor

from lerobot_gui import Agent, cli
from lerobot_gui.core.action import BUTTON_THRESHOLD, SCREEN_KEY
from lerobot_gui.core.image import open_screen

TOLERANCE = 0.5  # px
TO_X_Y_M = [1, 2, 0]


def rebuild_checkpoint(folder: Path, target: Path) -> None:
    target.mkdir()
    for file in (folder / "checkpoint").iterdir():
        shutil.copyfile(file, target / file.name)
    backbone_id = json.loads((target / "config.json").read_bytes())["vlm_model_name"]
    backbone = load_file(hf_hub_download(backbone_id, "model.safetensors"))
    tensors = {}
    for row in csv.DictReader((folder / "tensors.tsv").read_text().splitlines(), delimiter="\t"):
        name, shape = row["name"], [int(side) for side in row["shape"].split("x")]
        if ".vlm." in name:
            tensor = backbone[name.split(".vlm.")[1]]
        elif len(shape) == 1:
            tensor = torch.full(shape, float("norm" in name))
        else:
            values = np.random.default_rng(zlib.crc32(name.encode())).standard_normal(shape)
            tensor = torch.from_numpy(values / np.sqrt(shape[1])).float()
        tensors[name] = tensor.bfloat16().to(getattr(torch, row["dtype"]))
    tensors["model.action_out_proj.weight"] *= 0.125
    tensors["model.action_out_proj.bias"].fill_(-0.5)
    save_file(tensors, target / "model.safetensors")


def compare(folder: Path, converted: Path) -> bool:
    policy = Agent.load(converted, device="cpu", dtype="float32").policy
    preprocess, postprocess = make_pre_post_processors(policy.config, converted)
    expected = json.loads((folder / "expected.json").read_bytes())
    noise = torch.tensor([expected["noise_button_x_y"]])[..., TO_X_Y_M]
    screen = to_tensor(open_screen(folder / "screen.png"))
    passed = []
    for case in expected["cases"]:
        state = torch.tensor(case["state_button_x_y"])[TO_X_Y_M]
        batch = preprocess({SCREEN_KEY: screen, "observation.state": state, "task": case["task"]})
        ours = postprocess(policy.predict_action_chunk(batch, noise=noise))[0]
        theirs = torch.tensor(case["chunk_button_x_y"])[:, TO_X_Y_M]
        distance = (ours - theirs)[:, :2].norm(dim=1).max().item()
        buttons = (ours[:, 2].bool() == (theirs[:, 2] > BUTTON_THRESHOLD)).sum().item()
        print(f"{case['task']}: at most {distance:.3f} px apart, {buttons} of {len(theirs)} buttons equal")
        passed.append(distance <= TOLERANCE and buttons == len(theirs))
    return bool(passed) and all(passed)


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path)


def run(args: argparse.Namespace) -> int:
    folder = args.folder
    if not (folder / "expected.json").is_file():
        raise SystemExit(f"{folder} has no expected.json")
    with tempfile.TemporaryDirectory() as work:
        theirs, ours = Path(work, "theirs"), Path(work, "ours")
        rebuild_checkpoint(folder, theirs)
        status = cli.main(["convert", "checkpoint", f"--source={theirs}", f"--root={ours}"])
        passed = status == 0 and compare(folder, ours)
    print(f"Parity within {TOLERANCE} px: {'passed' if passed else 'FAILED'}")
    return 0 if passed else 1
