"""SmolVLA's network, changed where a screen and a pointer need it. Everything here is in model units."""

import contextlib
import io
from copy import copy

import einops
import torch
from lerobot.policies.common.vla_utils import make_att_2d_masks
from torch import Tensor, nn
from transformers.initialization import no_init_weights

from lerobot_gui.errors import InputError
from lerobot_gui.policy.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policy.expert import CoordinateLinear, FlowExpert

Prefix = tuple[list[Tensor], list[Tensor], Tensor, Tensor, Tensor]
"""What SmolVLA's `embed_prefix` takes: images, their masks, tokens, their mask, and the state."""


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
        for name in ("state_proj", "action_in_proj", "action_out_proj"):
            stock = getattr(self, name)
            projection = CoordinateLinear(stock.in_features, stock.out_features, device="meta")
            projection.weight, projection.bias = stock.weight, stock.bias
            setattr(self, name, projection)

        # SmolVLA keeps the VLM in bf16, where most updates of size 1e-4 round to nothing.
        towers.to(config.dtype or torch.float32)
        if not config.train_expert_only and towers.num_expert_layers == towers.num_vlm_layers:
            # SmolVLA freezes the last text layer whole, but the expert does read its keys and values.
            last = vlm.text_model.layers[-1]
            for module in (last.input_layernorm, last.self_attn.k_proj, last.self_attn.v_proj):
                module.requires_grad_(True)
        if config.gradient_checkpointing:
            vlm.vision_model.gradient_checkpointing_enable({"use_reentrant": False})

    def forward(self, prefix: Prefix, x_t: Tensor, time: Tensor) -> Tensor:
        """The flow's velocity, (B, T, A), at the noisy chunk `x_t`."""
        embeddings, present, starts_block = zip(
            self.embed_prefix(*prefix), self.embed_suffix(x_t, time), strict=True
        )
        mask = torch.cat(present, dim=1)
        (_, hidden), _ = self.vlm_with_expert(
            attention_mask=make_att_2d_masks(mask, torch.cat([part.long() for part in starts_block], dim=1)),
            position_ids=mask.cumsum(dim=1) - 1,
            inputs_embeds=list(embeddings),
        )
        return self.action_out_proj(hidden)
