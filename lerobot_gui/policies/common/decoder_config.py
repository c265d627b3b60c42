"""The settings of a policy that has a trajectory decoder and trains with Muon."""

from dataclasses import dataclass
from typing import Any

from lerobot.optim import AdamWConfig, CosineDecayWithWarmupSchedulerConfig, OptimizerConfig

from lerobot_gui.core.errors import check_range
from lerobot_gui.policies.common.config import GuiPolicyConfig


@OptimizerConfig.register_subclass("showui_pi_muon")
@dataclass
class MuonConfig(AdamWConfig):
    def build(self, params: Any) -> Any:
        from lerobot_gui.policies.common.optimiser import Muon

        return Muon(params, self.lr, self.betas, self.eps, self.weight_decay, fused=self.fused)


@dataclass
class DecoderPolicyConfig(GuiPolicyConfig):
    chunk_size: int = 10
    min_period: float = 0.25
    num_steps: int = 2
    state_noise_std: float = 0.04
    time_beta: tuple[float, float] = (4.0, 1.0)
    key_step_weight: float = 1.0
    l1_weight: float = 1.0

    optimizer_lr: float = 3e-3
    optimizer_betas: tuple[float, float] = (0.9, 0.98)
    optimizer_eps: float = 1e-8
    optimizer_weight_decay: float = 0.03
    optimizer_grad_clip_norm: float = 30.0
    optimizer_fused: bool | None = True
    scheduler_warmup_steps: int = 100
    scheduler_decay_steps: int = 7000
    scheduler_decay_lr: float = 1e-5

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("policy.num_steps", self.num_steps, 1, 10)
        check_range("policy.n_action_steps", self.n_action_steps, 1, self.chunk_size)

    def get_optimizer_preset(self) -> MuonConfig:
        names = ("lr", "betas", "eps", "weight_decay", "grad_clip_norm", "fused")
        return MuonConfig(**{name: getattr(self, f"optimizer_{name}") for name in names})

    def get_scheduler_preset(self) -> CosineDecayWithWarmupSchedulerConfig:
        return CosineDecayWithWarmupSchedulerConfig(
            num_warmup_steps=self.scheduler_warmup_steps,
            num_decay_steps=self.scheduler_decay_steps,
            peak_lr=self.optimizer_lr,
            decay_lr=self.scheduler_decay_lr,
        )

    @property
    def action_delta_indices(self) -> None:
        return None  # a sample brings its whole gestures

    @property
    def reward_delta_indices(self) -> None:
        return None
