"""SmolVLA's network, changed where a screen and a pointer need it. Everything here is in model units."""

import contextlib
import io
from collections.abc import Callable
from copy import copy, deepcopy
from typing import Any, Self, cast

import einops
import torch
import torch.nn.functional as F
from lerobot.distributed import is_sharded_module
from lerobot.policies.common.vla_utils import make_att_2d_masks
from torch import Tensor, nn
from transformers.initialization import no_init_weights
from transformers.modeling_outputs import BaseModelOutput

from lerobot_gui.errors import InputError
from lerobot_gui.policy.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policy.expert import CoordinateLinear, FlowExpert, Memory
from lerobot_gui.policy.graphs import Graphs
from lerobot_gui.policy.hardware import working_dtype
from lerobot_gui.policy.layers import Sight, keys_and_values, normalise, reproject, self_layer

Prefix = tuple[list[Tensor], list[Tensor], Tensor, Tensor, Tensor]
"""What SmolVLA's `embed_prefix` takes: images, their masks, tokens, their mask, and the state."""
LENGTH_STEP = 32
"""A GPU prepares kernels and graphs for each length of the prefix, so there it is padded to a multiple."""


class ScreenConnector(nn.Module):
    """SmolVLM's pixel shuffle for a rectangular patch grid.

    The stock one takes the grid for a square. The 36×64 patches of a 1024×576 screen are also 48², so it
    would run without an error and join patches from different places.
    """

    def __init__(self, stock: nn.Module, patch_size: int, canvas: tuple[int, int]) -> None:
        super().__init__()
        self.modality_projection = stock.get_submodule("modality_projection")
        self.block: int = stock.scale_factor  # type: ignore[assignment]
        token_size = patch_size * self.block
        if any(side < token_size or side % token_size for side in canvas):
            raise InputError(
                f"policy.resize_imgs_with_padding takes multiples of {token_size}, not {canvas}."
            )
        self.columns = canvas[0] // token_size

    def forward(self, patches: Tensor) -> Tensor:
        """(B, patches, D), row by row, to (B, tokens, text width)."""
        pattern = "b (row dy column dx) d -> b (row column) (dy dx d)"
        tokens = einops.rearrange(patches, pattern, dy=self.block, dx=self.block, column=self.columns)
        return self.modality_projection(tokens)


class ScreenEncoder(nn.Module):
    """SmolVLM's vision layers, for pictures in which every patch counts."""

    def __init__(self, stock: nn.Module, tuned: Callable[[Any], Any]) -> None:
        super().__init__()
        self.layers = cast(nn.ModuleList, stock.layers)
        self._tuned = tuned
        self.last_look: list[Tensor] | None = None
        """While acting: the last patches and their features, which serve again if no pixel has changed."""

    def forward(self, inputs_embeds: Tensor, attention_mask: Tensor | None = None) -> BaseModelOutput:
        # The patches arrive transposed, and under autocast in fp32. Every layer would inherit both.
        hidden = inputs_embeds.to(working_dtype(inputs_embeds)).contiguous()
        patches, last = hidden, self.last_look
        if last and last[0].dtype == patches.dtype and torch.equal(last[0], patches):
            return BaseModelOutput(last_hidden_state=last[1])
        for layer in self.layers:
            hidden = self._tuned(_whole_layer)(layer, hidden)
        if last is not None:
            last[:] = patches, hidden
        return BaseModelOutput(last_hidden_state=hidden)


def _whole_layer(layer: nn.Module, hidden: Tensor) -> Tensor:
    return layer(hidden, None)


class PaperFlow(FlowExpert):
    def __init__(self, config: ShowUIPiConfig, *, empty: bool = False) -> None:
        """`empty` skips the backbone's download and all initialisation, for a checkpoint to fill."""
        build = copy(config)
        build.load_vlm_weights = config.load_vlm_weights and not empty
        # SmolVLA prints as it builds, and stdout belongs to the caller.
        with (
            contextlib.redirect_stdout(io.StringIO()),
            no_init_weights() if empty else contextlib.nullcontext(),
        ):
            super().__init__(build)
        self.config = config

        towers = self.vlm_with_expert
        del towers.vlm.lm_head
        vlm = towers.get_vlm_model()
        vlm.connector = ScreenConnector(
            vlm.connector, vlm.vision_model.patch_size, config.resize_imgs_with_padding
        )
        vlm.vision_model.encoder = ScreenEncoder(vlm.vision_model.encoder, self.tuned)
        for name in ("state_proj", "action_in_proj", "action_out_proj"):
            stock = getattr(self, name)
            projection = CoordinateLinear(stock.in_features, stock.out_features, device="meta")
            projection.weight, projection.bias = stock.weight, stock.bias
            setattr(self, name, projection)

        # SmolVLA keeps the VLM in bf16, where most updates of size 1e-4 round to nothing.
        towers.to(config.dtype or torch.float32)
        if not config.train_expert_only:
            # Of the last layer that the expert reads, only the keys and values reach the loss.
            last = self._read_layers[-1]
            vlm.text_model.layers[last:].requires_grad_(False)
            layer = vlm.text_model.layers[last]
            for module in (layer.input_layernorm, layer.self_attn.k_proj, layer.self_attn.v_proj):
                module.requires_grad_(True)
        if config.gradient_checkpointing:
            vlm.vision_model.gradient_checkpointing_enable({"use_reentrant": False})
        self._graphs = Graphs()

    def in_bfloat16(self) -> Self:
        """A copy to act with, as if it had been loaded in that precision."""
        weights = self.vlm_with_expert.parameters()
        halved = {id(each): nn.Parameter(each.detach().bfloat16(), requires_grad=False) for each in weights}
        return deepcopy(self, halved | {id(self.config): self.config}).eval()

    @property
    def expert(self) -> Any:
        return self.vlm_with_expert.lm_expert

    @property
    def _read_layers(self) -> range:
        """The text layer that each of the expert's layers attends to."""
        towers = self.vlm_with_expert
        return range(0, towers.num_vlm_layers, towers.num_vlm_layers // towers.num_expert_layers)

    def forward(self, prefix: Prefix, x_t: Tensor, time: Tensor) -> Tensor:
        """The flow's velocity, (B, T, A), at the noisy chunk `x_t`."""
        return self.velocity(self.remember(*self._embed_prefix(prefix)), x_t, time)

    def sample_actions(
        self, *prefix: Any, noise: Tensor | None = None, last_look: list[Tensor] | None = None
    ) -> Tensor:
        """A chunk with as many steps as `noise`, from the parts of a `Prefix`."""
        encoder = self.vlm_with_expert.get_vlm_model().vision_model.encoder
        encoder.last_look = last_look
        try:
            hidden, present, starts_block = self._embed_prefix(prefix)
        finally:
            encoder.last_look = None
        if noise is None:
            shape = (len(hidden), self.config.chunk_size, self.config.max_action_dim)
            noise = self.sample_noise(shape, hidden.device)
        inputs = (hidden, present, starts_block, noise.to(hidden.device, torch.float32))
        # FSDP and `compile_model` want the layers to themselves.
        taken = torch.compiler.is_compiling() or is_sharded_module(self.expert.layers[0].mlp)
        if taken or not hidden.is_cuda or torch.is_grad_enabled():
            return self._draw(*inputs)
        return self._graphs.run(self._draw, inputs, self.parameters(), self.config.num_steps)

    def _draw(self, hidden: Tensor, present: Tensor, starts_block: Tensor, noise: Tensor) -> Tensor:
        return self.sample(self.remember(hidden, present, starts_block), noise)

    def _embed_prefix(self, prefix: Prefix) -> tuple[Tensor, Tensor, Tensor]:
        hidden, present, starts_block = self.embed_prefix(*prefix)
        extra = -hidden.shape[1] % LENGTH_STEP if hidden.is_cuda else 0
        return F.pad(hidden, (0, 0, 0, extra)), F.pad(present, (0, extra)), F.pad(starts_block, (0, extra))

    def remember(self, hidden: Tensor, present: Tensor, starts_block: Tensor) -> Memory:
        """Takes the embedded prefix, (B, S, D), through the text layers, as far as the expert reads them."""
        *layers, last = self.vlm_with_expert.get_vlm_model().text_model.layers[: self._read_layers[-1] + 1]
        # Padding is hidden from all, but is not blind itself: some kernels answer an empty row with NaN.
        sees = make_att_2d_masks(torch.ones_like(present), starts_block) & present[:, None]
        sight = Sight.of(last.self_attn, present.cumsum(dim=1) - 1, sees)
        pairs = []
        for layer in layers:
            hidden, *pair = self.tuned(self_layer)(layer, hidden, sight)
            pairs.append(pair)
        pairs.append([*keys_and_values(last, normalise(last, hidden), sight)])

        memory = Memory([], [], present)
        for number, read in enumerate(self._read_layers):
            keys, values = pairs[read]
            if not self.attends_to_chunk(number):
                attention = self.expert.layers[number].self_attn
                keys, values = reproject(attention.k_proj, keys), reproject(attention.v_proj, values)
            memory.keys.append(keys)
            memory.values.append(values)
        return memory
