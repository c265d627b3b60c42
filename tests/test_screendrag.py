import io
import json
import shutil
import sys

import numpy as np
import pyarrow.parquet as pq
import pytest
from lerobot.datasets import LeRobotDataset
from PIL import Image
from support.commands import run
from support.screendrag import DOMAINS, SCREEN, encode, instruction, make_rows, small_text, write_split

from lerobot_gui import cli

SMALL = (96, 54)


def convert(source, root, *flags):
    assert cli.main(["convert", "screendrag", f"--source={source}", f"--root={root}", *flags]) == 0
    return LeRobotDataset("local/data", root)


def pixels(frame):
    return frame[SCREEN].mul(255).round().permute(1, 2, 0).numpy()


def test_shuffled_rows_come_out_in_order_and_without_loss(screendrag_data):
    dataset = LeRobotDataset("local/data", screendrag_data)
    rows = make_rows()
    assert (len(dataset), dataset.num_episodes, dataset.fps) == (len(rows), 3, 5)
    assert dataset.features["action"]["names"] == ["x.pos", "y.pos", "button.pos"]
    assert dataset[0]["observation.state"].tolist() == [-1, -1, 0]
    assert dataset[1]["action"].tolist() == [1908.75, 100.5, 1]
    for index, row in enumerate(rows):
        frame, episode = dataset[index], row["episode_index"]
        for key in ("observation.state", "action"):
            assert frame[key].tolist() == row[key][1:] + row[key][:1]
        assert (frame["episode_index"], frame["frame_index"]) == (episode, row["frame_index"])
        assert (frame["task"], frame["domain"]) == (instruction(episode), DOMAINS[episode])
        assert np.array_equal(pixels(frame), Image.open(io.BytesIO(row[SCREEN]["bytes"])))


@pytest.mark.parametrize(
    ("inside", "flags"),
    [("", ["--split=test"]), ("", ["--split=test/parquet/"]), ("test", []), ("test/parquet", [])],
)
def test_the_card_names_the_split_however_it_was_given(screendrag_source, tmp_path, inside, flags):
    assert convert(screendrag_source / inside, tmp_path / "data", *flags).num_episodes == 2
    card = (tmp_path / "data/README.md").read_text()
    assert "**test** split" in card and "do not train on it" in card


def test_nothing_written_holds_a_local_path(screendrag_data, tmp_path_factory):
    card = (screendrag_data / "README.md").read_text()
    assert "**train** split of `ScreenDrag`" in card and "do not train" not in card
    local = str(tmp_path_factory.getbasetemp())
    for file in screendrag_data.rglob("*.*"):
        assert local not in (
            str(pq.read_table(file).to_pydict()) if file.suffix == ".parquet" else file.read_text()
        )


def test_a_training_folder_with_no_domain_map_or_info(tmp_path):
    folder = write_split(tmp_path / "source/data/dex", make_rows(episodes=1))
    (folder / "meta/domain_map.json").unlink()
    (folder / "meta/info.json").unlink()
    (folder / "data/chunk-000/._file-000.parquet").write_bytes(b"left by macOS")
    assert convert(tmp_path / "source", tmp_path / "data", "--split=data/dex")[0]["domain"] == "unknown"


def test_sparse_episode_numbers_and_a_domain_map_saved_by_notepad(tmp_path):
    rows = make_rows(episodes=2, size=SMALL)
    for row in rows:
        row["episode_index"] = 7 + 100 * row["episode_index"]
    folder = write_split(tmp_path / "source", rows)
    (folder / "meta/domain_map.json").write_text(
        '{"107": "premiere",\r\n"7": "desktop"}', encoding="utf-8-sig"
    )
    dataset = convert(folder, tmp_path / "data", "--coordinates=screen")
    assert [(dataset[i]["source_id"], dataset[i]["domain"]) for i in (0, 4)] == [
        (7, "desktop"),
        (107, "premiere"),
    ]


@pytest.mark.parametrize(("mode", "format"), [("RGBA", "PNG"), ("P", "PNG"), ("L", "PNG"), ("RGB", "JPEG")])
def test_other_image_forms_are_stored_as_their_rgb(tmp_path, mode, format):
    rows = make_rows(episodes=1, size=SMALL)
    encoded = encode(small_text(SMALL, "text").convert(mode), format)
    rows[0][SCREEN]["bytes"] = encoded
    dataset = convert(write_split(tmp_path / "source", rows), tmp_path / "data", "--coordinates=screen")
    assert np.array_equal(pixels(dataset[0]), Image.open(io.BytesIO(encoded)).convert("RGB"))


def test_other_screen_sizes_need_their_coordinates_named(tmp_path, refused):
    source = write_split(tmp_path / "source", make_rows(episodes=1, size=(960, 540)))
    assert "--coordinates" in refused(
        "convert", "screendrag", f"--source={source}", f"--root={tmp_path / 'data'}"
    )
    frame = convert(source, tmp_path / "data", "--coordinates=1080p")[0]
    assert frame["action"].tolist() == [959.5, 50.25, 1]
    assert frame["observation.state"].tolist() == [-1, -1, 0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"action": [640.0, 360.0, 1.0]}, "not (button, x, y)"),
        ({"action": [1.0, float("nan"), 5.0]}, "Frame 1 of episode 1 holds [1.0, nan, 5.0]"),
        ({"observation.state": [1.0, 5.0]}, "not (button, x, y)"),
        ({"action": None}, "a row with no action"),
        ({"frame_index": 0}, "twice"),
        ({"frame_index": 9}, "Episode 1 lacks frame 1"),
        ({"task_index": 50}, "task_index 50"),
        ({SCREEN: {"bytes": None, "path": None}}, "holds no image bytes"),
        (
            {SCREEN: {"bytes": encode(small_text(SMALL, "x"))[:-30], "path": None}},
            "Frame 1 of episode 1 is not a",
        ),
        ({SCREEN: {"bytes": encode(small_text((50, 50), "x")), "path": None}}, "50×50"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_left(tmp_path, refused, change, message):
    rows = make_rows(episodes=2, size=SMALL)
    rows[5] |= change
    flags = [f"--source={write_split(tmp_path / 'source', rows)}", f"--root={tmp_path / 'data'}"]
    assert message in refused("convert", "screendrag", *flags, "--coordinates=screen")
    assert [path.name for path in tmp_path.iterdir()] == ["source"]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("data/chunk-000/file-001.parquet", None, "parquet files missing"),
        ("data/chunk-000/file-001.parquet", "version https://git-lfs", "file-001.parquet"),
        ("meta/tasks.parquet", "", "tasks.parquet"),
        ("meta/domain_map.json", json.dumps({"desktop": [0, 1]}), "should map episode numbers"),
        ("meta/info.json", "[]", "JSON object"),
        ("meta/info.json", '{"fps": "fast"}', "fps"),
    ],
)
def test_a_bad_file_is_named(screendrag_source, tmp_path, refused, file, content, message):
    source = shutil.copytree(screendrag_source / "train/parquet", tmp_path / "source")
    (source / file).unlink() if content is None else (source / file).write_text(content)
    assert message in refused("convert", "screendrag", f"--source={source}", f"--root={tmp_path / 'data'}")


def test_a_wrong_source_or_split_is_named(screendrag_source, screendrag_data, tmp_path, refused):
    flags = ["convert", "screendrag", f"--root={tmp_path / 'data'}"]
    assert "--split=train" in refused(*flags, f"--source={screendrag_source}")
    assert "validation/parquet" in refused(*flags, f"--source={screendrag_source}", "--split=validation")
    assert "inside the source" in refused(*flags, f"--source={screendrag_source}", "--split=../other")
    assert "neither a folder nor" in refused(*flags, f"--source={tmp_path / 'nowhere'}")
    assert "(x, y, m) already" in refused(*flags, f"--source={screendrag_data}")


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.slow
def test_ten_times_the_episodes_take_the_same_memory(tmp_path):
    rng = np.random.default_rng(0)

    def noise(size, text):
        return Image.fromarray(rng.integers(0, 256, (size[1], size[0], 3), dtype=np.uint8))

    code = (
        "import sys; from lerobot_gui.cli import main; assert not main(sys.argv[1:]); "
        "print(open('/proc/self/status').read())"
    )
    peaks = []
    for episodes in (8, 80):  # 27 MB and 270 MB, shuffled, in a single row group
        source = write_split(
            tmp_path / f"source{episodes}", make_rows(episodes, 5, (640, 360), noise), files=1
        )
        flags = [f"--source={source}", f"--root={tmp_path / f'data{episodes}'}", "--coordinates=screen"]
        status = run("python", "-c", code, "convert", "screendrag", *flags).stdout
        peaks.append(int(status.split("VmHWM:")[1].split()[0]) / 1024)
    assert peaks[1] - peaks[0] < 40, f"peak MB: {peaks}"
