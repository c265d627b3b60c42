"""The shipped weights, over the real backbone, on live validation tasks."""

import io
import json
import shutil

import pytest
import torch
from PIL import Image
from safetensors.torch import load_file, save_file
from support.commands import PROJECT, run
from support.report import open_report

from lerobot_gui import Agent, InputError, cli
from lerobot_gui.agent import SHIPPED
from lerobot_gui.rollout import play, rollout
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.scene_random import SceneRandom

CATEGORIES = [
    "desktop_icon",
    "file_manager",
    "rotate",
    "apply_effect",
    "slider",
    "write",
    "click",
    "moved_target",
]


@pytest.fixture(scope="module")
def agent():
    return Agent.load()


@pytest.fixture(scope="module")
def env():
    with GuiEnv(",".join(CATEGORIES), "validation", 1280, 720) as env:
        yield env


def screen_of(env):
    return Image.open(io.BytesIO(env.png))


def follow(env, path):
    for step in path:
        env.act(step)
    return env.verify()


@pytest.mark.parametrize("category", CATEGORIES)
def test_it_does_a_live_task(agent, env, category):
    """One of two, since rounding differs between processors."""
    first = CATEGORIES.index(category)
    assert any(rollout(env, agent, seed)[1] and env.rested for seed in (first, first + len(CATEGORIES)))


@pytest.mark.slow
def test_it_clicks_an_icon_by_its_name(agent):
    with GuiEnv("click", "validation", 1280, 720) as env:
        scenes = {seed: env.draw(seed) for seed in range(200)}
        seeds = [seed for seed, scene in scenes.items() if scene.goal["target"] in ("heart", "tree", "cloud")]
        assert any(rollout(env, agent, seed)[1] for seed in seeds[:2])


def test_a_moved_target_defeats_a_plan_from_the_first_screenshot(agent, env):
    env.begin(CATEGORIES.index("moved_target"))
    path = agent.plan(screen_of(env), env.task_description)
    assert len(path) > 10 and not follow(env, path)
    env.begin(env.seed)
    assert follow(env, env.solve())


@pytest.mark.slow
def test_a_label_that_the_dragged_file_runs_into_is_not_taken_for_a_moved_target(agent):
    with GuiEnv("file_manager", "validation") as env:
        assert all(rollout(env, agent, seed)[1] for seed in (15, 242))


def test_it_follows_another_instruction_and_declines_an_absent_name(agent, env):
    env.begin(0)
    rng, usual = SceneRandom(env.np_random.bit_generator, "validation"), env.scene.goal
    file, folder = (
        next(name for name in names if name not in usual.values()) for names in env.scene.options().values()
    )
    env.scene.draw_goal(rng, file=file, folder=folder)
    assert play(env, agent)[1] and not agent.declined
    env.begin(0)
    assert agent.plan(screen_of(env), f"Drag Xylophone.pdf to {folder}") == []
    assert agent.declined and not agent.timed_out


def test_the_same_words_move_a_file_across_and_a_clip_straight_down(agent):
    with GuiEnv("desktop_icon,move_clip", "validation", 1280, 720) as env:
        for first in (0, 1):
            # Without an extension, nothing in the words says which of the two it is.
            env.begin(next(seed for seed in range(first, 99, 2) if "." not in env.draw(seed).handle))
            task = "Move {} to {}".format(*env.scene.goal.values())
            assert follow(env, agent.plan(screen_of(env), task))


@pytest.mark.parametrize("size", [(3840, 2160), (1080, 1920)])
@pytest.mark.slow
def test_it_drags_on_other_screens(agent, size):
    with GuiEnv("desktop_icon", "validation", *size) as env:
        env.begin(0)
        assert follow(env, agent.plan(screen_of(env), env.task_description))


@pytest.mark.parametrize("size", [(1, 1), (160, 210), (1365, 767)])
def test_it_presses_nothing_on_a_blank_screen(agent, size):
    assert agent.plan(Image.new("RGB", size, "white"), "Drag Report.pdf to Archive") == []


def test_rows_of_a_batch_act_as_they_do_alone_and_chunks_follow_on(agent, env):
    screens, tasks, alone = [], [], []
    for seed in (0, 4):
        env.begin(seed)
        screens.append(torch.from_numpy(env.render()).permute(2, 0, 1) / 255)
        tasks.append(env.task_description)
        alone.append(agent.plan(screen_of(env), tasks[-1]))
    for method in (
        lambda batch: agent.policy.select_action(batch)[:, None],
        agent.policy.predict_action_chunk,
    ):
        agent.policy.reset()
        paths = torch.tensor([[[-1.0, -1, 0]]] * 2)
        while paths.shape[1] < 40:
            batch = {"observation.images.screen": torch.stack(screens), "observation.state": paths[:, -1]}
            paths = torch.cat([paths, method(batch | {"task": tasks})], dim=1)
        ends = torch.tensor([[path[0], path[-1]] for path in alone])
        torch.testing.assert_close(paths[:, [1, -1]], ends, atol=12, rtol=0)


@pytest.mark.slow
def test_lerobot_eval_scores_it(tmp_path):
    flags = ["--env.type=gui", "--env.task=slider,desktop_icon", "--env.width=1280", "--env.height=720"]
    flags += ["--eval.n_episodes=2", "--eval.batch_size=2", f"--output_dir={tmp_path}"]
    run("lerobot-eval", f"--policy.path={PROJECT / 'policies/pointer'}", *flags, env={})
    assert json.loads((tmp_path / "eval_info.json").read_text())["overall"]["pc_success"] >= 50


def test_it_is_small_and_a_missing_tensor_is_an_error(tmp_path):
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) < 25_000_000
    file = shutil.copytree(SHIPPED, tmp_path / "policy") / "model.safetensors"
    save_file({name: each for name, each in load_file(file).items() if name != "aim.pivot.bias"}, file)
    with pytest.raises(InputError, match=r"missing: aim\.pivot\.bias"):
        Agent.load(file.parent)


@pytest.mark.slow
def test_the_demo_writes_a_report_and_overwrites_none(tmp_path, capsys, refused):
    flags = ["demo", "--task=slider,click", "--episodes=1", f"--output_dir={tmp_path / 'demo'}"]
    assert cli.main(flags) == 0
    assert capsys.readouterr().out == f"{tmp_path / 'demo/report.html'}\n"
    with open_report(tmp_path / "demo") as page:
        assert page.locator("figure[data-step]").count() == 2
    assert "already holds something" in refused(*flags)
