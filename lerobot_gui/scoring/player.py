"""A `--policy`, by name: a checkpoint, a baseline or a VLM. Each worker makes its own."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lerobot_gui.core.errors import InputError
from lerobot_gui.rollout import AgentLike
from lerobot_gui.scoring.baselines import Echo, Idle
from lerobot_gui.scoring.protocol import Protocol
from lerobot_gui.scoring.vlm_agent import FORMATS, VlmAgent

EXPERT, VLM = "expert", "vlm"
SHIPPED_NAME = "the shipped weights"
BASELINES = {"idle": Idle, "echo": Echo}


@dataclass(frozen=True)
class Player:
    policy: str | None = None
    device: str | None = None
    dtype: str | None = None
    seed: int = 0
    llm_url: str | None = None
    llm_model: str | None = None
    llm_format: str = "openai"

    def __post_init__(self) -> None:
        if {bool(self.llm_url), bool(self.llm_model)} != {self.policy == VLM}:
            raise InputError("--policy=vlm, --llm_url and --llm_model go together.")
        if self.llm_format not in FORMATS:
            raise InputError(f"--llm_format is one of {', '.join(FORMATS)}, not {self.llm_format!r}.")

    def describe(self) -> dict[str, Any]:
        """Tells this policy from any other, without an address or a path of this machine."""
        if self.policy == EXPERT or self.policy in BASELINES:
            return {"policy": self.policy}
        if self.llm_model:
            model = Path(self.llm_model).name if Path(self.llm_model).is_absolute() else self.llm_model
            return {
                "policy": VLM,
                "llm_model": model,
                "llm_format": self.llm_format,
                "policy_seed": self.seed,
            }
        from lerobot_gui.checkpoints import open_checkpoint
        from lerobot_gui.policies.common.checkpoint import weight_files

        digest = hashlib.sha256()
        with open_checkpoint(self.policy, self.device, self.dtype) as config:
            for file in weight_files(config.pretrained_path, config.pretrained_revision):
                with file.open("rb") as stream:
                    hashlib.file_digest(stream, lambda: digest)
        return {
            "policy": _label(self.policy) if self.policy else SHIPPED_NAME,
            "weights_sha256": digest.hexdigest(),
            "n_action_steps": config.n_action_steps,
            "num_steps": config.num_steps,
            "device": config.device,
            "dtype": str(config.dtype).removeprefix("torch."),
            "policy_seed": self.seed,
        }

    def make(self, protocol: Protocol, threads: int | None = None) -> AgentLike:
        if self.policy == EXPERT:
            return protocol.expert()
        if self.policy in BASELINES:
            return BASELINES[self.policy]()
        if self.llm_url and self.llm_model:
            return VlmAgent(self.llm_url, self.llm_model, self.llm_format, protocol.interactions, self.seed)
        import cv2
        import torch

        from lerobot_gui.agent import Agent

        if threads:
            torch.set_num_threads(threads)
            cv2.setNumThreads(threads)
        return Agent.load(self.policy, device=self.device, dtype=self.dtype, seed=self.seed)


def _label(policy: str) -> str:
    """A Hub id, or a checkpoint's run and step."""
    if not (folder := Path(policy).expanduser()).is_dir():
        return policy
    parts = folder.resolve().parts
    return "/".join(parts[-4:] if parts[-3:-2] == ("checkpoints",) else parts[-1:])
