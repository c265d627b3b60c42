"""A checkpoint's tensors, with an error that names the cause wherever they are not whole."""

from pathlib import Path

from huggingface_hub import hf_hub_download, snapshot_download
from huggingface_hub.errors import EntryNotFoundError
from lerobot.policies.checkpoint import SafetensorsCheckpoint
from safetensors import SafetensorError

from lerobot_gui.core.errors import InputError

Shapes = dict[str, tuple[int, ...]]
WEIGHTS = "model*.safetensors"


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
