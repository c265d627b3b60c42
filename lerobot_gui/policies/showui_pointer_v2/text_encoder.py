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
ROLES, ROLE_GAIN, ROLES_OF_A_UNIT = 2048, 4, 12


class Encoded(NamedTuple):
    instruction: Instruction
    states: Tensor
    """(1 + units, WIDTH). The first is of the whole instruction."""
    meanings: Tensor
    """(units, embedding width): what each means out of context, of length 1."""
    roles: Tensor
    """(1 + units, ROLES): logits of the intents and slots that each is part of, whose names are hashed."""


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
        # The pretrained vectors of "left" and "right" are nearly one. Those of their roles are far apart.
        self.word = nn.Linear(table.shape[1], WIDTH, bias=False)
        self.roles, self.codes = nn.Linear(WIDTH, ROLES), nn.EmbeddingBag(ROLES, WIDTH, mode="sum")
        nn.init.normal_(self.codes.weight, std=0.08)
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
        instructions, pooled, meanings = list(map(Instruction, texts)), [], []
        for instruction, states, offsets in zip(
            instructions, self.project(hidden.last_hidden_state), tokens.offset_mapping, strict=True
        ):
            text = instruction.text
            spans = offsets.new_tensor([(0, len(text)), *(each[:2] for each in instruction.units)])
            within = ((offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])).to(states.dtype)
            pooled.append(within / within.sum(1, keepdim=True).clamp(min=1) @ states)
            meanings.append(self.meanings(["", *(text[each.start : each.end] for each in instruction.units)]))
        units = torch.cat(pooled) + 3 * self.word(torch.cat(meanings))
        roles = ROLE_GAIN * self.roles(units).float()
        logits, likely = roles.detach().topk(ROLES_OF_A_UNIT)
        units = units + 2 * self.codes(likely, per_sample_weights=(logits - logits[:, :1]).exp())
        counts = list(map(len, pooled))
        parts = instructions, units.split(counts), [each[1:] for each in meanings], roles.split(counts)
        return list(map(Encoded, *parts))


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
