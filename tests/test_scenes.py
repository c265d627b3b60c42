"""Scenes, splits and the benchmark's list. Drawing a scene needs no browser."""

import hashlib
import json
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lerobot_gui import InputError
from lerobot_gui.core.defaults import SPLITS
from lerobot_gui.tasks import assets, vocabulary
from lerobot_gui.tasks.catalog import DOMAINS, TASKS, find_tasks
from lerobot_gui.tasks.config import GuiEnvConfig
from lerobot_gui.tasks.env import GuiEnv

sides = st.integers(240, 4000)


def leaves(value, key=None):
    if isinstance(value, dict):
        for name, each in value.items():
            yield from leaves(each, name)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from leaves(each, key)
    else:
        yield key, value


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.category)
@given(width=sides, height=sides, seed=st.integers(0, 2**62), split=st.sampled_from(SPLITS))
def test_any_screen_and_seed_give_a_possible_goal_with_one_reading(task, width, height, seed, split):
    env = GuiEnv([task], split, width, height)
    scene, again = env.draw(seed), env.draw(seed)
    assert (scene.instruction, json.dumps(scene.layout)) == (again.instruction, json.dumps(again.layout))
    assert scene.possible(scene.goal) and "{" not in scene.instruction
    names = [name for field, values in scene.options().items() if field != "text" for name in values]
    assert len(names) == len(set(names))
    if task.domain == "files":
        assert 10 <= len(scene.files) <= 30 and len(scene.folders) >= 2
    if task.domain == "slides":
        assert len(scene.layout["model"]) >= 3


def test_the_splits_share_no_name_word_or_picture():
    fields = ("file", "folder", "element", "effect", "clip", "track", "text", "target")
    not_names = {"v", "q", "mov", "mp", *"docx xlsx pptx pdf txt csv md png jpg zip py odt".split()}  # noqa: SIM905
    seen = []
    for split in SPLITS:
        env, things = GuiEnv("all", split), set()
        for seed in range(600):
            scene = env.draw(seed)
            names = [name for field in fields for name in scene.options().get(field, ())]
            words = re.findall(
                "[A-Z]?[a-z]+|[A-Z]+(?![a-z])", " ".join(names + scene.layout["look"]["words"])
            )
            things |= {*names, *({word.lower() for word in words} - not_names)}
            things |= {
                value for key, value in leaves(scene.layout) if key in ("picture", "wallpaper", "gallery")
            }
        seen.append(things)
    assert min(map(len, seen)) > 3000
    assert not (seen[0] & seen[1] or seen[0] & seen[2] or seen[1] & seen[2])


def test_every_split_has_enough_of_each_kind_of_word():
    for split in SPLITS:
        assert vocabulary.share(vocabulary.TRACK_PREFIXES, split)
        for words in (vocabulary.EFFECT_KINDS, vocabulary.EFFECT_MANNERS):
            assert len(vocabulary.share(words, split)) >= 6
        for icon_set in assets.ICON_SETS:
            assert "undo" in assets.glyphs(icon_set)
            assert len(vocabulary.share(tuple(assets.glyphs(icon_set)), split)) >= 8


def test_scenes_vary():
    scenes = [GuiEnv("file_manager", "train").draw(seed) for seed in range(150)]
    kinds = {"dark": 2, "font": 9, "fontSize": 5, "iconFont": 4, "scale": 4, "system": 3}
    for key, count in kinds.items():
        assert len({scene.layout["look"][key] for scene in scenes}) == count, key
    assert {scene.layout["view"] for scene in scenes} == {"grid", "list"}
    assert len({scene.layout["window"]["frame"] for scene in scenes}) > 100


def test_the_benchmark_is_505_fixed_test_tasks():
    env = GuiEnv("benchmark")
    scenes = [env.draw(seed) for seed in range(505)]
    assert env.split == GuiEnvConfig(task="benchmark").split == "test"
    assert Counter(scene.domain for scene in scenes) == dict.fromkeys(DOMAINS, 101)
    assert len({scene.category for scene in scenes}) == 11
    # `lerobot-eval` starts at seed 1000; any 505 seeds in a row are the same tasks.
    assert env.draw(1010).layout == scenes[0].layout == GuiEnv("desktop_icon", "test").draw(0).layout

    # Scores stay comparable only while this holds. A change to it goes in the changelog.
    text = json.dumps([[scene.category, scene.instruction, scene.goal, scene.layout] for scene in scenes])
    portable = re.sub(r'"file:[^"]*/', '"', text)
    assert hashlib.sha256(portable.encode()).hexdigest()[:16] == "b2a63e0fecbe476b"
    with pytest.raises(InputError, match="fixed at 1920×1080"):
        GuiEnv("benchmark", width=1280)


def test_names_get_equal_shares():
    assert [task.category for task in find_tasks("write, files")] == [
        "write",
        "desktop_icon",
        "write",
        "file_manager",
    ]
    assert find_tasks("all") == list(TASKS) and len(TASKS) == 12
