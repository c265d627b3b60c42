"""`lerobot-gui synth`, with real browsers."""

import json
import os
import re
import resource
import signal
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest
from lerobot.datasets import LeRobotDataset
from lerobot.datasets.compute_stats import compute_episode_stats
from support.buttons import Buttons, CrashesOnce, Impossible, OnlySave
from support.commands import OFFLINE, PROJECT, rows, run

from lerobot_gui import InputError, cli
from lerobot_gui.cache.scenes import read_recipes
from lerobot_gui.core.action import NO_ACTION, SCREEN_KEY
from lerobot_gui.core.episode import Episode, Frame
from lerobot_gui.data.writer import DatasetWriter
from lerobot_gui.synth import dataset as synth
from lerobot_gui.synth.dataset import synthesise
from lerobot_gui.synth.recipe import Recipe
from lerobot_gui.tasks.env import GuiEnv

SMALL = {"width": 320, "height": 240}
CLICKS = ["synth", "--task=click", "--episodes=24", "--seed=5", "--width=320", "--height=240"]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """What CLICKS makes with nothing in its way."""
    root = tmp_path_factory.mktemp("whole") / "data"
    assert cli.main([*CLICKS, f"--root={root}", "--workers=1"]) == 0
    return root


def test_each_screen_is_stored_without_loss_as_it_was_before_its_action(tmp_path):
    flags = ["--task=files", "--episodes=2", "--seed=8", "--width=960", "--height=600"]
    assert cli.main(["synth", *flags, f"--root={tmp_path / 'data'}"]) == 0
    dataset = LeRobotDataset("local/data", tmp_path / "data", episodes=[1])
    assert "**train** split" in (tmp_path / "data/README.md").read_text()
    with GuiEnv("file_manager", "train", 960, 600) as env:
        observation, _ = env.reset(seed=9)
        for index in range(len(dataset)):
            frame = dataset[index]
            assert (frame["task"], frame["domain"], frame["source_id"]) == (env.task_description, "files", 9)
            stored = frame[SCREEN_KEY].mul(255).round().permute(1, 2, 0)
            assert np.array_equal(stored, observation["pixels"]["screen"])
            assert np.array_equal(frame["observation.state"], observation["agent_pos"])
            observation, _, terminated, _, info = env.step(frame["action"])
    assert terminated and info["is_success"]


def test_image_statistics_are_those_that_lerobot_gathers_from_whole_frames(whole, tmp_path):
    files = []
    for row in rows(whole):
        files.append(tmp_path / f"{row['index']}.png")
        files[-1].write_bytes(row["png"])
    meta = LeRobotDataset("local/data", whole).meta
    plain = compute_episode_stats({SCREEN_KEY: list(map(str, files[:100]))}, meta.features)[SCREEN_KEY]
    with DatasetWriter(tmp_path / "again", size=(320, 240), fps=10, rest_steps=0) as writer:
        writer.add(
            Episode(
                [Frame(file.read_bytes(), "a", NO_ACTION, NO_ACTION) for file in files[:100]], "a", "a", 0
            )
        )
    ours = json.loads((tmp_path / "again/meta/stats.json").read_text())[SCREEN_KEY]
    assert {name: value.tolist() for name, value in plain.items()} == ours


@pytest.mark.slow
def test_only_what_the_verifier_accepts_is_kept_and_the_rest_is_counted(tmp_path):
    about = synthesise(Recipe((OnlySave,), 4, **SMALL), tmp_path / "data", workers=1)
    assert {row["task"] for row in rows(tmp_path / "data")} == {"Click Save"}
    assert len({row["source_id"] for row in rows(tmp_path / "data")}) == 4
    assert re.search(r"the verifier rejected: [1-9]", about)
    with pytest.raises(InputError, match="20 scenes of buttons in a row"):
        synthesise(Recipe((Impossible,), 1, **SMALL), tmp_path / "never")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_browser_that_crashes_is_counted_and_its_episode_played_again(tmp_path, monkeypatch):
    monkeypatch.setenv("CRASHED", str(tmp_path / "crashed"))
    assert "the browser failed: 1" in synthesise(
        Recipe((CrashesOnce,), 2, **SMALL), tmp_path / "data", workers=1
    )
    assert {row["source_id"] for row in rows(tmp_path / "data")} == {0, 1}


@pytest.mark.slow
def test_recoveries_store_what_the_expert_meant_and_where_the_pointer_went(tmp_path):
    synthesise(Recipe("slider", 4, recoveries=1, width=640, height=400), tmp_path / "data")
    frames = rows(tmp_path / "data")
    with GuiEnv("slider", "train", 640, 400) as env:
        for index in range(4):
            episode = [row for row in frames if row["episode_index"] == index]
            meant, done = (
                [row["action"] for row in episode],
                [row["observation.state"] for row in episode[1:]],
            )
            assert sum(a != b for a, b in zip(meant, done, strict=False)) == 1
            env.begin(episode[0]["source_id"])
            assert meant[0] == pytest.approx([*env.state()["spots"]["handle"], 1])
            for step in done:
                env.act(step)
            assert env.verify()


@pytest.mark.slow
def test_shards_on_any_number_of_workers_join_into_the_whole(whole, tmp_path):
    for index in range(2):
        assert (
            cli.main(
                [*CLICKS, f"--shard={index}/2", f"--workers={2 - index}", f"--root={tmp_path / str(index)}"]
            )
            == 0
        )
    assert (
        cli.main(
            ["mix", "--source", f"{tmp_path}/0", f"{tmp_path}/1", "--ratio=none", f"--root={tmp_path}/all"]
        )
        == 0
    )
    assert rows(tmp_path / "all") == rows(whole)


@pytest.mark.parametrize("accident", ["killed", "Ctrl-C", "disk full"])
@pytest.mark.slow
def test_a_stopped_run_leaves_no_dataset_and_goes_on_where_it_was(whole, tmp_path, refused, accident):
    words, queue = [*CLICKS, f"--root={tmp_path / 'data'}"], tmp_path / ".data.partial/run/queue"
    limit = (20_000,) * 2 if accident == "disk full" else resource.getrlimit(resource.RLIMIT_FSIZE)
    # Only the writer meets the limit, since a browser cannot start under it. It saves every 4 episodes.
    program = f"""
import resource, signal, sys, time
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background inherits it ignored
from lerobot_gui import cli
from lerobot_gui.data import writer
from lerobot_gui.synth import dataset as synth
synth.SAVE_EVERY, add = 4, writer.DatasetWriter.add
def add_slowly(self, episode):
    if len(self) == 4: resource.setrlimit(resource.RLIMIT_FSIZE, {limit})
    add(self, episode)
    if len(self) == 6: print(flush=True), time.sleep(60)
writer.DatasetWriter.add = add_slowly
sys.exit(cli.main({words}))
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as process:
        if process.stdout.readline():
            children = psutil.Process(process.pid).children(recursive=True)
            process.kill() if accident == "killed" else os.killpg(process.pid, signal.SIGINT)
            errors = process.stderr.read()  # ends when the last child has
            time.sleep(1)
            assert not [child for child in children if child.is_running() and child.status() != "zombie"]
        else:
            errors = process.stderr.read()
    assert process.returncode == {"killed": -9, "Ctrl-C": 130, "disk full": 1}[accident]
    assert "Traceback" not in errors and not (tmp_path / "data").exists()

    assert "holds an unfinished" in refused(*words, "--seed=6")
    assert "holds an unfinished" in refused("mix", f"--source={whole}", words[-1])
    played = {file.name: file.stat().st_mtime_ns for file in queue.glob("*.dropped")}
    assert len(played) >= 5 and not (queue / "5.episode").exists()
    finish = DatasetWriter.finish

    def look_then_finish(self, about):
        assert played.items() <= {file.name: file.stat().st_mtime_ns for file in queue.iterdir()}.items()
        finish(self, about)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DatasetWriter, "finish", look_then_finish)
        patch.setattr(synth, "SAVE_EVERY", 4)
        assert cli.main(words) == 0
    assert rows(tmp_path / "data") == rows(whole)
    dataset = LeRobotDataset("local/data", tmp_path / "data")
    assert dataset.meta.episodes["dataset_from_index"] == list(range(0, 120, 5)) and len(dataset) == 120
    assert json.loads((dataset.root / "meta/stats.json").read_text()) == json.loads(
        (whole / "meta/stats.json").read_text()
    )
    assert "Dropped: nothing" in (dataset.root / "README.md").read_text()
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_the_recipes(tmp_path):
    recipes = {}
    for file in (PROJECT / "datasets").glob("*.yaml"):
        if file.stem.startswith("pointer"):  # `cache`'s
            assert read_recipes(file)
        else:
            recipes[file.stem] = Recipe.load(file, {})
    assert recipes["paper"].episodes == 20_000 and not (PROJECT / "datasets/__init__.py").exists()
    apart = ("benchmark", "block")  # a split and a task that no other recipe has
    seeds = [seed for name, recipe in recipes.items() if name not in apart for seed in recipe.seeds]
    assert len(seeds) == len(set(seeds))

    words = [
        "synth",
        f"--config_path={PROJECT}/datasets/benchmark.yaml",
        "--episodes=1",
        f"--root={tmp_path}/data",
    ]
    assert cli.main(words) == 0
    assert rows(tmp_path / "data")[0]["task"] == GuiEnv("benchmark").draw(0).instruction
    assert "do not train on it" in (tmp_path / "data/README.md").read_text()


@pytest.mark.slow
def test_the_documented_task_works_from_a_package_of_its_own(tmp_path):
    page = (PROJECT / "docs/own-tasks.md").read_text()
    files = dict(re.findall(r"^`([\w./]+)`:\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    assert len(files) == 3
    for name, text in files.items():
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "source" / name).write_text(text)
    run(
        "uv",
        "pip",
        "install",
        "--no-deps",
        f"--python={sys.executable}",
        f"--target={tmp_path}/site",
        tmp_path / "source",
    )
    env = OFFLINE | {"PYTHONPATH": str(tmp_path / "site")}
    run(
        "lerobot-gui",
        "synth",
        "--task=volume,click",
        "--episodes=4",
        "--recoveries=0.5",
        f"--root={tmp_path}/data",
        env=env,
    )
    assert {row["category"] for row in rows(tmp_path / "data")} == {"volume", "click"}


def test_a_bad_flag_recipe_or_browser_is_named(tmp_path, refused, monkeypatch):
    flags = ["synth", "--task=slider", "--episodes=1", f"--root={tmp_path / 'data'}"]
    for extra, message in [
        (["--task=sliders"], "Choose from files, desktop_icon"),
        (["--episodes=0"], "--episodes"),
        (["--width=10"], "240×240 px"),
        (["--width=100000"], "past the limits"),
        (["--public"], "--push_to_hub"),
        (["--shard=2/2"], "I from 0 to N - 1"),
        (["--shard=0/2"], "leave none for shard"),
        (["--recoveries=nan"], "from 0 to 1"),
        (["--llm_model=a"], "go together"),
        (["--task=benchmark", "--episodes=506"], "505 fixed tasks"),
    ]:
        assert message in refused(*flags, *extra)
    assert "Give --episodes" in refused(*flags[:2], flags[3])
    for text, message in [
        ("episode: 5", "recipe.yaml: The fields `episode` are not valid"),
        ("task: [a", "not valid YAML"),
        ("- task", "one `name: value`"),
        ("push_to_hub: me/screens", "`push_to_hub` are not valid"),
        ("seed: 1.5", "`seed`: Couldn't parse '1.5'"),
        ("seed: !include /etc/hostname", "Couldn't parse '/etc/hostname'"),
        ("llm_url: http://127.0.0.1:1", "only as a flag"),
    ]:
        (tmp_path / "recipe.yaml").write_text(text)
        assert message in refused(*flags, f"--config_path={tmp_path}/recipe.yaml")
    with pytest.raises(InputError, match="not a GoalTask"):
        Recipe((Buttons,), 1, llm_url="http://127.0.0.1:1", llm_model="a")
    monkeypatch.setenv("LEROBOT_GUI_BROWSER", str(tmp_path / "no-browser"))
    assert "Install Chromium" in refused(*flags)
    assert [path.name for path in tmp_path.iterdir()] == ["recipe.yaml"]
