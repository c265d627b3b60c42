"""`score offline`, `replay` and `live`, and their report."""

import json

import pytest
from gymnasium.utils.env_checker import check_env
from support.commands import first_frames, run
from support.paths import DRAG, TEXT, Fixed, path, three_episodes
from support.report import open_report

from lerobot_gui import Agent, InputError, cli
from lerobot_gui.scoring import Live, Offline, Replay, score
from lerobot_gui.scoring.baselines import Scripted
from lerobot_gui.tasks.block import Block
from lerobot_gui.tasks.motion import click, drag
from lerobot_gui.tasks.replay_env import ReplayEnv

SMALL = {"width": 960, "height": 600}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return three_episodes(tmp_path_factory.mktemp("score") / "data")


def scored(output, *flags):
    assert cli.main(["score", *map(str, flags), "--workers=1", f"--output_dir={output}"]) == 0
    return json.loads((output / "results.json").read_text())


@pytest.mark.parametrize("source", ["data", "browser_data", "screendrag_data"])
def test_on_any_dataset_the_expert_is_perfect_and_idle_scores_nothing(request, source, tmp_path):
    root = request.getfixturevalue(source)
    expert, idle, echo = (
        scored(tmp_path / name, "offline", f"--root={root}", f"--policy={name}")["overall"]
        for name in ("expert", "idle", "echo")
    )
    assert (expert["endpoint_accuracy"], expert["step_accuracy"], expert["trajectory_error"]) == (100, 100, 0)
    assert idle["endpoint_accuracy"] == idle["step_accuracy"] == idle["own_best_step_accuracy"] == 0
    for key in ("endpoint_accuracy", "trajectory_error"):
        assert echo[key] == pytest.approx(expert[f"echo_{key}"])
    assert echo["own_best_step_accuracy"] == 0
    for name, success in (("expert", 100), ("idle", 0)):
        results = scored(tmp_path / f"{name}2", "replay", f"--root={root}", f"--policy={name}")
        assert results["overall"]["success_rate"] == success


def test_offline_ends_at_the_release_and_says_how_to_repeat_it(data, tmp_path):
    results = score(Offline(data, episodes=1), hand := Fixed(DRAG[:2]), tmp_path / "out")
    first, _ = results["episodes"]
    assert first["metrics"]["trajectory_error"] == pytest.approx((0 + 0 + 100 + 100 * 2**0.5) / 4)
    assert first["steps"] == 4 and hand.seen == [0, 1, 2]
    assert {"protocol": "offline", "policy": "Fixed", "root": "data", "episodes": 1}.items() <= results[
        "run"
    ].items()
    assert str(tmp_path.parent) not in (tmp_path / "out/report.html").read_text()


def test_offline_gives_a_checkpoint_the_true_state_and_then_its_own(checkpoint, data, tmp_path):
    agent, states = Agent.load(checkpoint), []
    select = agent.policy.select_action
    agent.policy.select_action = lambda batch, noise: (
        states.append(batch["observation.state"][0].tolist()) or select(batch, noise=noise)
    )
    score(Offline(data, episodes=1), agent, tmp_path / "out")
    assert states[:4] == [[-1, -1, 0], *map(list, DRAG[:3])]
    guided = json.loads((tmp_path / "out/episodes/0.json").read_text())["path"]
    assert states[4] == [-1, -1, 0] and states[5] == pytest.approx(guided[0], abs=0.01)


def test_replay_shows_the_nearest_recorded_state_and_stands_still_off_the_path(data, tmp_path):
    wander = path(
        (9, 9, 0), (105, 95, 1), (190, 119, 1), (290, 30, 1), (140, 100, 1), (300, 195, 1), (300, 195, 0)
    )
    hand = Fixed(wander)
    with ReplayEnv(str(data)) as env:
        env.begin(3)  # wraps around
        hand.start("")
        while action := hand.step(env.screenshot()):
            env.act(action)
        assert hand.seen == [0, 0, 1, 2, 2, 1, 3, 4] and env.verify()
        assert env.on_path == [True, True, False, True, True]
        env.begin(0)
        for action in path((150, 100, 1), *DRAG[1:]):
            env.act(action)
            assert env.screenshot().getpixel((0, 0))[0] == 0
        assert env.fault == "missed the grab"
        check_env(env, skip_render_check=True)


@pytest.mark.slow
def test_lerobot_eval_runs_the_replay(checkpoint, data, tmp_path):
    flags = ["--env.type=gui_replay", f"--env.root={data}", "--eval.n_episodes=2", "--eval.batch_size=1"]
    flags += ["--policy.device=cpu", f"--output_dir={tmp_path}"]
    run("lerobot-eval", f"--policy.path={checkpoint}", *flags)
    assert [frame.mean((0, 1)).tolist() for frame in first_frames(tmp_path)] == [
        pytest.approx([0, 0, 200], abs=5)
    ] * 2
    (task,) = json.loads((tmp_path / "task_descriptions.json").read_text()).values()
    assert task in ("Drag it", TEXT, "Again")


@pytest.mark.slow
def test_live_scores_the_expert_on_every_core_and_idle_at_nothing(tmp_path):
    flags = ["score", "live", "--task=all", "--episodes=1", "--width=960", "--height=600"]
    table = run(
        "lerobot-gui", *flags, "--policy=expert", "--workers=2", f"--output_dir={tmp_path / 'a'}"
    ).stdout
    assert table.splitlines()[1].split()[3:5] == ["11", "100.0"]
    expert, idle = (
        json.loads((tmp_path / "a/results.json").read_text()),
        scored(tmp_path / "b", *flags[1:], "--policy=idle"),
    )
    assert [each["success_rate"] for each in expert["categories"].values()] == [100] * 12
    assert idle["pooled"]["success_rate"] == 0 and idle["pooled"]["failures"] == {"did not press": 12}
    assert len(Live().numbers()) == 505 and len(Live(episodes=2).numbers()) == 22
    assert len(Live("files,write", 3).numbers()) == 9


CHEATS = {
    "only clicks": (lambda plan: click(plan[0]) + click(plan[-1]), "missed the grab"),
    "jumps to the goal": (lambda plan: [step.released() for step in plan], "did not press"),
    "holds on": (lambda plan: plan[:-1], "never released"),
    "lets go half way": (
        lambda plan: [*plan[: len(plan) // 2], plan[len(plan) // 2].released()],
        "released early",
    ),
    "sweeps over the goal": (lambda plan: [*plan[:-1], plan[-1]._replace(x=2, y=300)], "wrong target"),
}


@pytest.mark.slow
def test_no_shortcut_scores_and_each_is_explained(data, tmp_path):
    for name, (cheat, reason) in CHEATS.items():
        live = Live("desktop_icon", 1, seed=3, **SMALL)
        hand = Scripted(lambda live=live, cheat=cheat: cheat(live.env.solve()))
        (episode,) = score(live, hand, tmp_path / name)["episodes"]
        assert (episode["metrics"]["success_rate"], episode["reason"]) == (False, reason), name
        replayed = score(Replay(data), Fixed(cheat(DRAG[:4])), tmp_path / f"{name}, replayed")
        assert replayed["overall"]["success_rate"] == 0, name


def test_a_wrong_drop_is_counted(tmp_path):
    live = Live("file_manager", 1, **SMALL)

    def elsewhere():
        scene, spots = live.env.scene, live.env.state()["spots"]
        other = next(name for name in scene.folders if name != scene.goal["folder"])
        return drag(spots[scene.handle], spots[other], live.env.np_random, 0)

    assert score(live, Scripted(elsewhere), tmp_path / "out")["overall"]["wrong_drop_rate"] == 100


def test_a_browser_crash_is_one_counted_error_and_a_missing_browser_ends_the_run(
    tmp_path, monkeypatch, refused
):
    live = Live([Block], 3, width=640, height=360)

    def plan():
        if live.env.seed == 1:
            browser = live.env.surface
            browser._thread.submit(browser._page.context.browser.close).result()
        return live.env.solve()

    results = score(live, Scripted(plan), tmp_path / "out")
    assert [each["reason"] for each in results["episodes"]] == [None, "error", None]
    assert (results["overall"]["errors"], round(results["overall"]["success_rate"])) == (1, 67)
    with open_report(tmp_path / "out") as page:
        assert "The browser failed" in page.locator("figcaption").first.inner_text()
    monkeypatch.setenv("LEROBOT_GUI_BROWSER", str(tmp_path / "none"))
    assert "Install Chromium" in refused(
        "score", "live", "--policy=idle", "--workers=1", f"--output_dir={tmp_path / 'b'}"
    )


@pytest.mark.slow
def test_miniwob_has_its_own_verifier_and_a_submit_only_baseline_and_is_never_trained_on(tmp_path, refused):
    live = Live("drag-box", 2)

    def plan():
        browser = live.env.surface
        small, large = (
            browser._thread.submit(browser._page.locator(name).bounding_box).result()
            for name in ("#draggableSmall", "#draggableLarge")
        )
        ends = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in (small, large)]
        # The last click would start another episode, if the page were left to itself.
        return drag(*ends, live.env.np_random, 0) + click(live.env.state()["submit"]) + click((80, 100))

    results = score(live, Scripted(plan), tmp_path / "a")
    assert (results["overall"]["success_rate"], results["run"]["width"]) == (100, 160)
    assert results["episodes"][0]["instruction"].startswith("Drag the smaller box")
    idle = scored(tmp_path / "b", "live", "--task=drag-box", "--episodes=25", "--policy=idle")["overall"]
    assert idle["success_rate"] == 0 < idle["submit_only_success_rate"] < 50
    assert len(Live("miniwob", 1).numbers()) == 16
    assert "never for training" in refused(
        "synth", "--task=miniwob", "--episodes=1", f"--root={tmp_path / 'c'}"
    )
    assert "different sizes" in refused(
        "score", "live", "--task=miniwob,files", f"--output_dir={tmp_path / 'c'}"
    )


def test_a_stopped_run_goes_on_only_as_the_same_run(data, tmp_path):
    class Stops(Fixed):
        def start(self, task):
            self.tasks = [*getattr(self, "tasks", []), task]
            if task == "Again" and len(self.tasks) > 1:
                raise KeyboardInterrupt
            super().start(task)

    for name in (None, "mine"):
        with pytest.raises(KeyboardInterrupt):
            score(Replay(data), Stops(DRAG), tmp_path / "out", name=name)
        assert [each.name for each in tmp_path.iterdir()] == [".out.partial"] * bool(name)
    with pytest.raises(InputError, match="unfinished"):
        score(Replay(data), "idle", tmp_path / "out")
    results = score(Replay(data), hand := Stops(DRAG), tmp_path / "out", name="mine")
    assert hand.tasks == ["Again"]
    assert [each["reason"] for each in results["episodes"]] == [None, "wrong target", "missed the grab"]
    with pytest.raises(InputError, match="already holds"):
        score(Replay(data), "idle", tmp_path / "out")
