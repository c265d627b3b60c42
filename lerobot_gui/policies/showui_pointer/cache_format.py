"""How a cache stores samples: a file for each screenshot, beside the rows that name them."""

from pathlib import Path
from typing import Any, NamedTuple, Self, get_type_hints

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from lerobot_gui.core.dataset_schema import cache_info_of
from lerobot_gui.core.errors import InputError
from lerobot_gui.policies.showui_pointer.samples import Sample

CACHE_FORMAT = 2
FORMATS = (1, CACHE_FORMAT)
"""Format 1 has one more tensor in each file, which is not read."""


class CacheInfo(NamedTuple):
    """What a cache says of itself, in the `info` of its column."""

    format: int
    fingerprint: str
    widths: tuple[int, int]

    @classmethod
    def of(cls, meta: Any) -> Self | None:
        """None for any other dataset."""
        if (info := cache_info_of(meta)) is None:
            return None
        if info.get("format") not in FORMATS or not info.keys() >= set(cls._fields):
            raise InputError(f"{meta.root} is a cache with {info}. showui_pointer reads formats {FORMATS}.")
        return cls(info["format"], info["fingerprint"], tuple(info["widths"]))


def write_sample(file: Path, sample: Sample) -> None:
    tensors = {
        f"{group}.{name}": tensor.cpu().contiguous().clone()
        for group, parts in sample._asdict().items()
        for name, tensor in parts._asdict().items()
    }
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(save(tensors))


def read_sample(file: Path, device: torch.device) -> Sample:
    try:
        stored = load_file(file)
        return Sample(
            *(
                kind(*(stored[f"{group}.{name}"].to(device) for name in kind._fields))
                for group, kind in get_type_hints(Sample).items()
            )
        )
    except (SafetensorError, KeyError, FileNotFoundError) as error:
        raise InputError(f"The cached sample {file} is missing or damaged: {error}") from error
