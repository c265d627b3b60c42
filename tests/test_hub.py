"""Sharing, against a stand-in for the Hub."""

import json

import pytest
import torch
from lerobot.datasets import LeRobotDataset
from PIL import Image
from support import tiny
from support.commands import digest, run, train_flags, weights
from support.hub import Repo
from support.paths import dataset, path

from lerobot_gui import Agent

pytestmark = pytest.mark.slow


def test_push_download_train_push_and_load_by_id(hub, backbone, screendrag_source, tmp_path):
    convert = ["convert", "screendrag", f"--source={screendrag_source}", "--split=train"]
    run("lerobot-gui", *convert, f"--root={tmp_path / 'made'}", "--push_to_hub=me/drags", env=hub.env)
    dataset = hub.repos["dataset", "me/drags"]
    assert dataset.private and dataset.tags == {"v3.0"}
    assert b"**train** split" in dataset.files["README.md"]

    run(
        "hf", "download", "me/drags", "--repo-type=dataset", f"--local-dir={tmp_path / 'pulled'}", env=hub.env
    )
    flags = train_flags(tmp_path / "pulled", tmp_path / "run", steps=2)
    run(
        "lerobot-train",
        *tiny.flags(backbone),
        *flags,
        "--policy.push_to_hub=true",
        "--policy.repo_id=me/hand",
        env=hub.env,
    )
    model = hub.repos["model", "me/hand"]
    assert model.private and b"showui_pi" in model.files["README.md"]

    screen = Image.new("RGB", (800, 600), "teal")
    screen.save(tmp_path / "screen.png")
    flags = [f"--screen={tmp_path / 'screen.png'}", "--task=Drag it", "--device=cpu"]
    printed = json.loads(run("lerobot-gui", "predict", "--policy=me/hand", *flags, env=hub.env).stdout)
    local = Agent.load(weights(tmp_path / "run"), device="cpu").plan(screen, "Drag it", 60)
    torch.testing.assert_close(torch.tensor(printed["path"]), torch.tensor(local), atol=0.05, rtol=0)

    # Fine-tuning from both Hub ids, signed in, uploads nothing.
    hub.requests.clear()
    flags = [
        flag
        for flag in train_flags(None, tmp_path / "again", steps=1)
        if not flag.startswith(("--dataset", "--trackio"))
    ]
    run(
        "lerobot-train",
        "--policy.path=me/hand",
        "--dataset.repo_id=me/drags",
        "--trackio.push_to_hub=false",
        *flags,
        env=hub.env,
    )
    assert {method for method, _ in hub.requests} == {"GET", "HEAD"}


def test_converting_from_the_hub_takes_only_what_it_needs(hub, screendrag_source, tmp_path):
    hub.add("dataset", "lab/ScreenDrag", screendrag_source)
    flags = ["--source=lab/ScreenDrag", "--split=train", f"--root={tmp_path / 'data'}"]
    run("lerobot-gui", "convert", "screendrag", *flags, env=hub.env)
    assert LeRobotDataset("local/data", tmp_path / "data").num_episodes == 3
    assert "`lab/ScreenDrag`" in (tmp_path / "data/README.md").read_text()
    assert {method for method, _ in hub.requests} == {"GET", "HEAD"}
    paths = [path for _, path in hub.requests]
    assert not any("/test/" in path or "images" in path for path in paths)
    assert all(path.endswith("/train/parquet/data") for path in paths if "/tree/" in path)


def test_an_upload_that_would_overwrite_expose_or_fail_is_refused_before_the_work(hub, tmp_path):
    hub.repos["dataset", "me/taken"] = Repo(private=True, files={"README.md": b"mine"})
    hub.repos["dataset", "me/open"] = Repo(files={".gitattributes": b""})
    synth = [
        "synth",
        "--task=slider",
        "--episodes=1",
        "--width=320",
        "--height=240",
        f"--root={tmp_path / 'data'}",
    ]
    for name, env, message in [
        ("me/taken", hub.env, "already holds something"),
        ("me/open", hub.env, "is public"),
        ("me/new", hub.env | {"HF_TOKEN": ""}, "hf auth login"),
    ]:
        result = run("lerobot-gui", *synth, f"--push_to_hub={name}", env=env, check=False)
        assert result.returncode == 1 and message in result.stderr.splitlines()[-1]
    assert not (tmp_path / "data").exists()

    run("lerobot-gui", *synth, "--push_to_hub=me/new", "--public", env=hub.env)
    assert not hub.repos["dataset", "me/new"].private


def test_folders_uploaded_with_hf_keep_their_cards_and_open_by_id(hub, checkpoint, screendrag_data):
    run("hf", "upload", "me/hand", checkpoint, "--private", env=hub.env)
    run("hf", "upload", "me/drags", screendrag_data, "--repo-type=dataset", "--private", env=hub.env)
    assert hub.repos["model", "me/hand"].files["README.md"] == (checkpoint / "README.md").read_bytes()
    code = (
        "from lerobot.datasets import LeRobotDataset; from lerobot_gui import Agent; "
        "print(len(LeRobotDataset('me/drags')), Agent.load('me/hand@main').policy.name)"
    )
    assert run("python", "-c", code, env=hub.env).stdout == "12 showui_pi\n"


def test_signed_in_and_with_no_flag_the_tracker_gets_no_screenshot_or_instruction(hub, backbone, tmp_path):
    data = dataset(tmp_path / "data", ("files", "Move my diagnosis", path((9, 9, 1), (99, 9, 1), (99, 9, 0))))
    flags = [each for each in train_flags(data, tmp_path / "run", steps=1) if "trackio" not in each]
    flags += tiny.flags(backbone)
    environment = hub.env | {"TRACKIO_DIR": str(store := tmp_path / "tracker")}
    filmed = run(
        "lerobot-train", *flags, "--env.type=gui_replay", f"--env.root={data}", env=environment, check=False
    )
    assert filmed.returncode and "--trackio.push_to_hub=false" in filmed.stderr and not hub.requests
    run("lerobot-train", *flags, env=environment)
    stored = b"".join(digest(store).values())  # which is all that it would send
    assert b"End of training" in stored and b"diagnosis" not in stored and b"PNG" not in stored
