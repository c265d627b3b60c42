"""A SmolVLM of the real architecture, small enough to train in seconds, and policies built on it."""

import torch
from lerobot.utils.constants import ACTION, OBS_STATE
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import (
    PreTrainedTokenizerFast,
    SmolVLMConfig,
    SmolVLMForConditionalGeneration,
    SmolVLMImageProcessor,
    SmolVLMProcessor,
    SmolVLMVideoProcessor,
)

from lerobot_gui.core.action import SCREEN_KEY
from lerobot_gui.policies.showui_pi.processor_showui_pi import make_showui_pi_pre_post_processors

CANVAS = (96, 48)
SETTINGS = {
    "num_vlm_layers": 2,
    "resize_imgs_with_padding": CANVAS,
    "expert_width_multiplier": 1.0,
    "device": "cpu",
}


def make_backbone(folder, patch_size=8, seed=0):
    """Random weights, and a tokenizer with one token for each byte."""
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    bytewise = Tokenizer(models.BPE({symbol: index for index, symbol in enumerate(alphabet)}, []))
    bytewise.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    bytewise.decoder = decoders.ByteLevel()
    names = ("image_token", "fake_image_token", "global_image_token", "end_of_utterance_token")
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=bytewise,
        pad_token="<pad>",
        extra_special_tokens={name: f"<{name}>" for name in names},
    )
    SmolVLMProcessor(SmolVLMImageProcessor(), tokenizer, SmolVLMVideoProcessor()).save_pretrained(folder)
    text = {"hidden_size": 64, "intermediate_size": 64, "num_attention_heads": 4, "num_key_value_heads": 2}
    vision = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 1, "num_hidden_layers": 1}
    config = SmolVLMConfig(
        text_config=text | {"model_type": "llama", "num_hidden_layers": 3, "vocab_size": len(tokenizer)},
        vision_config=vision | {"image_size": 96, "patch_size": patch_size},
        scale_factor=2,
        pad_token_id=tokenizer.pad_token_id,
        tie_word_embeddings=False,
    )
    torch.manual_seed(seed)
    SmolVLMForConditionalGeneration(config).bfloat16().save_pretrained(folder)
    return folder


def flags(backbone):
    """The tiny configuration, for `lerobot-train`."""
    settings = SETTINGS | {
        "type": "showui_pi",
        "vlm_model_name": backbone,
        "resize_imgs_with_padding": list(CANVAS),
    }
    return [f"--policy.{name}={value}" for name, value in settings.items()]


def save(policy, folder):
    policy.save_pretrained(folder)
    for pipeline in make_showui_pi_pre_post_processors(policy.config):
        pipeline.save_pretrained(folder)
    return folder


def batch(config, path, state=(-1, -1, 0), size=(1920, 1080), task="Drag it"):
    """One preprocessed training sample. A short `path` is padded as LeRobot pads it, with its last step."""
    padding = config.chunk_size - len(path)
    preprocess, _ = make_showui_pi_pre_post_processors(config)
    return preprocess(
        {
            SCREEN_KEY: torch.rand(1, 3, size[1], size[0], generator=torch.Generator().manual_seed(0)),
            OBS_STATE: torch.tensor([state], dtype=torch.float32),
            ACTION: torch.tensor([[*path, *[path[-1]] * padding]], dtype=torch.float32),
            "action_is_pad": torch.tensor([[False] * len(path) + [True] * padding]),
            "task": [task],
        }
    )
