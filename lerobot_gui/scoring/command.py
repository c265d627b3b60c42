"""The command that plays one episode of a run again."""

import shlex

from lerobot_gui.scoring.player import SHIPPED_NAME, VLM
from lerobot_gui.scoring.results import Row

NO_FLAGS = (
    "protocol",
    "version",
    "weights_sha256",
    "data_crc32",
    "n_action_steps",
    "num_steps",
    "policy_seed",
)
SUBCOMMANDS = {"cuactspot": "drags"}


def command_for(run: Row, number: int) -> str:
    """A run holds no path or address, so folders stand by their names alone."""
    flags = {name: value for name, value in run.items() if name not in NO_FLAGS} | {
        "episodes": None,
        "seed": run.get("policy_seed"),
        "policy": None if run["policy"] == SHIPPED_NAME else run["policy"],
        "llm_url": "URL" if run["policy"] == VLM else None,
        "only": number,
        "output_dir": f"outputs/episode-{number}",
    }
    given = (f"--{name}={value}" for name, value in flags.items() if value is not None)
    return shlex.join(["lerobot-gui", "score", SUBCOMMANDS.get(run["protocol"]) or run["protocol"], *given])
