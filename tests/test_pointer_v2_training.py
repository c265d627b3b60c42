"""Demonstrations for showui_pointer_v2, its cache, and the real `lerobot-train` on both."""

import re
import shutil

import numpy as np
import pytest
from PIL import Image
from support.commands import PROJECT, run, train_flags, weights
from support.drawn import screen

from lerobot_gui import Agent, InputError, cli
from lerobot_gui.cache.playthrough import Playthrough
from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.policies.showui_pointer_v2.boxes import as_boxes, distances
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision, from_episode
from lerobot_gui.policies.showui_pointer_v2.samples import read_sample, write_sample
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert
from lerobot_gui.tasks.scene_random import SceneRandom

pytestmark = pytest.mark.slow

RECIPE = """
- {task: "set_value,write", scenes: 2, instructions: 6, played: 1, icons: 8, drawings: 1,
   seed: 2, width: 640, height: 400}
"""
TYPE = [f"--config_path={PROJECT}/policies/pointer_v2.yaml", "--policy.text_layers=1", "--policy.device=cpu"]


@pytest.fixture(scope="module")
def cache(browser_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    (recipe := folder / "recipe.yaml").write_text(RECIPE)
    flags = [
        f"--source={browser_data}",
        f"--config_path={recipe}",
        f"--root={folder / 'data'}",
        "--workers=1",
    ]
    assert cli.main(["cache", "--policy_type=showui_pointer_v2", *flags]) == 0
    return folder / "data"


def test_the_verifier_accepts_the_expert_on_a_scenes_other_instructions():
    with GuiEnv("reorder,set_value,file_manager", "train", 800, 600) as env:
        for seed in range(3):
            env.begin(seed)
            first, state, rng = env.scene, env.state(), SceneRandom(np.random.PCG64(0), wording="varied")
            variants = (first.variant(rng, state) for _ in range(20))
            env.scene = next(each for each in variants if each and not each.answer)
            assert env.scene.instruction != first.instruction
            (expert := Expert(env)).start("")
            for action in iter(expert.step, None):
                env.act(action)
            assert env.verify()


def test_a_phrase_is_labelled_with_the_box_that_is_pressed_and_bare_points_are_exact():
    with GuiEnv("schedule", "train", 800, 600) as env:
        (scene := Playthrough(env, 1, 12)).add_plain_points()
    *named, (bare, plain) = (
        (scene.demonstration.instructions[at][0], target)
        for at, target in scene.demonstration.looks[0].targets.items()
        if target.path
    )
    assert len(named) > 5 and "({:.0f}, {:.0f})".format(*plain.path[0]) in bare.text
    for wording, target in named:
        boxes = as_boxes([each.box for each in wording.roles if each.box])
        assert distances(boxes, np.float32(target.path[0][:2])).min() < 8


def test_a_playthrough_is_seeded_and_its_roles_mark_the_names():
    with GuiEnv("file_manager", "train", 800, 600) as env:
        scenes = [Playthrough(env, 1, 12), Playthrough(env, 1, 12)]
        assert scenes[0].demonstration == scenes[1].demonstration
        shown = {name for names in env.scene.options().values() for name in names}
        scenes[1].play(2)
    wordings, (first, *later) = scenes[1].demonstration.instructions, scenes[1].demonstration.looks
    names = {
        text[start:end]
        for at, target in first.targets.items()
        for text, roles in wordings[at]
        for start, end, role, _ in roles
        if role == "common.name.text" and target.decision.is_gesture
    }
    assert len(names) > 3 and names <= shown
    assert len(first.frames) >= 2 and later[0].done[0][0] == first.press


def test_an_episodes_trajectory_gives_its_decisions(browser_data):
    reader = DatasetReader(str(browser_data))
    drag, click = (from_episode(reader.episode(index))[0].looks for index in (0, 1))
    assert [each.targets[0].decision for each in drag] == [Decision.DRAG, Decision.FINISHED]
    assert [each.targets[0].decision for each in click] == [Decision.CLICK, Decision.FINISHED]
    assert drag[0].frames[-1].goals[0] == drag[1].done[0][1]


def test_a_sample_is_stored_whole_and_a_damaged_one_is_named(cache, tmp_path):
    file = sorted(cache.glob("lessons/*/*"))[-2]
    sample = read_sample(file)
    assert sample.icons and sample.demonstration.looks[0].frames and sample.screens[0].is_number.any()
    write_sample(again := tmp_path / "again", sample)
    assert again.read_bytes() == file.read_bytes()
    again.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(InputError, match="again is missing or damaged"):
        read_sample(again)


def test_a_later_round_adds_new_scenes_to_a_cache(cache, tmp_path, refused):
    flags = [
        f"--source={cache}",
        f"--config_path={cache.with_name('recipe.yaml')}",
        "--round=1",
        "--workers=1",
    ]
    assert cli.main(["cache", "--policy_type=showui_pointer_v2", *flags, f"--root={tmp_path / 'both'}"]) == 0
    old, both = (
        [each.read_bytes() for each in sorted(root.glob("lessons/*/*"))]
        for root in (cache, tmp_path / "both")
    )
    assert both[:-2] == old and len(set(both)) == len(both)

    info = (changed := shutil.copytree(cache, tmp_path / "changed")) / "meta/info.json"
    info.write_text(info.read_text().replace('"format": 3', '"format": 2'))
    flags = [f"--source={changed}", f"--root={tmp_path / 'mixed'}"]
    assert "is a cache with {'format': 2" in refused("cache", "--policy_type=showui_pointer_v2", *flags)


def test_a_stopped_cache_does_not_go_on_after_its_source_has_changed(cache, tmp_path, refused):
    source = shutil.copytree(cache, tmp_path / "source")
    flags = ["cache", "--policy_type=showui_pointer_v2", f"--source={source}", f"--root={tmp_path / 'out'}"]
    (last := sorted(source.glob("lessons/*/*"))[-1]).unlink()
    assert last.name in refused(*flags)
    next(source.glob("data/*/*.parquet")).touch()
    assert "holds an unfinished" in refused(*flags)


def test_it_learns_from_a_cache_and_goes_on_from_a_plain_dataset(cache, browser_data, tmp_path):
    flags = [*TYPE, "--log_freq=12", "--policy.scheduler_warmup_steps=5"]
    log = run("lerobot-train", *flags, *train_flags(cache, tmp_path / "first", 36)).stderr
    losses = [float(each) for each in re.findall(r" loss:([\d.]+)", log)]
    assert losses[-1] < 0.7 * losses[0]
    path = f"--policy.path={weights(tmp_path / 'first')}"
    run("lerobot-train", path, *train_flags(browser_data, tmp_path / "second", 1))

    agent = Agent.load(tmp_path / "second")
    agent.plan(Image.fromarray(screen({})), "Click Save", max_steps=100)
    assert agent.outcome in ("declined", "finished", "failed")

    changed = shutil.copytree(weights(tmp_path / "second"), tmp_path / "changed")
    config = (changed / "config.json").read_text().replace(agent.policy.config.ocr_fingerprint, "00000000")
    (changed / "config.json").write_text(config)
    with pytest.raises(InputError, match="rapidocr's models are not what this policy was trained with"):
        Agent.load(changed)
