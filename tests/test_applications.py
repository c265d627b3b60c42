"""Tasks in PCManFM and LibreOffice Impress: `synth`, `score live` and their verifiers."""

import json

import pytest
from support.commands import PROJECT, rows, run

from lerobot_gui import cli
from lerobot_gui.scoring import Live, score
from lerobot_gui.scoring.baselines import Scripted
from lerobot_gui.tasks.apps import sandbox
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.motion import drag

pytestmark = pytest.mark.slow

SIZE = {"width": 1366, "height": 768}
FLAGS = ["--width=1366", "--height=768", "--workers=1"]


def test_synth_makes_verified_episodes_in_both(tmp_path, capsys):
    assert (
        cli.main(["synth", "--task=pcmanfm,impress", "--episodes=4", *FLAGS, f"--root={tmp_path / 'data'}"])
        == 0
    )
    firsts = [row for row in rows(tmp_path / "data") if row["frame_index"] == 0]
    assert [row["category"] for row in firsts] == ["pcmanfm", "impress_resize", "pcmanfm", "impress_rotate"]


def test_a_language_model_proposes_from_the_accessibility_tree(scripted, tmp_path):
    scene = GuiEnv("pcmanfm", "train", **SIZE).draw(0)
    goal = {"file": scene.files[-1], "folder": scene.folders[-1]}
    answer = json.dumps(goal | {"instruction": "Put {file} in {folder}".format_map(goal)})
    scripted.replies = [(200, json.dumps({"choices": [{"message": {"content": answer}}]}))]
    flags = ["--task=pcmanfm", "--episodes=1", *FLAGS, *scripted.flags, f"--root={tmp_path / 'data'}"]
    assert cli.main(["synth", *flags]) == 0
    prompt = scripted.requests[0][2]["messages"][0]["content"]
    assert 'menu "Bookmarks" [' in prompt and f'"{goal["file"]}" [' in prompt
    assert rows(tmp_path / "data")[0]["task"] == json.loads(answer)["instruction"]


def test_the_verifiers_read_the_real_outcome(tmp_path):
    live = Live("pcmanfm,impress", 2, **SIZE)

    def plan():
        """The first of each category is done well, and the second is not."""
        env, scene = live.env, live.env.scene
        if scene.category not in done:
            done.add(scene.category)
            return env.solve()
        if scene.category != "pcmanfm":
            half = env.solve()
            return [*half[: len(half) // 2], half[len(half) // 2].released()]
        spots, other = (
            env.state()["spots"],
            next(name for name in scene.folders if name != scene.goal["folder"]),
        )
        return drag(spots[scene.handle], spots[other], env.np_random, 0)

    done = set()
    results = score(live, Scripted(plan), tmp_path / "out")
    assert [each["metrics"]["success_rate"] for each in results["episodes"]] == [
        True,
        True,
        False,
        True,
        False,
        False,
    ]
    assert results["domains"]["pcmanfm"]["wrong_drop_rate"] == 50


def test_a_missing_application_is_named_and_a_sandbox_leaves_nothing(refused, monkeypatch, tmp_path):
    with sandbox.Sandbox(320, 240) as box:
        program = box.start("sleep", "60")
    assert not box.home.exists() and program.poll() is not None
    monkeypatch.setenv("PATH", str(tmp_path))
    message = refused(
        "score", "live", "--task=pcmanfm", "--policy=idle", *FLAGS, f"--output_dir={tmp_path / 'out'}"
    )
    assert "needs Xvfb. Debian has it in xvfb" in message
    with pytest.raises(ValueError, match="1280×720 or more"):
        GuiEnv("impress", width=800, height=600).draw(0)


def test_the_tutorial_runs_as_written(tmp_path):
    """With one episode and two steps. In full it takes a quarter of an hour."""
    run("python", PROJECT / "scripts/measure.py", "tutorial", tmp_path / "work", "--quick", env={})
    assert rows(tmp_path / "work/data/rotate")[0]["action"][2] == 1
    assert "shared episodes" in (tmp_path / "work/outputs/compared/report.html").read_text()
