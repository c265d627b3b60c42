"""The templates of every category and split."""

import re
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lerobot_gui.core.defaults import SPLITS
from lerobot_gui.core.recipe_file import read_yaml
from lerobot_gui.tasks import wording
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.wording import CHOICE, FOLDER, SLOT, templates

FOLDERS = sorted(file.parent.name for file in FOLDER.glob("*/intents.yaml"))
LEAST = {"train": 150, "validation": 24, "test": 24}


@cache
def intents(folder):
    return read_yaml(FOLDER / folder / "intents.yaml")


def requests(folder, split):
    """The templates of whole instructions."""
    whole = [name for name, intent in intents(folder).items() if "fragment" not in intent]
    return [template for name in whole for template in templates(folder, split)[name]]


def structure(template):
    """With each choice at its first alternative, so that other synonyms do not make another template."""
    while CHOICE.search(template):
        template = CHOICE.sub(lambda choice: choice[1].split("|")[0], template)
    return " ".join(template.lower().rstrip(".").split())


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize("folder", FOLDERS)
def test_every_intent_has_templates_that_say_all_of_it(folder, split):
    found = templates(folder, split)
    assert found.keys() == intents(folder).keys()
    for name, intent in intents(folder).items():
        slots, optional = set(intent.get("slots") or ()), set(intent.get("optional") or ())
        assert intent["says"] and found[name]
        for template in found[name]:
            assert set(SLOT.findall(template)) <= slots, template
            for alternative in (0, -1):
                text = template
                while CHOICE.search(text):
                    text = CHOICE.sub(lambda choice, at=alternative: choice[1].split("|")[at], text)
                assert set(SLOT.findall(text)) >= slots - optional, template
                assert not re.search(r"[\[\]{}|]", SLOT.sub("", text)), template
        if (folder != "common" or name == "foreign") and "fragment" not in intent:
            assert any(template[0].islower() for template in found[name]), f"{name} needs a bare command"
    assert folder in ("common", "things") or len(set(map(structure, requests(folder, split)))) >= LEAST[split]


@given(st.text(min_size=1), st.integers(0, 2**32), st.sampled_from(SPLITS))
def test_a_name_stays_text_whatever_it_holds(text, seed, split):
    text += "[a|b] {entry}"
    said = wording.phrase("common.unsupported", thing=wording.name(text), text="x")
    assert text in wording.instruction(said, SceneRandom(np.random.PCG64(seed), split), []).text


def sentences(template):
    if not (choice := CHOICE.search(template)):
        return {structure(template)}
    before, after = template[: choice.start()], template[choice.end() :]
    return set().union(*(sentences(before + each + after) for each in choice[1].split("|")))


@pytest.mark.parametrize("folder", FOLDERS)
def test_no_held_out_template_is_one_of_trainings(folder):
    """They were written apart, but the plainest sentences occur to every writer."""
    for name, intent in intents(folder).items():
        trained = set().union(*map(sentences, templates(folder, "train")[name]))
        for template in templates(folder, "validation")[name] + templates(folder, "test")[name]:
            assert (
                "fragment" in intent or len(sentences(template) & trained) < len(sentences(template)) / 2
            ), template
