"""Nothing is overwritten, and nothing half-written looks complete."""

import resource
import subprocess
import time

import pytest
from lerobot.datasets import LeRobotDataset
from support.commands import BIN, digest, run
from support.screendrag import make_rows, write_split

from lerobot_gui import InputError, cli
from lerobot_gui.output import staged


@pytest.mark.parametrize("command", ["synth", "screendrag", "checkpoint"])
def test_a_folder_that_holds_something_is_refused(tmp_path, screendrag_source, refused, command):
    (tmp_path / "notes.txt").write_text("mine")
    flags = ["--task=slider", "--episodes=1"] if command == "synth" else [f"--source={screendrag_source}"]
    words = [command] if command == "synth" else ["convert", command]
    for root in (tmp_path, tmp_path / "notes.txt"):
        assert "already holds something" in refused(*words, *flags, f"--root={root}")
    assert list(digest(tmp_path).values()) == [b"mine"]


def test_an_empty_folder_or_a_link_to_one_is_filled(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    with staged(tmp_path / "link") as folder:
        (folder / "done").mkdir(parents=True)
    assert (tmp_path / "real/done").exists() and (tmp_path / "link").is_symlink()
    assert len(list(tmp_path.iterdir())) == 2


def test_a_second_writer_is_refused_and_the_first_goes_on(tmp_path):
    with staged(tmp_path / "data") as folder:
        (folder / "first").mkdir(parents=True)
        with pytest.raises(InputError, match="Another run"), staged(tmp_path / "data"):
            pass
    assert (tmp_path / "data/first").exists()


def test_files_that_arrive_meanwhile_are_kept_and_so_is_the_work(tmp_path):
    with pytest.raises(InputError, match="data-finished") as error, staged(tmp_path / "data") as folder:
        (folder / "ours").mkdir(parents=True)
        (tmp_path / "data/theirs").mkdir(parents=True)
    assert (tmp_path / "data/theirs").exists()
    [kept] = tmp_path.glob("data-finished*/*/ours")
    assert str(kept.parent) in str(error.value)


@pytest.mark.parametrize("accident", ["killed", "disk full"])
def test_an_interrupted_conversion_leaves_no_dataset_and_a_second_run_finishes(tmp_path, accident):
    source = write_split(tmp_path / "source", make_rows(episodes=60, size=(96, 54)))
    before, root = digest(source), tmp_path / "data"
    words = ["convert", "screendrag", f"--source={source}", f"--root={root}", "--coordinates=screen"]
    if accident == "killed":
        with subprocess.Popen([BIN / "lerobot-gui", *words]) as process:
            while process.poll() is None and not any(
                tmp_path.glob(".data.partial/run/output/data/*/*.parquet")
            ):
                time.sleep(0.005)
            process.kill()
        assert process.returncode == -9
    else:
        limit = (50_000, 50_000)  # writes past it fail, as on a full disk
        result = run(
            "lerobot-gui",
            *words,
            check=False,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit),
        )
        assert (
            result.returncode == 1 and "File too large" in result.stderr and "Traceback" not in result.stderr
        )
    assert not root.exists() and digest(source) == before

    assert cli.main(words) == 0
    assert LeRobotDataset("local/data", root).num_episodes == 60
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "source"]
