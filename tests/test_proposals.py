"""Instructions from a language model: the checks, a scripted server and a real small model."""

import json
import re
import socket
import subprocess
import time

import pytest
from huggingface_hub import snapshot_download
from support.commands import BIN, rows

from lerobot_gui import cli
from lerobot_gui.synth.proposals import Dropped, check_proposal
from lerobot_gui.tasks.catalog import TASKS
from lerobot_gui.tasks.env import GuiEnv

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMALL = ["--width=960", "--height=600", "--workers=1"]


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.category)
def test_the_example_shown_to_the_model_would_be_accepted(task):
    for seed in range(10):
        scene = GuiEnv([task]).draw(seed)
        instruction = scene.phrasings[0].format_map(scene.goal)
        answer = json.dumps(scene.goal | {"instruction": instruction})
        assert check_proposal(scene, f"Sure!\n```json\n{answer}\n```") == (scene.goal, instruction)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"degrees": 15}, None),
        ({"instruction": "Give {a} a 15-degree clockwise turn."}, None),
        ({"degrees": "17"}, "impossible"),
        ({"element": "Nothing"}, "impossible"),
        ({"instruction": None}, "malformed"),
        ({"instruction": "Rotate {a}\nclockwise by 15"}, "malformed"),
        ({"instruction": "Rotate {a} clockwise by 15" + "!" * 200}, "malformed"),
        ({"instruction": "Rotate {a} clockwise"}, "did not state"),
        ({"instruction": "Rotate {a} clockwise by 150"}, "did not state"),
        ({"instruction": "Rotate {a} clockwise by 0.15 turns"}, "did not state"),
        ({"instruction": "Rotate {a} anti-clockwise by 15"}, "did not state"),
        ({"instruction": "Rotate {a} counter clockwise by 15"}, "did not state"),
        ({"instruction": "Rotate {b} clockwise by 15"}, "did not state"),
        ({"instruction": "Rotate {a} and {b} clockwise by 15"}, "did not state"),
        ({"instruction": "Delete {a} clockwise by 15"}, "did not state"),
    ],
)
def test_a_proposal_must_be_possible_and_say_what_it_is(change, reason):
    scene = GuiEnv("rotate").draw(0)
    a, b = scene.options()["element"][:2]
    goal = {"element": a, "direction": "clockwise", "degrees": "15"}
    answer = (
        json.dumps(goal | {"instruction": "Rotate {a} clockwise by 15°"} | change)
        .replace("{a}", a)
        .replace("{b}", b)
    )
    if reason is None:
        assert check_proposal(scene, answer)[0] == goal
    else:
        with pytest.raises(Dropped, match=reason):
            check_proposal(scene, answer)


def test_bad_proposals_are_dropped_and_counted_and_a_good_one_is_carried_out(scripted, tmp_path, monkeypatch):
    monkeypatch.setenv("LEROBOT_GUI_LLM_KEY", "secret")
    scene = GuiEnv("desktop_icon", "train", 960, 600).draw(0)
    file, folder = next(name for name in scene.files if name != scene.goal["file"]), scene.folders[0]
    good = {"file": file, "folder": folder, "instruction": f"Kindly put {file} away in {folder}"}
    answers = [
        "No.",
        "[1]",
        json.dumps(good | {"folder": file}),
        json.dumps(good | {"instruction": "Drag it"}),
        json.dumps(good),
    ]
    scripted.replies = [
        (200, json.dumps({"choices": [{"message": {"content": answer}}]})) for answer in answers
    ]
    assert (
        cli.main(
            [
                "synth",
                "--task=desktop_icon",
                "--episodes=1",
                *SMALL,
                *scripted.flags,
                f"--root={tmp_path}/data",
            ]
        )
        == 0
    )

    frames, card = rows(tmp_path / "data"), (tmp_path / "data/README.md").read_text()
    assert frames[0]["task"] == good["instruction"]
    place, (width, height) = scene.layout["model"][file], scene.layout["cell"]
    assert (
        0 < frames[0]["action"][0] - place["x"] < width and 0 < frames[0]["action"][1] - place["y"] < height
    )
    assert "impossible proposals: 1; malformed proposals: 2; proposals whose instruction did not" in card
    assert "127.0.0.1" not in card and "secret" not in card
    path, key, body = scripted.requests[0]
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer secret", "m")
    assert re.search(
        rf'^file "{re.escape(file)}" \[\d+, \d+, \d+, \d+\]$', body["messages"][0]["content"], re.MULTILINE
    )


@pytest.mark.slow
def test_a_server_that_refuses_is_named_and_gets_no_other_key(scripted, tmp_path, refused, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: private")
    words = ["synth", "--task=click", "--episodes=1", *SMALL, *scripted.flags, f"--root={tmp_path}/data"]
    scripted.replies = [(429, "busy"), (404, "no model m"), (200, "<html>")]
    assert "answered 404: no model m" in refused(*words)
    assert "did not answer with a chat completion" in refused(*words)
    assert scripted.requests[0][1] is None and "private" not in scripted.headers
    scripted.shutdown()
    scripted.server_close()
    assert "Cannot reach the language model" in refused(*words)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_real_small_model_proposes(tmp_path):
    model = snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(
        [BIN / "transformers", "serve", model, "--host=127.0.0.1", f"--port={port}"]
    ) as server:
        try:
            while server.poll() is None and socket.socket().connect_ex(("127.0.0.1", port)):
                time.sleep(0.2)
            flags = [
                f"--llm_url=http://127.0.0.1:{port}/v1",
                f"--llm_model={model}",
                f"--root={tmp_path}/data",
            ]
            assert cli.main(["synth", "--task=click", "--episodes=2", *SMALL, *flags]) == 0
        finally:
            server.kill()
    env = GuiEnv("click", "train", 960, 600)
    firsts = [row for row in rows(tmp_path / "data") if row["frame_index"] == 0]
    assert len(firsts) == 2 and model not in (tmp_path / "data/README.md").read_text()
    for row in firsts:
        env.begin(row["source_id"])
        env.act(row["action"])
        assert env.state()["held"]["id"] in row["task"]
    env.close()
