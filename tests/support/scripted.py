"""A real `Agent` whose policy follows a list of steps."""

from types import SimpleNamespace

import torch

from lerobot_gui import Agent
from lerobot_gui.core.result import Grounding
from lerobot_gui.policies.showui_pointer_v2.configuration_showui_pointer_v2 import ShowUIPointerV2Config


def scripted_agent(steps, at_the_end=lambda: None, decided=False):
    """It calls `at_the_end` when only the last step is left, and rests after that."""
    left = []

    def select_action(batch, noise):
        if len(left) == 1:
            at_the_end()
        return torch.tensor([left.pop(0) if left else (*steps[-1][:2], 0)], dtype=torch.float32)

    config = ShowUIPointerV2Config(device="cpu")
    config.validate_features()
    policy = SimpleNamespace(
        config=config,
        select_action=select_action,
        reset=lambda: left.__init__(steps),
        check_instructions=lambda _: None,
        verdict=lambda: None,
        grounding=Grounding,
        has_decided=lambda: decided,
        plans_in_chunks=False,
    )
    return Agent(policy, lambda batch: batch, lambda action: action)
