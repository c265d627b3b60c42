"""Stops one of LeRobot's commands before its defaults upload someone's screen."""

import os
import sys
from pathlib import Path

from huggingface_hub import get_token
from lerobot.configs.parser import parse_arg

from lerobot_gui.core.errors import InputError

TRACKERS = ("TRACKIO_SPACE_ID", "TRACKIO_SERVER_URL")


def check_recording() -> None:
    """LeRobot uploads what it records unless told otherwise."""
    command, has_dataset = (
        _command(),
        any(each.startswith(("--dataset", "--config_path")) for each in sys.argv),
    )
    records = command == "lerobot-record" or (command == "lerobot-rollout" and has_dataset)
    if records and parse_arg("dataset.push_to_hub") is None:
        raise InputError(
            f"{command} would upload this screen to the Hub. Pass --dataset.push_to_hub=false; or, to upload "
            "it, --dataset.push_to_hub=true --dataset.private=true."
        )


def check_tracking() -> None:
    """Training films its evaluations from the observations, and its tracker uploads the videos."""
    chosen = any(parse_arg(f"trackio.{name}") for name in ("push_to_hub", "space_id"))
    off = (parse_arg("trackio.enable") or "").lower() == "false"
    if (
        _command() == "lerobot-train"
        and not (chosen or off)
        and (get_token() or any(map(os.getenv, TRACKERS)))
    ):
        raise InputError(
            "LeRobot's tracker would upload videos of the recorded screens. On the command line, pass "
            "--trackio.push_to_hub=false; or, to upload them, --trackio.push_to_hub=true."
        )


def _command() -> str:
    return Path(sys.argv[0]).stem.replace("_", "-")
