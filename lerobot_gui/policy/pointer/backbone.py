"""The frozen VLM, fed as it was trained. It is no part of a checkpoint, which holds only its fingerprint."""

import math
import zlib
from collections.abc import Sequence

import einops
import torch
import torch.nn.functional as F
from lerobot.utils.hub import split_hub_reference
from torch import Tensor
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.models.llama.modeling_llama import apply_rotary_pos_emb
from transformers.utils import logging

from lerobot_gui.errors import InputError
from lerobot_gui.policy.hardware import choose_dtype
from lerobot_gui.policy.pointer.shapes import fill

PATCH = 16  # px
PATCH_LAYERS = 3
FLAT = 12  # levels of a colour that neighbouring pixels may differ by in a plain area
BLOCK = 4  # patches a side, within which plain ones are encoded once

# The (layer, head) pairs of SmolVLM2-500M in which a noun attends to its picture.
ICON_HEADS = ((2, 1), (6, 0), (9, 8), (10, 0), (10, 1), (12, 10), (13, 11), (14, 7))


class Backbone:
    def __init__(self, name: str, device: str, dtype: torch.dtype | None = None) -> None:
        repo, revision = split_hub_reference(name)
        config = AutoConfig.from_pretrained(repo, revision=revision)
        if config.model_type != "smolvlm" or config.vision_config.patch_size != PATCH:
            raise InputError(f"The pointer recipe needs a SmolVLM with {PATCH} px patches, not {name}.")
        text = config.text_config
        self._heads = [
            (layer % text.num_hidden_layers, head % text.num_attention_heads) for layer, head in ICON_HEADS
        ]
        text.num_hidden_layers = 1 + max(layer for layer, _ in self._heads)
        verbosity = logging.get_verbosity()
        logging.set_verbosity_error()  # it would list every layer that is left out
        try:
            model, report = AutoModel.from_pretrained(
                repo, revision=revision, config=config, dtype=torch.bfloat16, output_loading_info=True
            )
        finally:
            logging.set_verbosity(verbosity)
        if report["missing_keys"]:
            raise InputError(f"The backbone {name} lacks the tensor {min(report['missing_keys'])}.")
        self.tokenizer = AutoTokenizer.from_pretrained(repo, revision=revision)

        checksum = zlib.crc32(repr(sorted(self.tokenizer.get_vocab().items())).encode())
        for _, tensor in sorted(model.state_dict().items()):
            checksum = zlib.crc32(tensor.contiguous().view(torch.uint8).numpy().data, checksum)
        self.fingerprint = f"{checksum:08x}"
        """Of the vocabulary and of every weight that is used, in bfloat16."""

        self.device = torch.device(device)
        self._dtype = dtype or getattr(torch, choose_dtype(None, device))
        self._model = model.requires_grad_(False).eval().to(device, self._dtype)
        self.widths = config.vision_config.hidden_size, text.hidden_size
        """Of a patch's features, and of a word's."""
        self.tile: int = config.vision_config.image_size
        self.token: int = PATCH * config.scale_factor
        """The side, in px, of what one image token shows."""

    def words(self, ids: Tensor) -> Tensor:
        return self._model.text_model.embed_tokens(ids.to(self.device))

    def patches(self, pixels: Tensor, layers: int = PATCH_LAYERS) -> tuple[Tensor, Tensor]:
        """(3, H, W) bytes to the features (n, D), and the index (rows, columns) of each patch's among them.

        Most of a screen is plain. Patches of one block that are plain, or that one line crosses, go through
        the encoder as one, and count in attention as many.
        """
        vision = self._model.vision_model
        pixels = pixels.to(self.device)
        _, height, width = pixels.shape
        pixels = F.pad(pixels, (0, -width % PATCH, 0, -height % PATCH), mode="replicate")
        side = self.tile // PATCH
        rows, columns = torch.meshgrid(
            *(torch.arange(length // PATCH, device=self.device) for length in pixels.shape[1:]), indexing="ij"
        )
        tiles = rows // side * columns.shape[1] + columns // side
        blocks = rows % side // BLOCK * side + columns % side // BLOCK
        _, index, counts = (((tiles * side**2 + blocks) << 16) + _likeness(pixels, rows, columns)).unique(
            return_inverse=True, return_counts=True
        )
        places = torch.arange(index.numel(), device=self.device)
        first = torch.empty_like(counts).scatter_reduce_(
            0, index.flatten(), places, "amin", include_self=False
        )
        row, column = rows.flatten()[first], columns.flatten()[first]

        squares = pixels.unfold(1, PATCH, PATCH).unfold(2, PATCH, PATCH).permute(1, 2, 0, 3, 4)[row, column]
        embed = vision.embeddings.patch_embedding
        hidden = F.linear(
            (squares.flatten(1) / 127.5 - 1).to(self._dtype), embed.weight.flatten(1), embed.bias
        )
        hidden += vision.embeddings.position_embedding(row % side * side + column % side)

        sizes = tiles.flatten()[first].unique_consecutive(return_counts=True)[1].tolist()
        weights = [fill(part, 64, value=-math.inf) for part in counts.log().to(self._dtype).split(sizes)]
        kept = torch.cat(weights).isfinite()
        hidden = torch.cat([fill(part, 64) for part in hidden.split(sizes)])
        sizes = [len(part) for part in weights]
        for layer in vision.encoder.layers[:layers]:
            attention, normal = layer.self_attn, layer.layer_norm1(hidden)[None]
            inputs = (
                _heads(project(normal), attention.head_dim).split(sizes, dim=2)
                for project in (attention.q_proj, attention.k_proj, attention.v_proj)
            )
            by_tile = [
                F.scaled_dot_product_attention(q, k, v, weight[None, None, None])
                for q, k, v, weight in zip(*inputs, weights, strict=True)
            ]
            hidden += attention.out_proj(torch.cat(by_tile, dim=2)[0].transpose(0, 1).flatten(1))
            hidden += layer.mlp(layer.layer_norm2(hidden))
        return hidden[kept], index

    def attention(self, tiles: Tensor, instructions: Sequence[Sequence[int]]) -> list[Tensor]:
        """Shows the VLM (tiles, 3, S, S) bytes, and then each instruction.

        Returns each one's attention logits: (its tokens, ICON_HEADS, image tokens).
        """
        vision, text = self._model.vision_model, self._model.text_model
        hidden, index = self.patches(
            einops.rearrange(tiles, "n c h w -> c (n h) w"), len(vision.encoder.layers)
        )
        pictures = self._model.connector(vision.post_layernorm(hidden)[index.view(len(tiles), -1)])
        marks = "".join(
            f"<fake_token_around_image><row_1_col_{tile + 1}>"
            + self.tokenizer.image_token * pictures.shape[1]
            for tile in range(len(tiles))
        )
        prompt = self.tokenizer(f"<|im_start|>User:{marks}\n<fake_token_around_image>").input_ids

        # The instructions follow one another, and each sees only the prompt and itself.
        parts = [prompt, *instructions]
        ids = torch.tensor([token for part in parts for token in part], device=self.device)
        lengths = [len(part) for part in parts]
        owner = torch.arange(len(parts)).repeat_interleave(torch.tensor(lengths)).to(self.device)
        positions = torch.cat([torch.arange(length) for length in lengths]).to(self.device)
        positions += (owner > 0) * len(prompt)
        sees = ((owner[:, None] == owner) | (owner == 0)) & (positions[:, None] >= positions)
        shown = (ids == self.tokenizer.image_token_id) & (owner == 0)

        hidden = self.words(ids)[None]
        hidden[0, shown] = pictures.flatten(0, 1)
        turn = text.rotary_emb(hidden, positions[None])
        logits = {}
        for number, layer in enumerate(text.layers):
            attention, normal = layer.self_attn, layer.input_layernorm(hidden)
            q, k, v = (
                _heads(project(normal), attention.head_dim)
                for project in (attention.q_proj, attention.k_proj, attention.v_proj)
            )
            q, k = apply_rotary_pos_emb(q, k, *turn)
            for head in {head for where, head in self._heads if where == number}:
                keys = k[0, head // attention.num_key_value_groups, shown]
                logits[number, head] = q[0, head].float() @ keys.float().T * attention.scaling
            mixed = F.scaled_dot_product_attention(q, k, v, sees, enable_gqa=True)
            hidden = hidden + attention.o_proj(mixed.transpose(1, 2).flatten(2))
            hidden = hidden + layer.mlp(layer.post_attention_layernorm(hidden))
        return list(torch.stack([logits[pair] for pair in self._heads], dim=1).split(lengths)[1:])


def _likeness(pixels: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    """A number for each patch, which those of a block share if they look alike."""
    levels = pixels.short()
    across, down = (
        einops.reduce(
            levels.diff(dim=axis, prepend=levels.narrow(axis, 0, 1)).abs_().amax(0),
            "(row h) (column w) -> row column",
            "max",
            h=PATCH,
            w=PATCH,
        )
        > FLAT
        for axis in (2, 1)
    )
    place = torch.where(down, rows % BLOCK, BLOCK) * (BLOCK + 1) + torch.where(across, columns % BLOCK, BLOCK)
    shade = levels[:, PATCH // 2 :: PATCH, PATCH // 2 :: PATCH].sum(0) // (2 * FLAT)
    return (place << 8) + shade


def _heads(projected: Tensor, size: int) -> Tensor:
    return projected.unflatten(-1, (-1, size)).transpose(1, 2)
