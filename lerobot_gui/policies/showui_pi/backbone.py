"""SmolVLA's modules, changed where a screen and a pointer need it."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from copy import copy
from typing import Any, cast

import einops
import torch
from torch import Tensor, nn
from transformers.initialization import no_init_weights
from transformers.modeling_outputs import BaseModelOutput

from lerobot_gui.core.errors import InputError
from lerobot_gui.policies.common.expert import CoordinateLinear
from lerobot_gui.policies.common.hardware import working_dtype
from lerobot_gui.policies.common.layers import maybe_compile
from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig


@contextmanager
def building(config: ShowUIPiConfig, empty: bool) -> Iterator[ShowUIPiConfig]:
    """The settings to build SmolVLA with. It prints as it builds, and stdout belongs to the caller."""
    settings = copy(config)
    settings.load_vlm_weights = config.load_vlm_weights and not empty
    with redirect_stdout(io.StringIO()), no_init_weights() if empty else nullcontext():
        yield settings


def adapt_to_screens(model: Any) -> None:
    """Changes SmolVLA's `VLAFlowMatching` in place. No tensor is renamed."""
    config, towers = model.config, model.vlm_with_expert
    del towers.vlm.lm_head
    vlm = towers.get_vlm_model()
    vlm.connector = ScreenConnector(
        vlm.connector, vlm.vision_model.patch_size, config.resize_imgs_with_padding
    )
    vlm.vision_model.encoder = ScreenEncoder(vlm.vision_model.encoder, config)
    for name in ("state_proj", "action_in_proj", "action_out_proj"):
        stock = getattr(model, name)
        projection = CoordinateLinear(stock.in_features, stock.out_features, device="meta")
        projection.weight, projection.bias = stock.weight, stock.bias
        setattr(model, name, projection)

    # SmolVLA keeps the VLM in bf16, where most updates of size 1e-4 round to nothing.
    towers.to(config.dtype or torch.float32)
    if not config.train_expert_only:
        # Of the last layer that the expert reads, only the keys and values reach the loss.
        last = attended_layers(model)[-1]
        vlm.text_model.layers[last:].requires_grad_(False)
        layer = vlm.text_model.layers[last]
        for module in (layer.input_layernorm, layer.self_attn.k_proj, layer.self_attn.v_proj):
            module.requires_grad_(True)
    if config.freeze_embeddings:
        vlm.text_model.get_input_embeddings().requires_grad_(False)
    if config.gradient_checkpointing:
        vlm.vision_model.gradient_checkpointing_enable({"use_reentrant": False})


def attended_layers(model: Any) -> range:
    """The text layer that each of the expert's layers attends to."""
    towers = model.vlm_with_expert
    return range(0, towers.num_vlm_layers, towers.num_vlm_layers // towers.num_expert_layers)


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

    def __init__(self, stock: nn.Module, config: ShowUIPiConfig) -> None:
        super().__init__()
        self.layers = cast(nn.ModuleList, stock.layers)[: config.num_vision_layers]
        self._config = config
        self._cache: list[Tensor] | None = None

    @contextmanager
    def caching(self, cache: list[Tensor] | None) -> Iterator[None]:
        """`cache` keeps the last patches and their features, which serve again if no pixel has changed."""
        self._cache = cache
        try:
            yield
        finally:
            self._cache = None

    def forward(self, inputs_embeds: Tensor, attention_mask: Tensor | None = None) -> BaseModelOutput:
        # The patches arrive transposed, and under autocast in fp32. Every layer would inherit both.
        hidden = inputs_embeds.to(working_dtype(inputs_embeds)).contiguous()
        patches, cache = hidden, self._cache
        if cache and cache[0].dtype == patches.dtype and torch.equal(cache[0], patches):
            return BaseModelOutput(last_hidden_state=cache[1])
        for layer in self.layers:
            hidden = maybe_compile(_whole_layer, self._config.compile_layers)(layer, hidden)
        if cache is not None:
            cache[:] = patches, hidden
        return BaseModelOutput(last_hidden_state=hidden)


def _whole_layer(layer: nn.Module, hidden: Tensor) -> Tensor:
    return layer(hidden, None)
