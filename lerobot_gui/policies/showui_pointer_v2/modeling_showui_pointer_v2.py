"""The policy as LeRobot sees it. A checkpoint holds its trained tensors alone."""

from typing import Any

import torch
from lerobot.utils.constants import OBS_STATE
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from lerobot_gui.core.action import Action
from lerobot_gui.core.dataset_schema import SAMPLES_KEY, cache_info_of
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.outcome import Outcome, Reason
from lerobot_gui.core.result import Grounding
from lerobot_gui.policies.common.flow_matching import sample_noise
from lerobot_gui.policies.common.optimiser import parameter_groups
from lerobot_gui.policies.common.policy import Batch, GuiPolicy
from lerobot_gui.policies.common.trajectory_decoder import TrajectoryDecoder
from lerobot_gui.policies.showui_pointer_v2.configuration_showui_pointer_v2 import ShowUIPointerV2Config
from lerobot_gui.policies.showui_pointer_v2.controller import Controller
from lerobot_gui.policies.showui_pointer_v2.elements import Perception
from lerobot_gui.policies.showui_pointer_v2.network import Network
from lerobot_gui.policies.showui_pointer_v2.ocr import shared_ocr
from lerobot_gui.policies.showui_pointer_v2.samples import CACHE_FORMAT
from lerobot_gui.policies.showui_pointer_v2.training import Losses


class ShowUIPointerV2Policy(GuiPolicy):
    config_class = ShowUIPointerV2Config
    name = "showui_pointer_v2"
    plans_in_chunks = False

    def __init__(self, config: ShowUIPointerV2Config, dataset_meta: Any = None, **kwargs: Any) -> None:
        super().__init__(config)
        self._adapt_to(dataset_meta)
        self.network, self.model = Network(config), TrajectoryDecoder(config)
        self._ocr = shared_ocr(torch.get_num_threads())
        self._check("text_fingerprint", self.network.text.fingerprint, f"{config.vlm_model_name} is")
        self._check("ocr_fingerprint", self._ocr.fingerprint, "The installed rapidocr's models are")
        if dataset_meta is not None:
            self.check_instructions(dataset_meta.tasks.index)
            if (cache := cache_info_of(dataset_meta)) is not None:
                if cache.get("format") != CACHE_FORMAT:
                    raise InputError(
                        f"{dataset_meta.root} is no cache for {self.name}. See `cache --policy_type`."
                    )
                self._check("ocr_fingerprint", cache["fingerprint"], f"The OCR of {dataset_meta.root} is")
        self.reset()

    def _check(self, setting: str, found: str, subject: str) -> None:
        setattr(self.config, setting, expected := getattr(self.config, setting) or found)
        if found != expected:
            raise InputError(f"{subject} not what this policy was trained with: {found}, not {expected}.")

    @property
    def tokenizer(self) -> Any:
        return self.network.text.tokenizer

    # Training

    def get_optim_params(self) -> Any:
        pretrained = list(self.network.text.model.parameters())
        known = set(pretrained)
        groups = [
            group | {"params": [each for each in group["params"] if each not in known]}
            for group in parameter_groups(self)
        ]
        return [*groups, {"params": pretrained, "lr": self.config.optimizer_lr * self.config.text_lr_scale}]

    @sdpa_kernel(SDPBackend.MATH)  # on sequences this short, the fused kernels' backward pass is the slower
    def forward(self, batch: Batch, reduction: str = "mean") -> tuple[Tensor, dict[str, float]]:
        if SAMPLES_KEY not in batch or reduction != "mean":
            raise InputError(
                f"{self.name} trains on the samples that its preprocessor adds, and weighs none."
            )
        loss, logs = Losses(self.network, self.model)(batch[SAMPLES_KEY])
        if torch.distributed.is_initialized():  # batches differ in which parts they use, and DDP wants all
            loss = loss + 0 * torch.stack([each.flatten()[0] for each in self.parameters()]).sum()
        return loss, logs

    # Acting

    def reset(self) -> None:
        self.controllers: dict[int, Controller] = {}
        self.resume()

    def verdict(self, row: int = 0) -> tuple[Outcome, Reason | None] | None:
        return self.controllers[row].verdict if row in self.controllers else None

    def grounding(self, row: int = 0) -> Grounding:
        return self.controllers[row].grounding if row in self.controllers else Grounding()

    def has_decided(self, row: int = 0) -> bool:
        return row in self.controllers and self.controllers[row].has_decided

    @torch.no_grad()
    def predict_action_chunk(self, batch: Batch, *, noise: Tensor | None = None, **kwargs: Any) -> Tensor:
        """It looks at the screen before each step, so a chunk is one step."""
        return self._next_action(batch, noise)[:, None]

    def _next_action(self, batch: Batch, noise: Tensor | None) -> Tensor:
        self.eval()
        screens, states = self._screens(batch), self._check_finite(batch[OBS_STATE].float())
        if screens.is_floating_point():
            screens = screens.mul(255).round_().byte()
        noise = (sample_noise(self.config, len(states), 1, states.device) if noise is None else noise).to(
            states
        )
        actions = []
        with torch.autocast(states.device.type, enabled=False):
            for row, instruction in enumerate(map(str, batch["task"])):
                if row not in self.controllers or self.controllers[row].instruction != instruction:
                    self.check_instructions([instruction])
                    self.controllers[row] = Controller(self, instruction, Perception(self._ocr))
                pixels = screens[row].permute(1, 2, 0).contiguous().cpu().numpy()
                state = Action.from_vector(states[row].tolist())
                actions.append(self.controllers[row].step(pixels, state, noise[row, :, :3]))
        return self._check_finite(states.new_tensor(actions))
