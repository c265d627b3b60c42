"""The frozen VLM, fed as it was trained. It is no part of a checkpoint, which holds only its fingerprint."""

import math
import re
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any
from weakref import WeakValueDictionary

import einops
import torch
import torch.nn.functional as F
from accelerate import init_empty_weights  # type: ignore[import-untyped]
from lerobot.utils.hub import split_hub_reference
from safetensors import safe_open
from torch import Tensor
from transformers import AutoConfig, AutoModelForImageTextToText, AutoTokenizer

from lerobot_gui.core.errors import InputError
from lerobot_gui.policies.common.checkpoint import weight_files
from lerobot_gui.policies.common.hardware import choose_dtype
from lerobot_gui.policies.common.padding import fill

PATCH = 16  # px
PATCH_LAYERS = 3
FLAT = 12  # levels of a colour that neighbouring pixels may differ by in a plain area
BLOCK = 4  # patches a side, within which plain ones are encoded once
FINGERPRINTED_LAYERS = 15  # of the text model

ICON_SIDE = 256  # px. The VLM names icons at this size, and not at half of it.
ICON_PROMPT = (
    "<|im_start|>User:<fake_token_around_image><global-img>",
    "<fake_token_around_image>What is this icon?<end_of_utterance>\nAssistant: An icon of a",
)


class Backbone:
    """Drags need a seventh of the VLM's weights. The rest is read when the first icon is looked at."""

    def __init__(self, name: str, device: str, dtype: torch.dtype | None = None) -> None:
        repo, revision = split_hub_reference(name)
        config = AutoConfig.from_pretrained(repo, revision=revision)
        if config.model_type != "smolvlm" or config.vision_config.patch_size != PATCH:
            raise InputError(f"showui_pointer needs a SmolVLM with {PATCH} px patches, not {name}.")
        self._name, self._files = name, weight_files(repo, revision)
        self.tokenizer = AutoTokenizer.from_pretrained(repo, revision=revision)
        self.device = torch.device(device)
        self._dtype = dtype or getattr(torch, choose_dtype(None, device))
        with init_empty_weights(include_buffers=False):
            self._vlm = AutoModelForImageTextToText.from_config(config).requires_grad_(False).eval()
        self._model = self._vlm.model

        checksum = zlib.crc32(repr(sorted(self.tokenizer.get_vocab().items())).encode())
        for key, tensor in self._read(_is_fingerprinted):
            checksum = zlib.crc32(tensor.view(torch.uint8).numpy().data, checksum)
            if ("vision_model" in key and _layer(key) < PATCH_LAYERS) or "embed_tokens" in key:
                self._keep(key, tensor)
        self.fingerprint = f"{checksum:08x}"
        """Of the vocabulary and of the weights in bfloat16, among them all that training depends on."""
        self.widths = config.vision_config.hidden_size, config.text_config.hidden_size
        """Of a patch's features, and of a word's."""
        self.tile: int = config.vision_config.image_size

    def _read(self, wanted: Callable[[str], bool]) -> Iterator[tuple[str, Tensor]]:
        """One tensor at a time. `from_pretrained` would hold the whole file, in float32, beside them."""
        files = [safe_open(file, "pt", backend="pread") for file in self._files]
        stored = {key: file for file in files for key in file.keys()}  # noqa: SIM118
        for key in sorted(filter(wanted, dict(self._vlm.named_parameters()))):
            if key not in stored:
                raise InputError(f"The backbone {self._name} lacks the tensor {key}.")
            yield key, stored[key].get_tensor(key).bfloat16()

    def _keep(self, key: str, tensor: Tensor) -> None:
        owner, _, name = key.rpartition(".")
        weight = torch.nn.Parameter(tensor.to(self.device, self._dtype), requires_grad=False)
        self._vlm.get_submodule(owner).register_parameter(name, weight)

    @cached_property
    def _whole(self) -> Any:
        for key, tensor in self._read(lambda key: self._vlm.get_parameter(key).is_meta):
            self._keep(key, tensor)
        return self._vlm.to(self.device)

    def words(self, ids: Tensor) -> Tensor:
        return self._model.text_model.embed_tokens(ids.to(self.device))

    def patches(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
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
        first = index.flatten().argsort(stable=True)[counts.cumsum(0) - counts]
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

        def attend(*inputs: Tensor) -> Tensor:
            by_tile = zip(*(each.split(sizes, dim=2) for each in inputs), weights, strict=True)
            mixed = [
                F.scaled_dot_product_attention(q, k, v, bias[None, None, None]) for q, k, v, bias in by_tile
            ]
            return torch.cat(mixed, dim=2)

        for layer in vision.encoder.layers[:PATCH_LAYERS]:
            hidden = _vision_layer(layer, hidden, attend)
        return hidden[kept], index

    def likelihoods(self, icons: Tensor, name: str) -> Tensor:
        """For each of (N, ICON_SIDE, ICON_SIDE) grey bytes, the log-probability that the VLM calls it so."""
        vlm, vision = self._whole, self._model.vision_model
        side = min(ICON_SIDE, self.tile)
        pixels = F.interpolate(icons.to(self.device)[:, None] / 127.5 - 1, side).expand(-1, 3, -1, -1)
        hidden = vision.embeddings.patch_embedding(pixels.to(self._dtype)).flatten(2).mT.contiguous()
        # The patches take positions from all over the tile that the VLM was trained on.
        places = (2 * torch.arange(side // PATCH, device=self.device) + 1) * self.tile // (2 * side)
        hidden += vision.embeddings.position_embedding(
            places[:, None] * (self.tile // PATCH) + places
        ).flatten(0, 1)
        for layer in vision.encoder.layers:
            hidden = layer(hidden, None)
        pictures = self._model.connector(vision.post_layernorm(hidden))

        before, after, answer = (
            torch.tensor(self.tokenizer(text, split_special_tokens=text not in ICON_PROMPT).input_ids)
            for text in (*ICON_PROMPT, f" {name}")
        )
        words = [
            self.words(ids).expand(len(icons), -1, -1) for ids in (before, torch.cat([after, answer[:-1]]))
        ]
        prompt = torch.cat([words[0], pictures, words[1]], dim=1)
        hidden = self._model.text_model(inputs_embeds=prompt, use_cache=False).last_hidden_state
        # Given a slice, the product would copy its weights for each icon.
        odds = vlm.lm_head(hidden[:, -len(answer) :].contiguous()).float().log_softmax(-1)
        return odds[:, torch.arange(len(answer)), answer].sum(1)


_loaded: WeakValueDictionary[tuple[object, ...], Backbone] = WeakValueDictionary()


def shared_backbone(name: str, device: str, dtype: torch.dtype | None) -> Backbone:
    """One for the policy and its preprocessor, for as long as either lives."""
    key = name, device, dtype
    return _loaded.get(key) or _loaded.setdefault(key, Backbone(name, device, dtype))


def _vision_layer(layer: Any, hidden: Tensor, attend: Callable[[Tensor, Tensor, Tensor], Tensor]) -> Tensor:
    """SmolVLM's, on (n, D) patches. `attend` mixes queries, keys and values of (1, heads, n, head size)."""
    attention, normed = layer.self_attn, layer.layer_norm1(hidden)[None]
    queries, keys, values = (
        project(normed).unflatten(-1, (-1, attention.head_dim)).transpose(1, 2)
        for project in (attention.q_proj, attention.k_proj, attention.v_proj)
    )
    hidden = hidden + attention.out_proj(attend(queries, keys, values)[0].transpose(0, 1).flatten(1))
    return hidden + layer.mlp(layer.layer_norm2(hidden))


def _layer(key: str) -> int:
    found = re.search(r"\.layers\.(\d+)\.", key)
    return int(found[1]) if found else 0


def _is_fingerprinted(key: str) -> bool:
    return key.startswith("model.") and ("text_model" not in key or _layer(key) < FINGERPRINTED_LAYERS)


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
