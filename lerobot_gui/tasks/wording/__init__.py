"""Instructions from templates. Each folder holds a category's: what they must say, and a file for each split.

`intents.yaml` gives each intent's meaning and slots, and no example, so that the wording of one split can be
written without sight of another's. `train.yaml`, `validation.yaml` and `test.yaml` list each intent's
templates. A template has `{slots}` and `[choices|alternatives|]`. Among whole instructions, one that starts
with a small letter is a bare command, which a longer sentence can hold.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lerobot_gui.core.recipe_file import read_yaml
from lerobot_gui.core.wording import Role, Wording
from lerobot_gui.tasks.scene_random import SceneRandom

FOLDER = Path(__file__).parent
POINTED = 0.15
"""The share of varied instructions that give rough points in place of names."""
CHOICE = re.compile(r"\[([^\[\]]*)\]")
SLOT = re.compile(r"\{(\w+)\}")
CLOSED_SLOTS = re.compile(
    "adjective|comparative|corner|dimension|direction|edge|handle|horizontal|kinds?|measure|noun|ordinal"
    "|origin|place|relation|side|units?|vertical|way|which"
)
"""Their text is from a short list, so each of its words is a role too."""


class Phrase(NamedTuple):
    """What is to be said. A slot holds text, which is never read as a template, or another phrase."""

    intent: str
    """`folder.name`, such as `scroll_to.reveal`."""
    slots: Mapping[str, "str | Phrase"]
    box: tuple[float, float, float, float] | None = None

    def of(self, referent: Sequence[float]) -> "Phrase":
        """Labelled with the x, y, width and height of what it names."""
        x, y, width, height = referent
        return self._replace(box=(x, y, x + width, y + height))


def phrase(intent: str, /, **slots: "str | float | Phrase") -> Phrase:
    return Phrase(
        intent, {name: each if isinstance(each, Phrase) else str(each) for name, each in slots.items()}
    )


def name(text: str) -> Phrase:
    """Text from the screen, which people may put in quotes."""
    return phrase("common.name", text=text)


def ordinal(number: int) -> Phrase:
    """Counted from 1."""
    words = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    digits = f"{number}{suffix}"
    return phrase("common.ordinal", digits=digits, word=words[number - 1] if number <= len(words) else digits)


@cache
def templates(folder: str, split: str) -> dict[str, list[str]]:
    return read_yaml(FOLDER / folder / f"{split}.yaml")


def plain(folder: str) -> list[str]:
    return _plain()[folder]


@cache
def _plain() -> dict[str, list[str]]:
    return read_yaml(FOLDER / "plain.yaml")


def render(said: Phrase, rng: SceneRandom, command: bool = False) -> Wording:
    """In the wording of `rng`'s split. A slot named `command…` gets a bare command."""
    folder, intent = said.intent.split(".")
    opening = "[" if rng.split == "train" else ""  # the benchmark's draws are fixed
    found = templates(folder, rng.split)[intent]
    template = rng.pick([each for each in found if not command or each.lstrip(opening)[0].islower()])
    while CHOICE.search(template):
        template = CHOICE.sub(lambda choice: rng.pick(choice[1].split("|")), template)
    values = {
        slot: render(value, rng, slot.startswith("command")) if isinstance(value, Phrase) else Wording(value)
        for slot, value in said.slots.items()
    }
    text, *parts = SLOT.split(" ".join(template.split()))
    roles: list[Role] = []
    for slot, after in zip(parts[::2], parts[1::2], strict=True):
        start, value = len(text), values[slot]
        own = Role(0, len(value.text), f"{said.intent}.{slot}")
        roles += [Role(start + each.start, start + each.end, *each[2:]) for each in (own, *value.roles)]
        if not value.roles and CLOSED_SLOTS.fullmatch(slot):
            words = re.finditer(r"[a-z]+", value.text)
            roles += [Role(start + each.start(), start + each.end(), each[0]) for each in words]
        text += value.text + after
    return Wording(text, (Role(0, len(text), said.intent, said.box), *roles))


def instruction(said: Phrase, rng: SceneRandom, bystanders: list[str]) -> Wording:
    """A whole instruction: as it is, inside a planner's sentence, or beside a mention of a bystander."""
    meant = " ".join(_texts(said)).casefold()
    bystanders = [each for each in bystanders if not all(word in meant for word in each.casefold().split())]
    if said.intent not in ("common.prohibition", "common.other_screen", "common.unsupported"):
        if bystanders and rng.chance(0.1):
            said = phrase("common.with_mention", command=said, other=name(rng.pick(bystanders)))
        elif rng.chance(0.2):
            said = phrase("common.in_context", command=said)
    text, roles = render(said, rng)
    first = text.split()[0]
    if first.isalpha() and first.islower() and first not in _texts(said) and rng.chance(0.8):
        text = text[0].upper() + text[1:]
    return Wording(text + "." * (text[-1].isalnum() and rng.chance(0.3)), roles)


def _texts(said: Phrase) -> set[str]:
    """The words in its slots. One that starts a sentence keeps its case, since it may be a name."""
    values = said.slots.values()
    return {word for each in values for word in (_texts(each) if isinstance(each, Phrase) else each.split())}
