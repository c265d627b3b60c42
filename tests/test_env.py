"""The slider puzzle, in real Chromium."""

import asyncio

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from lerobot.datasets import LeRobotDataset
from support.buttons import Buttons

from lerobot_gui import Action, InputError, cli
from lerobot_gui.action import NO_ACTION, SCREEN_KEY
from lerobot_gui.data.synth import synthesise
from lerobot_gui.rollout import rollout
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert


@pytest.fixture(scope="module")
def env():
    with GuiEnv(width=640, height=360) as env:
        yield env


def outcome(env, make_steps):
    """Plays the steps, then rests. Returns each step's success flag."""
    env.reset(seed=3)
    x, y = env.browser.state()["knob"]
    steps = make_steps(x, y, x + env.scene.gap)
    flags = []
    for step in steps + [Action(*steps[-1][:2], False)] * 60:
        _, reward, terminated, truncated, info = env.step(step)
        assert reward == info["is_success"]
        flags.append(info["is_success"])
        if terminated or truncated:
            return flags


@pytest.mark.filterwarnings("ignore:.*(symmetric and normalized|not having a spec)")
def test_gymnasium_accepts_it(env):
    check_env(env)


@pytest.mark.parametrize("size", [(1920, 1080), (240, 400), (2560, 720)])
def test_the_expert_solves_it_and_rests(size):
    with GuiEnv("all", width=size[0], height=size[1]) as env:
        for seed in range(3):
            episode, success = rollout(env, Expert(env), seed)
            buttons = [frame.action.down for frame in episode.frames]
            assert success and buttons == [True] * (len(buttons) - 4) + [False] * 4


def test_no_scene_starts_solved_or_off_the_screen(env):
    for seed in range(25):
        env.reset(seed=seed)
        assert not env.verify()
        assert all(0 <= x < 640 and 0 <= y < 360 for x, y, _ in env.solve())


@pytest.mark.parametrize(("miss", "success"), [(0, True), (6, True), (-6, True), (7, False), (-7, False)])
def test_success_is_within_6_px_and_reported_only_at_the_end(env, miss, success):
    assert outcome(env, lambda x, y, goal: [(x, y, 1), (goal + miss, y, 0)]) == [False] * 4 + [success]


@pytest.mark.parametrize(
    "steps",
    [
        lambda x, y, goal: [NO_ACTION],
        lambda x, y, goal: [(x, y, 1), (x, y, 0)],
        lambda x, y, goal: [(x, y, 0), (goal, y, 0)],
        lambda x, y, goal: [(x, y - 60, 1), (goal, y, 0)],
        lambda x, y, goal: [(x, y, 1), (goal, y, 1), (goal + 20, y, 0)],
        lambda x, y, goal: [(x, y, 1)] + [(goal, y, 1)] * 60,
    ],
    ids=["idle", "click", "no press", "missed the knob", "swept past", "never released"],
)
def test_what_must_fail(env, steps):
    assert not any(outcome(env, steps))


def test_a_seed_is_one_episode_whatever_came_before(env):
    first, _ = rollout(env, Expert(env), 5)
    env.reset(seed=6)
    env.step((*env.browser.state()["knob"], 1))  # left in mid-drag
    assert rollout(env, Expert(env), 5)[0] == first

    async def in_a_notebook():
        with GuiEnv(width=640, height=360) as other:
            return rollout(other, Expert(other), 5)[0]

    assert asyncio.run(in_a_notebook()) == first


def test_splits_differ_at_the_same_seed():
    pictures = set()
    for split in ("train", "validation", "test"):
        with GuiEnv(split=split, width=640, height=360) as env:
            env.reset(seed=1000)
            pictures.add(env.scene.layout["pictureSeed"])
    assert len(pictures) == 3


def test_actions_are_kept_on_the_screen_and_bad_ones_refused(env):
    assert env.reset(seed=0)[0]["agent_pos"].tolist() == [-1, -1, 0]
    assert env.step([9000, -40, 0.7])[0]["agent_pos"].tolist() == [639, 0, 1]
    for action in ([np.nan, 0, 0], [1, 2]):
        with pytest.raises(InputError, match="three finite numbers"):
            env.step(action)


def test_synth_stores_each_screen_as_it_was_before_its_action(tmp_path):
    flags = ["--task=puzzles", "--episodes=2", "--seed=7", "--width=640", "--height=360"]
    assert cli.main(["synth", *flags, f"--root={tmp_path / 'data'}"]) == 0
    dataset = LeRobotDataset("local/data", tmp_path / "data", episodes=[1])
    assert "**train** split" in (tmp_path / "data/README.md").read_text()
    with GuiEnv("slider", "train", 640, 360) as env:
        observation, _ = env.reset(seed=8)
        for index in range(len(dataset)):
            frame = dataset[index]
            assert (frame["task"], frame["domain"], frame["source_id"]) == (
                env.task_description,
                "puzzles",
                8,
            )
            stored = frame[SCREEN_KEY].mul(255).round().permute(1, 2, 0)
            assert np.array_equal(stored, observation["pixels"]["screen"])
            assert np.array_equal(frame["observation.state"], observation["agent_pos"])
            observation, _, terminated, _, info = env.step(frame["action"])
    assert terminated and info["is_success"]


def test_synth_keeps_only_what_the_verifier_accepts(tmp_path):
    class OnlySave(Buttons):
        def solve(self, state, rng):
            x, y = state["centres"]["Save"]
            return [Action(x, y, True), Action(x, y, False)]

    class Impossible(Buttons):
        def verify(self, state):
            return False

    with GuiEnv([OnlySave], "train", 320, 240) as env:
        synthesise(env, 4, tmp_path / "data")
    assert list(LeRobotDataset("local/data", tmp_path / "data").meta.tasks.index) == ["Click Save"]
    with GuiEnv([Impossible], "train", 320, 240) as env, pytest.raises(InputError, match="rejected 20"):
        synthesise(env, 1, tmp_path / "never")


def test_synth_names_a_bad_flag_or_browser(tmp_path, refused, monkeypatch):
    flags = ["synth", "--task=slider", "--episodes=1", f"--root={tmp_path / 'data'}"]
    assert "Choose from puzzles, slider or all" in refused(*flags, "--task=sliders")
    assert "--episodes" in refused(*flags, "--episodes=0")
    assert "240 px" in refused(*flags, "--width=10")
    assert "past the limits" in refused(*flags, "--width=100000")
    assert "--push_to_hub" in refused(*flags, "--public")
    monkeypatch.setenv("LEROBOT_GUI_BROWSER", str(tmp_path / "no-browser"))
    assert "Install Chromium" in refused(*flags)
    assert list(tmp_path.iterdir()) == []
