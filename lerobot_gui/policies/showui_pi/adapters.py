"""Merges a LoRA checkpoint of `lerobot-train --peft.*` into the weights that it was trained on."""

from copy import copy
from pathlib import Path

from lerobot.policies import make_pre_post_processors
from lerobot.policies.checkpoint import SafetensorsCheckpoint
from safetensors.torch import load_file

from lerobot_gui.core.errors import InputError
from lerobot_gui.core.source import Source
from lerobot_gui.policies.common.checkpoint import check_tensors
from lerobot_gui.policies.common.config import GuiPolicyConfig
from lerobot_gui.policies.showui_pi.modeling_showui_pi import ShowUIPiPolicy

try:
    from peft import PeftConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
except ModuleNotFoundError as error:
    raise InputError("A LoRA checkpoint needs PEFT: install this package with its `lora` extra.") from error


def merge_adapter(source: Source, config: GuiPolicyConfig, target: Path) -> None:
    """In float32, since small updates would round to nothing in bfloat16."""
    adapter = PeftConfig.from_pretrained(str(source.get("adapter_config.json").parent))
    file, base = source.get("adapter_model.safetensors"), adapter.base_model_name_or_path
    location, revision = config.pretrained_path, config.pretrained_revision
    config = copy(config)
    config.device, config.dtype, config.use_peft = "cpu", None, False
    try:
        policy = ShowUIPiPolicy.from_pretrained(base or "", config=config, revision=adapter.revision)
    except (OSError, ValueError) as error:
        raise InputError(f"adapter_config.json of {source.name} names {base} as its base: {error}") from error
    policy.name_or_path = base
    wrapped = get_peft_model(policy, adapter)
    expected = {name: tuple(each.shape) for name, each in get_peft_model_state_dict(wrapped).items()}
    check_tensors(SafetensorsCheckpoint([file]), expected)  # PEFT would only warn
    set_peft_model_state_dict(wrapped, load_file(file))
    config.pretrained_path = config.pretrained_revision = None
    wrapped.merge_and_unload().save_pretrained(target)
    overrides = {"device_processor": {"device": "cpu"}}
    for pipeline in make_pre_post_processors(config, location, revision, preprocessor_overrides=overrides):
        pipeline.save_pretrained(target)
