"""Finds a checkpoint by the name that a user gives, and brings it to today's format."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from draccus.utils import DraccusException
from huggingface_hub import snapshot_download
from huggingface_hub.errors import HFValidationError
from lerobot.configs import PreTrainedConfig
from lerobot.utils.hub import split_hub_reference
from safetensors import SafetensorError

from lerobot_gui.core.defaults import SHIPPED
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import staged
from lerobot_gui.core.source import Source, checkpoint_in, read_json_object
from lerobot_gui.legacy import pointer_checkpoint
from lerobot_gui.policies.common.config import GuiPolicyConfig
from lerobot_gui.policies.common.hardware import choose_device, choose_dtype
from lerobot_gui.policies.showui_pi.configuration_showui_pi import PointerCheckpointError
from lerobot_gui.policies.showui_pointer_v2 import configuration_showui_pointer_v2  # noqa: F401  # registers it

ADAPTER = "adapter_config.json"


@contextmanager
def open_checkpoint(
    policy: str | os.PathLike[str] | None, device: str | None = None, dtype: str | None = None
) -> Iterator[GuiPolicyConfig]:
    """The configuration of the shipped weights, a folder, a training run, `owner/repo` or `owner/repo@rev`.

    Its `pretrained_path` holds the files until the block ends.
    """
    name, device = os.fspath(SHIPPED if policy is None else policy), choose_device(device)
    overrides = [f"--device={device}", f"--dtype={choose_dtype(dtype, device)}"]
    location, revision = _locate(name)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            config = _read_config(name, location, revision, overrides)
        except PointerCheckpointError:
            _migrate(location, revision, migrated := Path(scratch, "policy"))
            config = _read_config(name, migrated, None, overrides)
        if config.use_peft and (source := _source(name, location)).find(ADAPTER):
            _merge(source, config, merged := Path(scratch, "merged"))
            config = _read_config(name, merged, None, overrides)
        yield config


def convert_checkpoint(name: str, root: Path) -> None:
    """Writes a plain checkpoint of today from an earlier release's, LoRA, the authors' weights or SmolVLA."""
    location, revision = _locate(name)
    with staged(root, private=False) as output:
        source = _source(name, location)
        if source.find(ADAPTER):
            _merge(source, _read_config(name, location, revision, ["--device=cpu"]), output)
        elif read_json_object(source.get("config.json")).get("network") != "pointer":
            from lerobot_gui.policies.showui_pi.convert import convert_smolvla

            convert_smolvla(source, output)
        elif (
            source.folder and source.folder != Path(name).expanduser().resolve() and _resumable(source.folder)
        ):
            pointer_checkpoint.migrate_step(source.folder.parent, output)
            _move_run(output / "checkpoints/last/pretrained_model/train_config.json", root)
        else:
            _migrate(location, revision, output)


def _source(name: str, location: str | Path) -> Source:
    return Source(str(location) if isinstance(location, Path) else name, "model")


def _merge(source: Source, config: GuiPolicyConfig, target: Path) -> None:
    from lerobot_gui.policies.showui_pi.adapters import merge_adapter

    merge_adapter(source, config, target)


def _resumable(folder: Path) -> bool:
    return folder.with_name("training_state").is_dir()


def _move_run(train_config: Path, root: Path) -> None:
    """A resumed run would otherwise write into the old one."""
    run = read_json_object(train_config) | {"output_dir": str(root)}
    train_config.write_text(json.dumps(run, indent=4), "utf-8")


def _locate(name: str) -> tuple[str | Path, str | None]:
    """A folder, or else a Hub id; and the revision."""
    location, revision = split_hub_reference(name)
    folder = Path(location).expanduser()
    if folder.is_file():
        raise InputError(f"{name} is a file. Give the checkpoint's folder.")
    return checkpoint_in(folder) or location, revision


def _migrate(location: str | Path, revision: str | None, target: Path) -> None:
    if isinstance(location, str):
        location = snapshot_download(
            location, revision=revision, allow_patterns=list(pointer_checkpoint.FILES)
        )
    try:
        pointer_checkpoint.migrate_policy(Path(location), target)
    except SafetensorError as error:
        raise InputError(f"{Path(location, 'model.safetensors')} is cut short or damaged: {error}") from error


def _read_config(
    name: str, location: str | Path, revision: str | None, overrides: list[str]
) -> GuiPolicyConfig:
    advice = f"For the authors' or SmolVLA's weights, run `lerobot-gui convert checkpoint --source={name}`."
    try:
        config = PreTrainedConfig.from_pretrained(location, revision=revision, cli_overrides=overrides)
    except (FileNotFoundError, HFValidationError) as error:
        raise InputError(f"{name} is neither a checkpoint folder nor a model on the Hub: {error}") from error
    except PointerCheckpointError:
        raise
    except (ValueError, DraccusException) as error:
        raise InputError(f"Cannot read config.json in {name}: {error}. {advice}") from error
    if not isinstance(config, GuiPolicyConfig):
        raise InputError(f"{name} holds a {config.type} policy, not showui_pi or showui_pointer. {advice}")
    return config
