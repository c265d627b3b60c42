"""Brings in the authors' checkpoint, or plain SmolVLA weights as a start for training."""

import re
from pathlib import Path
from typing import Any

import draccus
import torch
from draccus.utils import DraccusException
from lerobot.policies.checkpoint import SafetensorsCheckpoint

from lerobot_gui.core.action import ACTION_NAMES
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.source import Source, read_json_object
from lerobot_gui.policies.common.card import model_card
from lerobot_gui.policies.common.checkpoint import check_tensors, read_shapes
from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policies.showui_pi.modeling_showui_pi import ShowUIPiPolicy
from lerobot_gui.policies.showui_pi.processor_showui_pi import make_showui_pi_pre_post_processors

ARCHITECTURE = (
    "vlm_model_name",
    "max_state_dim",
    "add_image_special_tokens",
    "attention_mode",
    "num_expert_layers",
    "num_vlm_layers",
    "self_attn_every_n_layers",
    "expert_width_multiplier",
    "min_period",
    "max_period",
)
# What the authors' configuration says about acting and training, and our name for it.
RECIPE = {
    name: name
    for name in (
        "chunk_size",
        "n_action_steps",
        "max_action_dim",
        "resize_imgs_with_padding",
        "num_steps",
        "noise_std",
        "state_noise_std",
        "optimizer_lr",
        "scheduler_warmup_steps",
        "scheduler_decay_steps",
    )
} | {"lambda_dir": "direction_weight", "time_beta_dex": "time_beta", "time_beta_grounding": "click_time_beta"}
# What their code fixes outside the configuration.
RELEASE_LOSS = {"step_weighting": "slots", "key_step_weight": 5.0, "l1_weight": 1.0}
AUTHORS_FIELDS = {"vision_scale_factor", "traj_reg_indices", "dex_grounding_ratio"}

# The text head is never used; older SmolVLA checkpoints also carry their robot's statistics.
UNUSED = re.compile(r"\.lm_head\.|^(un)?normalize_")
# The tensors with one entry for each of (button, x, y), and the axis that runs over them.
POINTER_AXES = {
    "model.state_proj.weight": 1,
    "model.action_in_proj.weight": 1,
    "model.action_out_proj.weight": 0,
    "model.action_out_proj.bias": 0,
}


def convert_smolvla(source: Source, output: Path) -> None:
    theirs = _read_config(source)
    authors = not AUTHORS_FIELDS.isdisjoint(theirs)
    config = _our_config(theirs, authors, source)
    checkpoint = SafetensorsCheckpoint([source.get("model.safetensors")])
    found = {_our_name(name): shape for name, shape in read_shapes(checkpoint).items()}

    policy = ShowUIPiPolicy(config, empty=True)
    ours = policy.state_dict()
    expected = {name: tuple(tensor.shape) for name, tensor in ours.items()}
    if not authors:
        # A robot's first three joints become (x, y, m); training gives them their new meaning.
        for name in POINTER_AXES.keys() - {"model.state_proj.weight"}:
            shape = list(expected[name])
            shape[POINTER_AXES[name]] = theirs.get("max_action_dim", len(ACTION_NAMES))
            expected[name] = tuple(shape)
    check_tensors(checkpoint, expected, {name: found[name] for name in found if not UNUSED.search(name)})

    for stored_name, tensor in checkpoint.tensors():
        name = _our_name(stored_name)
        if (axis := POINTER_AXES.get(name)) is not None:
            order = [*((1, 2, 0) if authors else (0, 1, 2)), *range(3, ours[name].shape[axis])]
            tensor = tensor.index_select(axis, torch.tensor(order))
        if name in ours:
            ours[name].copy_(tensor)

    policy.save_pretrained(output)
    for pipeline in make_showui_pi_pre_post_processors(config):
        pipeline.save_pretrained(output)
    origin = (
        f"Converted from the ShowUI-π authors' checkpoint `{source.label}`, whose licence applies."
        if authors
        else f"Converted from the SmolVLA weights `{source.label}`, whose licence applies. They have not "
        "been trained on a pointer: use them as a start for training."
    )
    model_card(config, origin).save(output / "README.md")


def _our_name(name: str) -> str:
    return name.replace("_orig_mod.", "")  # left by torch.compile


def _read_config(source: Source) -> dict[str, Any]:
    config = read_json_object(source.get("config.json"))
    kind = config.get("type")
    if kind is None and (train_config := source.find("train_config.json")):
        kind = (read_json_object(train_config).get("policy") or {}).get("type")
    if kind in ("showui_pi", "showui_pointer"):
        raise InputError(f"{source.name} is a {kind} checkpoint already: use it as it is.")
    if kind not in ("smolvla", None) or "vlm_model_name" not in config:
        raise InputError(f"{source.name} is not a ShowUI-π or SmolVLA checkpoint: its type is {kind}.")
    if config.get("use_lora") or config.get("use_peft"):
        raise InputError(f"{source.name} holds LoRA adapters. Merge them into the weights first.")
    return config


def _our_config(theirs: dict[str, Any], authors: bool, source: Source) -> ShowUIPiConfig:
    given = {name: value for name, value in theirs.items() if value is not None}
    fields = {name: given[name] for name in ARCHITECTURE if name in given}
    if authors:
        fields |= RELEASE_LOSS | {ours: given[name] for name, ours in RECIPE.items() if name in given}
    try:
        config = draccus.decode(ShowUIPiConfig, fields | {"device": "cpu"})
    except DraccusException as error:
        raise InputError(
            f"Cannot use config.json in {source.name}: {error} {error.__cause__ or ''}"
        ) from error
    width, height = config.resize_imgs_with_padding
    if width * 9 != height * 16:
        # Their coordinates are fractions of a 16:9 screen; ours are fractions of the padded canvas.
        raise InputError(f"{source.name} sees the screen at {width}×{height}; only 16:9 can be converted.")
    return config
