"""The baseline, stock SmolVLA, and the checkpoint of the paper's model that is timed beside it."""

import argparse
from pathlib import Path

import torch
from lerobot.policies.smolvla.configuration_smolvla import SmolVLAConfig
from lerobot.policies.smolvla.modeling_smolvla import SmolVLAPolicy

from lerobot_gui.core.defaults import HEIGHT, WIDTH
from lerobot_gui.policies.common.hardware import choose_device
from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policies.showui_pi.modeling_showui_pi import ShowUIPiPolicy
from lerobot_gui.policies.showui_pi.processor_showui_pi import make_showui_pi_pre_post_processors


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paper", help="a checkpoint of the paper's model; default: a seeded random expert")
    parser.add_argument("--device", type=choose_device, default=choose_device(None))
    parser.add_argument("--size", type=int, nargs=2, default=(WIDTH, HEIGHT))
    parser.add_argument("--rounds", type=int, default=3, help="drags or updates; default: %(default)s")


def stock_policy(ours: ShowUIPiConfig) -> SmolVLAPolicy:
    """SmolVLA at the paper's size. As built, it holds its backbone and its expert in bf16."""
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


def untrained(folder: Path) -> str:
    torch.manual_seed(0)
    policy = ShowUIPiPolicy(ShowUIPiConfig(device="cpu"))
    # The flow then ends near the middle of the screen, where no edge cuts a difference off.
    policy.model.action_out_proj.weight.data *= 0.25
    policy.model.action_out_proj.bias.data.fill_(-0.5)
    for part in (policy, *make_showui_pi_pre_post_processors(policy.config)):
        part.save_pretrained(folder)
    return str(folder)
