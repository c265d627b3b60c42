"""Migrates a pointer checkpoint of 0.3.0 or 0.4.0, which has the type `showui_pi` and `network: pointer`."""

import json
import shutil
from dataclasses import fields
from pathlib import Path
from typing import Any

from safetensors.torch import load_file, save_file

from lerobot_gui.core.source import read_json, read_json_object
from lerobot_gui.policies.showui_pointer.configuration_showui_pointer import ShowUIPointerConfig

UNUSED_TENSOR = "aim.namer.icons.weight"
UNUSED_PARAMETER = 141
"""Its number in the optimiser's state."""
FILES = ("config.json", "train_config.json", "model.safetensors", "policy_p*processor*", "README.md")


def migrate_policy(old: Path, new: Path) -> None:
    """Writes the policy's folder `old` as the new folder `new`."""
    new.mkdir(parents=True)
    for file in (file for pattern in FILES for file in old.glob(pattern)):
        shutil.copyfile(file, new / file.name)
    tensors = load_file(old / "model.safetensors")
    tensors.pop(UNUSED_TENSOR, None)
    save_file(tensors, new / "model.safetensors", {"format": "pt"})
    _write_json(new / "config.json", _settings(read_json_object(old / "config.json")))
    if (old / "train_config.json").exists():
        run = read_json_object(old / "train_config.json")
        _write_json(new / "train_config.json", run | {"policy": _settings(run["policy"])})


def migrate_step(old: Path, run: Path) -> None:
    """Writes the step's folder `old` as the last checkpoint of `run`, which `lerobot-train` can resume."""
    new = run / "checkpoints" / old.name
    migrate_policy(old / "pretrained_model", new / "pretrained_model")
    state = shutil.copytree(old / "training_state", new / "training_state", copy_function=shutil.copyfile)
    new.with_name("last").symlink_to(new.name)

    def renumbered(number: int) -> int:
        return number - (number > UNUSED_PARAMETER)

    moments = {
        f"state/{renumbered(int(number))}/{name}": tensor
        for key, tensor in load_file(old / "training_state/optimizer_state.safetensors").items()
        for _, number, name in [key.split("/")]
        if int(number) != UNUSED_PARAMETER
    }
    save_file(moments, state / "optimizer_state.safetensors")
    groups = read_json(state / "optimizer_param_groups.json")
    for group in groups:
        group["params"] = [renumbered(number) for number in group["params"] if number != UNUSED_PARAMETER]
    _write_json(state / "optimizer_param_groups.json", groups)


def _settings(old: dict[str, Any]) -> dict[str, Any]:
    kept = {each.name: old[each.name] for each in fields(ShowUIPointerConfig) if each.name in old}
    if "cross" not in old.get("attention_mode", "cross_attn"):
        kept["self_attn_every_n_layers"] = 1
    return {"type": "showui_pointer"} | kept


def _write_json(file: Path, content: Any) -> None:
    file.write_text(json.dumps(content, indent=4), "utf-8")
