"""What the policy asks of a training dataset's metadata."""

from pathlib import Path
from typing import Any

from lerobot.utils.constants import ACTION, OBS_STATE

from lerobot_gui.core.action import ACTION_NAMES
from lerobot_gui.core.errors import InputError

CACHE_KEY = "observation.lesson"
"""A cache's column: the job that made a sample, its number in that job, and which part of its gestures."""
CACHE_FOLDER = "lessons"
SAMPLES_KEY = "observation.samples"
"""In a training batch, the list of samples."""


def check_pointer_columns(meta: Any) -> None:
    """Refuses columns in another order, which would train without an error and mean nothing."""
    for key in (ACTION, OBS_STATE):
        names = meta.features.get(key, {}).get("names")
        stats = (meta.stats or {}).get(key)
        if list(names or ()) != list(ACTION_NAMES):
            problem = f"is named {names}"
        elif stats and not 0 <= stats["min"][-1] <= stats["max"][-1] <= 1:
            problem = f"has a button that runs from {stats['min'][-1]:g} to {stats['max'][-1]:g}"
        else:
            continue
        raise InputError(
            f"A policy trains on (x, y, m), named {list(ACTION_NAMES)}, but {key} in {meta.root} {problem}. "
            "If it is in the authors' (button, x, y) order, run "
            f"`lerobot-gui convert screendrag --source={meta.root} --root=OUT` and train on OUT."
        )


def rest_steps_of(meta: Any) -> int:
    """The rest that ends the dataset's episodes; 0 if they end at their release."""
    return int((meta.features[ACTION].get("info") or {}).get("rest_steps", 0))


def sample_file(root: Path, job: int, number: int) -> Path:
    return root / CACHE_FOLDER / f"{job // 1000:03d}" / f"{job:06d}-{number:02d}.safetensors"


def cache_info_of(meta: Any) -> dict[str, Any] | None:
    """What a dataset from `lerobot-gui cache` says of itself, or None for any other."""
    return dict(meta.features[CACHE_KEY].get("info") or {}) if CACHE_KEY in meta.features else None
