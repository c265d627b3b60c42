"""Nothing is overwritten, nothing half-written looks complete, and no output gathers in memory."""

import resource
import subprocess
import time
import tracemalloc

import numpy as np
import pytest
from lerobot.datasets import LeRobotDataset
from PIL import Image
from support.clicks import write_clicks
from support.commands import BIN, digest, run
from support.screendrag import make_rows, write_split

from lerobot_gui import InputError, cli
from lerobot_gui.core.output import staged


@pytest.mark.parametrize("command", ["synth", "mix", "screendrag", "clicks", "checkpoint"])
def test_a_folder_that_holds_something_is_refused(tmp_path, screendrag_source, refused, command):
    (tmp_path / "notes.txt").write_text("mine")
    flags = ["--task=slider", "--episodes=1"] if command == "synth" else [f"--source={screendrag_source}"]
    words = [command] if command in ("synth", "mix") else ["convert", command]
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
@pytest.mark.slow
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


@pytest.mark.slow
def test_ten_times_the_episodes_are_not_held_in_memory(tmp_path):
    """Python's own allocations, where screenshots would gather. The benchmark follows whole processes."""
    peaks = {}
    for count in (4, 40):
        source = write_clicks(tmp_path / f"source{count}", [(8, 8)] * count)
        for number, file in enumerate(source.glob("images/*")):
            Image.fromarray(np.random.default_rng(number).integers(0, 256, (300, 400, 3), "uint8")).save(file)
        for name, *words in [
            ("clicks", "convert", "clicks", f"--source={source}", "--width=400", "--height=300"),
            ("mix", "mix", f"--source={tmp_path}/clicks{count}"),
            ("synth", "synth", "--task=click", f"--episodes={count}", "--width=1280", "--height=720"),
        ]:
            tracemalloc.start()
            assert cli.main([*words, f"--root={tmp_path}/{name}{count}"]) == 0
            peaks[name, count] = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
    for name in ("clicks", "mix", "synth"):
        stored = sum(map(len, digest(tmp_path / f"{name}40").values()))
        assert peaks[name, 40] - peaks[name, 4] < stored / 2
