"""The pretrained text encoder, which gives a vector for each unit of an instruction."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import torch
import torch.nn.functional as F
from lerobot.utils.hub import split_hub_reference
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from lerobot_gui.policies.common.trajectory_decoder import WIDTH, character_codes
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision
from lerobot_gui.policies.showui_pointer_v2.matching import Instruction

BUCKET = 8
"""Instructions of like length that are encoded together."""


class Encoded(NamedTuple):
    instruction: Instruction
    states: Tensor
    """(1 + units, WIDTH). The first is of the whole instruction."""
    meanings: Tensor
    """(units, embedding width): what each means out of context, of length 1."""


class TextEncoder(nn.Module):
    def __init__(self, name: str, layers: int) -> None:
        super().__init__()
        location, revision = split_hub_reference(name)
        self.tokenizer = AutoTokenizer.from_pretrained(location, revision=revision)
        dropout = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
        self.model = AutoModel.from_pretrained(location, revision=revision, **dropout)
        self.model.encoder.layer, self.model.pooler = self.model.encoder.layer[:layers], None
        table = self.model.get_input_embeddings().weight.detach()
        self.model.set_input_embeddings(None)
        self.table: Tensor
        self.register_buffer("table", table, persistent=False)  # frozen, so no checkpoint holds it
        self.fingerprint = f"{zlib.crc32(table.numpy().tobytes()):08x}"
        self.project = nn.Linear(table.shape[1], WIDTH)
        self._ids = lru_cache(2**16)(lambda word: self.tokenizer(word, add_special_tokens=False).input_ids)

    def meanings(self, words: Sequence[str]) -> Tensor:
        """(words, embedding width). Zeros for an empty one."""
        ids = [self._ids(word) for word in words]
        flat = torch.tensor([each for word in ids for each in word], dtype=torch.long)
        starts = torch.tensor([0, *map(len, ids)]).cumsum(0)[:-1]
        device = self.table.device
        return F.normalize(F.embedding_bag(flat.to(device), self.table, starts.to(device)), dim=1)

    def forward(self, texts: Sequence[str]) -> list[Encoded]:
        order = sorted(range(len(texts)), key=lambda at: len(texts[at]))
        encoded: dict[int, Encoded] = {}
        for start in range(0, len(order), BUCKET):
            some = order[start : start + BUCKET]
            encoded |= zip(some, self._encode([texts[at] for at in some]), strict=True)
        return [encoded[at] for at in range(len(texts))]

    def _encode(self, texts: list[str]) -> list[Encoded]:
        tokens = self.tokenizer(
            texts, padding=True, return_offsets_mapping=True, split_special_tokens=True, return_tensors="pt"
        ).to(self.table.device)
        hidden = self.model(inputs_embeds=self.table[tokens.input_ids], attention_mask=tokens.attention_mask)
        encoded = []
        for text, states, offsets in zip(
            texts, self.project(hidden.last_hidden_state), tokens.offset_mapping, strict=True
        ):
            instruction = Instruction(text)
            spans = offsets.new_tensor([(0, len(text)), *(each[:2] for each in instruction.units)])
            within = ((offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])).to(states.dtype)
            pooled = within / within.sum(1, keepdim=True).clamp(min=1) @ states
            words = [text[each.start : each.end] for each in instruction.units]
            encoded.append(Encoded(instruction, pooled, self.meanings(words)))
        return encoded


def letters_of(texts: Sequence[Encoded], gesture: Decision) -> tuple[Tensor, Tensor, Tensor]:
    """What the trajectory decoder takes: the characters, the unit that each is part of, and the units."""
    if gesture is Decision.DRAG:  # a glide depends on no word
        first = texts[0].states.new_zeros(len(texts), 1, dtype=torch.long)
        return first + 1, first, texts[0].states.new_zeros(len(texts), 1, WIDTH)
    characters, owners = [], []
    for instruction, *_ in texts:
        characters.append(torch.tensor(character_codes(instruction.text)))
        starts = torch.tensor([each.start for each in instruction.units])
        owners.append(torch.searchsorted(starts, torch.arange(len(instruction.text)), right=True))
    units = pad_sequence([each.states for each in texts], True)
    return pad_sequence(characters, True).to(units.device), pad_sequence(owners, True).to(units.device), units
