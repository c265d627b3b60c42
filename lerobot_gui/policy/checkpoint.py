"""Opening checkpoints, with an error that names the cause wherever one is not whole or not ours."""

from pathlib import Path

from draccus.utils import DraccusException
from huggingface_hub import hf_hub_download, snapshot_download
from huggingface_hub.errors import EntryNotFoundError, HFValidationError
from lerobot.configs import PreTrainedConfig
from lerobot.policies.checkpoint import SafetensorsCheckpoint
from lerobot.utils.hub import split_hub_reference
from safetensors import SafetensorError

from lerobot_gui.errors import InputError
from lerobot_gui.policy.configuration_showui_pi import ShowUIPiConfig

Shapes = dict[str, tuple[int, ...]]
WEIGHTS = "model*.safetensors"


def load_config(name: str, device: str, dtype: str) -> ShowUIPiConfig:
    """The configuration of a checkpoint folder, a training run's folder, `owner/repo` or `owner/repo@rev`."""
    location, revision = split_hub_reference(name)
    folder = Path(location).expanduser()
    if folder.is_file():
        raise InputError(f"{name} is a file. Give the checkpoint's folder.")
    for candidate in (folder / "checkpoints/last/pretrained_model", folder / "pretrained_model", folder):
        if candidate.is_dir():
            location = candidate
            break
    advice = f"For the authors' or SmolVLA's weights, run `lerobot-gui convert checkpoint --source={name}`."
    overrides = [f"--device={device}", f"--dtype={dtype}"]
    try:
        config = PreTrainedConfig.from_pretrained(location, revision=revision, cli_overrides=overrides)
    except (FileNotFoundError, HFValidationError) as error:
        raise InputError(f"{name} is neither a checkpoint folder nor a model on the Hub: {error}") from error
    except (ValueError, DraccusException) as error:
        raise InputError(f"Cannot read config.json in {name}: {error}. {advice}") from error
    if not isinstance(config, ShowUIPiConfig):
        raise InputError(f"{name} holds a {config.type} policy, not showui_pi. {advice}")
    return config


def weight_files(location: str | Path, revision: str | None) -> list[Path]:
    """Of a model in a folder or on the Hub."""
    if not (folder := Path(location)).is_dir():
        try:
            return [Path(hf_hub_download(str(location), "model.safetensors", revision=revision))]
        except EntryNotFoundError:  # it is in shards
            folder = Path(snapshot_download(str(location), revision=revision, allow_patterns=WEIGHTS))
    return sorted(folder.glob(WEIGHTS))


def read_shapes(checkpoint: SafetensorsCheckpoint) -> Shapes:
    shapes: Shapes = {}
    for file in checkpoint.files:
        try:
            shapes |= SafetensorsCheckpoint([file]).shapes()
        except SafetensorError as error:
            raise InputError(f"{file} is cut short or damaged: {error}") from error
    return shapes


def check_tensors(checkpoint: SafetensorsCheckpoint, expected: Shapes, found: Shapes | None = None) -> None:
    """Refuses any difference between the tensors `expected` and those `found` (by default, all stored)."""
    found = read_shapes(checkpoint) if found is None else found
    problems = {
        "missing": [name for name in expected if name not in found],
        "unknown": [name for name in found if name not in expected],
        "wrong shape": [
            f"{name} is {found[name]}, not {shape}"
            for name, shape in expected.items()
            if found.get(name, shape) != shape
        ],
    }
    summary = [
        f"{kind}: {', '.join(names[:3])}" + (f" and {len(names) - 3} more" if len(names) > 3 else "")
        for kind, names in problems.items()
        if names
    ]
    if summary:
        files = ", ".join(map(str, checkpoint.files))
        raise InputError(f"The tensors in {files} do not fit the model ({'; '.join(summary)}).")
