"""Recipes: YAML files that hold the fields of a dataclass."""

from pathlib import Path
from typing import Any

import draccus
import yaml
from draccus.utils import DraccusException

from lerobot_gui.core.errors import InputError


def read_yaml(file: Path) -> Any:
    """Every value stays text. draccus's own loader would let a shared recipe `!include` any file."""
    try:
        return yaml.load(file.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise InputError(f"{file} is not valid YAML: {error}") from error


def decode[T](kind: type[T], fields: Any, name: str) -> T:
    if not isinstance(fields, dict):
        raise InputError(f"{name} should hold one `name: value` for each setting, such as `task: all`.")
    try:
        return draccus.decode(kind, fields)
    except DraccusException as error:
        raise InputError(
            f"{name}: {error.__cause__ if isinstance(error.__cause__, InputError) else error}"
        ) from error
