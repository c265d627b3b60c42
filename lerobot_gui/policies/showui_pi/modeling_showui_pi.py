"""ShowUI-π: a VLM reads the screenshot, the instruction and the previous step, and a flow-matching expert
that attends to it gives the next chunk of (x, y, m).

Shapes: B samples, S tokens of the prefix, D the VLM's width, T steps of a chunk, and A values of a step, of
which the first three count. `ShowUIPiModel` works in model units, and `ShowUIPiPolicy` in pixels.
"""

from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self

import torch
import torch.nn.functional as F
from lerobot.distributed import is_sharded_module
from lerobot.policies.common.flow_matching import euler_integrate
from lerobot.policies.common.vla_utils import make_att_2d_masks, pad_vector
from lerobot.policies.pretrained import PreTrainedPolicy
from lerobot.policies.smolvla.modeling_smolvla import SmolVLAPolicy, VLAFlowMatching
from lerobot.utils.constants import ACTION, OBS_LANGUAGE_ATTENTION_MASK, OBS_LANGUAGE_TOKENS, OBS_STATE
from torch import Tensor

from lerobot_gui.core.dataset_schema import cache_info_of
from lerobot_gui.core.errors import InputError
from lerobot_gui.policies.common import flow_matching, layers
from lerobot_gui.policies.common.expert import ActionExpert, KVCache
from lerobot_gui.policies.common.policy import Batch, GuiPolicy
from lerobot_gui.policies.showui_pi import backbone
from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policies.showui_pi.coordinates import Letterbox
from lerobot_gui.policies.showui_pi.cuda_graphs import CudaGraphs
from lerobot_gui.policies.showui_pi.precision import Bfloat16Copy

LENGTH_STEP = 32
"""A GPU prepares kernels and graphs for each length of the prefix, so there it is padded to a multiple."""


class Observation(NamedTuple):
    images: list[Tensor]  # one of (B, 3, H, W)
    image_masks: list[Tensor]  # one of (B,)
    tokens: Tensor  # (B, words)
    token_mask: Tensor  # (B, words)
    state: Tensor  # (B, max_state_dim)


class Prefix(NamedTuple):
    embeddings: Tensor  # (B, S, D)
    pad_mask: Tensor  # (B, S), False on padding
    ar_mask: Tensor  # (B, S), True where a block starts that earlier tokens cannot see


class ShowUIPiModel(VLAFlowMatching):
    def __init__(self, config: ShowUIPiConfig, *, empty: bool = False) -> None:
        """`empty` skips the backbone's download and all initialisation, for a checkpoint to fill."""
        with backbone.building(config, empty) as settings:
            super().__init__(settings)
        self.config = config
        backbone.adapt_to_screens(self)
        self._graphs = CudaGraphs()

    @property
    def expert(self) -> ActionExpert:
        config = self.config
        every = config.self_attn_every_n_layers if "cross" in config.attention_mode else 1
        return ActionExpert(config, self.vlm_with_expert.lm_expert, self, every)

    def embed_prefix(self, *observation: Any, **named: Any) -> Prefix:
        """The image's tokens and the instruction's, which see each other, and then the state's."""
        embeddings, pad_mask, ar_mask = super().embed_prefix(*observation, **named)
        extra = -embeddings.shape[1] % LENGTH_STEP if embeddings.is_cuda else 0
        masks = (F.pad(mask, (0, extra)) for mask in (pad_mask, ar_mask))
        return Prefix(F.pad(embeddings, (0, 0, 0, extra)), *masks)

    def prefill(self, prefix: Prefix) -> KVCache:
        """Takes the prefix through the VLM's text layers, once for all steps of the flow."""
        hidden, pad_mask, ar_mask = prefix
        expert, attended = self.expert, backbone.attended_layers(self)
        *earlier, last = self.vlm_with_expert.get_vlm_model().text_model.layers[: attended[-1] + 1]
        # Padding is hidden from all, but is not blind itself: some kernels answer an empty row with NaN.
        mask = make_att_2d_masks(torch.ones_like(pad_mask), ar_mask) & pad_mask[:, None]
        layout = layers.PositionsAndMask.of(last.self_attn, pad_mask.cumsum(dim=1) - 1, mask)
        self_layer, pairs = layers.maybe_compile(layers.self_layer, self.config.compile_layers), []
        for layer in earlier:
            hidden, *pair = self_layer(layer, hidden, layout)
            pairs.append(pair)
        pairs.append([*layers.keys_and_values(last, layers.normalise(last, hidden), layout)])

        cache = KVCache([], [], pad_mask)
        for number, layer in enumerate(expert.transformer.layers):
            keys, values = pairs[attended[number]]
            if not expert.has_self_attention(number):
                keys = layers.reproject(layer.self_attn.k_proj, keys)
                values = layers.reproject(layer.self_attn.v_proj, values)
            cache.keys.append(keys)
            cache.values.append(values)
        return cache

    def velocity(self, cache: KVCache, x_t: Tensor, time: Tensor) -> Tensor:
        """(B, T, A) at the noisy chunk `x_t`, (B, T, A), and its time, (B,)."""
        expert = self.expert
        return expert(cache, expert.embed_suffix(x_t, time))

    def forward(self, observation: Observation, x_t: Tensor, time: Tensor) -> Tensor:
        return self.velocity(self.prefill(self.embed_prefix(*observation)), x_t, time)

    def compute_loss(
        self,
        observation: Observation,
        actions: Tensor,  # (B, T, 3)
        real: Tensor,  # (B, T), False past the episode's end
        noise: Tensor | None = None,
        time: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        """The weighted flow-matching loss (equation 6) and the direction term (equation 7), each (B,)."""
        config, state = self.config, observation.state[:, :3]
        if self.training and config.state_noise_std:
            jitter = pad_vector(config.state_noise_std * torch.randn_like(state[:, :2]), config.max_state_dim)
            observation = observation._replace(state=observation.state + jitter)

        def field(x_t: Tensor, time: Tensor) -> Tensor:
            return self(observation, pad_vector(x_t, config.max_action_dim), time)[..., :3]

        return flow_matching.compute_losses(config, field, state, actions, real, noise, time)

    def sample_actions(
        self, *observation: Any, noise: Tensor, vision_cache: list[Tensor] | None = None
    ) -> Tensor:
        """Follows the flow from `noise`, (B, T, 3), to a chunk of as many steps, (B, T, A)."""
        with self.vlm_with_expert.get_vlm_model().vision_model.encoder.caching(vision_cache):
            prefix = self.embed_prefix(*observation)
        noise = pad_vector(noise.to(prefix.embeddings.device, torch.float32), self.config.max_action_dim)
        # FSDP and `compile_model` want the layers to themselves.
        taken = torch.compiler.is_compiling() or is_sharded_module(self.expert.transformer.layers[0].mlp)
        if taken or not (self.config.cuda_graphs and noise.is_cuda) or torch.is_grad_enabled():
            return self._denoise(noise, *prefix)
        return self._graphs.run(self._denoise, (noise, *prefix), self.parameters(), self.config.num_steps)

    def _denoise(self, noise: Tensor, *prefix: Tensor) -> Tensor:
        cache = self.prefill(Prefix(*prefix))
        return euler_integrate(
            lambda x_t, time: self.velocity(cache, x_t, time), noise, self.config.num_steps
        )


class ShowUIPiPolicy(GuiPolicy, SmolVLAPolicy):
    config_class = ShowUIPiConfig
    name = "showui_pi"
    plans_in_chunks = True
    # SmolVLA calls the parts of a text layer, never the layer, so a whole one cannot be a unit.
    _fsdp_wrap_modules: ClassVar[list[str]] = ["SmolVLMEncoderLayer", "LlamaMLP"]

    def __init__(
        self, config: ShowUIPiConfig, dataset_meta: Any = None, *, empty: bool = False, **kwargs: Any
    ) -> None:
        PreTrainedPolicy.__init__(self, config)  # SmolVLAPolicy's would build a second network, the stock one
        self._adapt_to(dataset_meta)
        if dataset_meta is not None and cache_info_of(dataset_meta) is not None:
            raise InputError(
                f"{dataset_meta.root} is a cache, without screenshots. Only showui_pointer trains on it: "
                "pass --config_path=policies/pointer.yaml."
            )
        self.init_rtc_processor()
        self.model = ShowUIPiModel(config, empty=empty)
        # LeRobot's commands name no precision to act in. They get `Agent`'s, in a copy of the weights.
        self._acting_copy = Bfloat16Copy() if empty and dataset_meta is None else None
        if dataset_meta is not None:
            self.check_instructions(dataset_meta.tasks.index)
        self.reset()

    @classmethod
    def from_pretrained(cls, pretrained_name_or_path: str | Path, **kwargs: Any) -> Self:
        return super().from_pretrained(pretrained_name_or_path, empty=True, **kwargs)

    @property
    def tokenizer(self) -> Any:
        return self.model.vlm_with_expert.processor.tokenizer

    def get_optim_params(self) -> Any:
        """On a GPU, AdamW is fused unless `optimizer_fused` says otherwise."""
        if self.config.optimizer_fused is None and next(self.parameters()).is_cuda:
            return [{"params": list(self.parameters()), "fused": True}]
        return self.parameters()

    def __call__(self, batch: Batch, *args: Any, **kwargs: Any) -> Any:
        # FSDP casts the tensors that it finds in a dict to bf16, and x = 1919 would become 1920.
        return super().__call__(MappingProxyType(batch), *args, **kwargs)

    def forward(
        self, batch: Batch, noise: Tensor | None = None, time: Tensor | None = None, reduction: str = "mean"
    ) -> tuple[Tensor, dict[str, float]]:
        """Equation 8. With `reduction="none"`, one loss for each sample."""
        self._acting_copy, self._vision_cache = None, list[Tensor]()
        actions = self._letterbox(batch).to_units(batch[ACTION])
        real = ~batch.get("action_is_pad", torch.zeros_like(actions[..., 0], dtype=torch.bool))
        flow, direction = self.model.compute_loss(self._observation(batch), actions, real, noise, time)
        loss = flow + self.config.direction_weight * direction

        means = torch.stack([flow, direction]).detach().mean(dim=1).tolist()
        logs = dict(zip(("flow_loss", "direction_loss"), means, strict=True))
        return (loss if reduction == "none" else loss.mean()), logs

    def reset(self) -> None:
        super().reset()
        self._vision_cache = []
        self.resume()

    def _next_action(self, batch: Batch, noise: Tensor | None) -> Tensor:
        # A step depends on none after it, so only those that will be executed are drawn.
        noise = self._noise(batch, noise)[:, : self.config.n_action_steps]
        return SmolVLAPolicy.select_action(self, batch, noise=noise)

    def _get_action_chunk(self, batch: Batch, *, noise: Tensor | None = None, **kwargs: Any) -> Tensor:
        model = (
            self._acting_copy.of(self.model, self._vision_cache.clear) if self._acting_copy else self.model
        )
        chunk = model.sample_actions(
            *self._observation(batch), noise=self._noise(batch, noise), vision_cache=self._vision_cache
        )
        return self._letterbox(batch).to_pixels(self._check_finite(chunk[..., :3]))

    def _noise(self, batch: Batch, given: Tensor | None) -> Tensor:
        if given is not None:
            return given
        state = batch[OBS_STATE]
        return flow_matching.sample_noise(self.config, len(state), self.config.chunk_size, state.device)

    def _letterbox(self, batch: Batch) -> Letterbox:
        height, width = self._screens(batch).shape[-2:]
        return Letterbox((width, height), self.config.resize_imgs_with_padding)

    def _observation(self, batch: Batch) -> Observation:
        state = pad_vector(self._letterbox(batch).to_units(batch[OBS_STATE]), self.config.max_state_dim)
        tokens = batch[OBS_LANGUAGE_TOKENS]
        self._check_length(tokens.shape[1], "An instruction")
        images, image_masks = self.prepare_images(batch)
        return Observation(images, image_masks, tokens, batch[OBS_LANGUAGE_ATTENTION_MASK], state)
