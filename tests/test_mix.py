"""`lerobot-gui mix`."""

import io
import json
import shutil
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lerobot.configs import RGBEncoderConfig
from lerobot.datasets import LeRobotDataset
from PIL import Image
from support import tiny
from support.clicks import write_clicks
from support.commands import PROJECT, digest, rows, run, train_flags
from support.paths import dataset, path

from lerobot_gui import cli
from lerobot_gui.core.action import ACTION_NAMES, NO_ACTION, Action
from lerobot_gui.data.clicks import convert_clicks
from lerobot_gui.data.mix import Entry, _weigh
from lerobot_gui.data.resize import ScreenFit


@pytest.fixture(scope="module")
def clicks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clicks")
    convert_clicks(str(write_clicks(folder / "source", [(1280, 960)] * 3)), folder / "data", (1280, 960))
    return folder / "data"


def mix(tmp_path, *flags):
    assert cli.main(["mix", f"--root={tmp_path / 'mixed'}", *map(str, flags)]) == 0
    return rows(tmp_path / "mixed"), (tmp_path / "mixed/README.md").read_text()


@pytest.mark.slow
def test_by_default_four_drag_frames_meet_one_click_frame_and_it_trains(
    tmp_path, clicks, browser_data, screendrag_data, backbone
):
    before = digest(clicks)
    frames, card = mix(
        tmp_path, "--source", clicks, browser_data, screendrag_data, "--width=640", "--height=360"
    )
    click_frames = sum(row["domain"] in ("click", "clicks") for row in frames)
    assert (len(frames) - click_frames) / click_frames == pytest.approx(4, rel=0.12)
    sources = [rows(source) for source in (clicks, browser_data, screendrag_data)]
    assert {row["task"] for row in frames} == {row["task"] for source in sources for row in source}
    assert "1280×960, scaled with its actions to 480×360 and padded right and bottom" in card
    assert "640×360, unchanged" in card and str(tmp_path.parent) not in card and digest(clicks) == before

    first = frames[:5]  # a converted click now ends in rest, as the synthesised episodes do
    assert [row["action"] for row in first] == [[120, 270, 1]] + [[120, 270, 0]] * 4
    assert [row["observation.state"] for row in first] == [[-1, -1, 0]] + [
        row["action"] for row in first[:-1]
    ]
    screen = Image.open(io.BytesIO(first[0]["png"]))
    assert [screen.getpixel(point) for point in ((120, 270), (479, 0), (480, 0))] == [
        (255, 0, 0),
        (255,) * 3,
        (0, 0, 0),
    ]
    assert {row["png"] for row in sources[1]} <= {row["png"] for row in frames}

    run("lerobot-train", *tiny.flags(backbone), *train_flags(tmp_path / "mixed", tmp_path / "run", steps=2))
    assert json.loads(next(tmp_path.glob("run/checkpoints/0*/*/config.json")).read_text())["rest_steps"] == 3


def test_a_smaller_screen_is_padded_and_no_step_is_lost_to_a_frame_rate(tmp_path, browser_data, clicks):
    fast = shutil.copytree(browser_data, tmp_path / "fast")
    info = json.loads((fast / "meta/info.json").read_text())
    (fast / "meta/info.json").write_text(json.dumps(info | {"fps": 60}))
    frames, card = mix(
        tmp_path, "--source", browser_data, "--source", fast, "--ratio=none", "--width=700", "--height=400"
    )
    assert "60 frames a second; 640×360, padded right and bottom" in card
    for old, new in zip(rows(browser_data) * 2, frames, strict=True):
        assert (new["action"], new["timestamp"]) == (old["action"], pytest.approx(old["frame_index"] / 10))
        pixels = np.array(Image.open(io.BytesIO(new["png"])))
        assert np.array_equal(pixels[:360, :640], Image.open(io.BytesIO(old["png"])))
        assert not pixels[360:].any() and not pixels[:, 640:].any()


def test_a_stated_ratio_and_total(tmp_path, clicks):
    stored = PROJECT / "tests/stored/dataset-0.1.0"
    frames, _ = mix(
        tmp_path, "--source", stored, clicks, "--ratio=5:1", "--frames=30", "--width=320", "--height=240"
    )
    assert Counter(row["domain"] for row in frames) == {"clicks": 25, "click": 5}


def test_a_dataset_stored_by_version_0_1_0_opens_whole(tmp_path):
    stored = PROJECT / "tests/stored/dataset-0.1.0"
    assert mix(tmp_path, "--source", stored)[0] == [row | {"answer": "unknown"} for row in rows(stored)]
    assert len(LeRobotDataset("local/data", stored)) == 10


def test_a_video_dataset_with_another_key_and_no_labels(tmp_path):
    pointer = {"dtype": "float32", "shape": (3,), "names": list(ACTION_NAMES)}
    screen = {"dtype": "video", "shape": (64, 96, 3), "names": ["height", "width", "channels"]}
    features = {"observation.images.desktop": screen, "action": pointer, "observation.state": pointer}
    # As root, the default (SVT-AV1) leaves the process at real-time priority, and later browsers hang.
    encoder = RGBEncoderConfig(vcodec="h264")
    dataset = LeRobotDataset.create("a/b", 30, features, tmp_path / "video", rgb_encoder=encoder)
    for grey in (0, 40, 80, 120, 160, 200):
        step = np.array([grey / 4, 5, grey % 120 < 80], dtype=np.float32)
        frame = {"observation.images.desktop": np.full((64, 96, 3), grey, np.uint8), "task": "Drag"}
        dataset.add_frame(frame | {"action": step, "observation.state": step})
        if grey % 120 == 80:
            dataset.save_episode()
    dataset.finalize()
    frames, _ = mix(tmp_path, "--source", tmp_path / "video")
    greys = [Image.open(io.BytesIO(row["png"])).getpixel((9, 9))[0] for row in frames]
    assert greys == pytest.approx([4 * row["action"][0] for row in frames], abs=6) and len(frames) == 6
    assert frames[-1]["domain"] == "unknown"


def test_a_test_split_stays_marked_and_is_not_cached(tmp_path, screendrag_source, refused):
    assert (
        cli.main(
            [
                "convert",
                "screendrag",
                f"--source={screendrag_source}",
                "--split=test",
                f"--root={tmp_path}/test",
            ]
        )
        == 0
    )
    assert "do not train on it" in mix(tmp_path, "--source", tmp_path / "test")[1]
    assert "is a test split" in refused("cache", f"--source={tmp_path}/test", f"--root={tmp_path}/cache")


def test_bad_flags_and_sources_are_named(tmp_path, refused, clicks, browser_data):
    words = ["mix", f"--root={tmp_path}/mixed", "--source", browser_data]
    assert "2 parts for 1 sources" in refused(*words, "--ratio=4:1")
    assert "positive numbers" in refused(*words, clicks, "--ratio=0:1")
    assert "the limit is 100" in refused(*words, clicks, "--ratio=1:1000")
    assert "go together" in refused(*words, "--width=100")
    assert "has no meta/info.json" in refused(*words, tmp_path)
    for file, damage, message in [
        (
            "data/chunk-000/file-000.parquet",
            lambda data: data[:-99],
            "Cannot read data/chunk-000/file-000.parquet",
        ),
        ("meta/episodes/chunk-000/file-000.parquet", lambda data: data[:-99], "Cannot read meta"),
        ("meta/info.json", lambda data: data.replace(b"x.pos", b"button"), "convert screendrag"),
        ("meta/info.json", lambda data: data.replace(b'"fps": 10', b'"fps": NaN'), "nan frames a second"),
        ("meta/tasks.parquet", None, "has no meta/tasks.parquet"),
    ]:
        broken = shutil.copytree(clicks, tmp_path / "broken")
        (broken / file).write_bytes(damage((broken / file).read_bytes())) if damage else (
            broken / file
        ).unlink()
        assert message in refused(*words, broken)
        shutil.rmtree(broken)
    assert list(tmp_path.iterdir()) == []


lengths = st.lists(st.integers(2, 30), min_size=3, max_size=40)


@given(drags=lengths, clicks=lengths, weight=st.floats(0.5, 4))
def test_the_ratio_holds_to_half_an_episode_and_nothing_is_left_out(drags, clicks, weight):
    groups = [[Entry(None, 0, length, False) for length in group] for group in (drags, clicks)]
    if max(weight * sum(clicks) / sum(drags), sum(drags) / weight / sum(clicks)) < 100:
        _weigh(groups, (weight, 1), None, seed=0)
        written = [sum(entry.length * entry.copies for entry in group) for group in groups]
        assert abs(written[0] - weight * written[1]) <= 16 * max(1, weight)
        for group in groups:
            copies = {entry.copies for entry in group}
            assert min(copies) >= 1 and max(copies) - min(copies) <= 1


sizes = st.tuples(st.integers(100, 5000), st.integers(100, 5000))


@given(source=sizes, target=sizes)
def test_a_fitted_action_stays_on_the_screen_and_no_action_stays_none(source, target):
    fit = ScreenFit(source, target)
    corner = fit.action(Action(source[0] - 1, source[1] - 1, True))
    assert fit.scaled[0] - 1 <= corner.x < target[0] and fit.scaled[1] - 1 <= corner.y < target[1]
    assert fit.action(NO_ACTION) == NO_ACTION


def test_points_and_our_lengths_are_scaled_with_the_screen_and_other_numbers_are_not(tmp_path):
    words = "Drag (300, 201) right by 120 px, to 70 and (2019, 2020)"
    steps = path((300, 200, 1), (340, 200, 0))
    source = dataset(tmp_path / "source", ("widgets", words, steps), ("own", words, steps))
    frames = mix(tmp_path, "--source", source, "--ratio=none", "--width=200", "--height=150")[0]
    assert [frames[at]["task"] for at in (0, 2)] == [
        "Drag (150, 100) right by 60 px, to 70 and (2019, 2020)",
        "Drag (150, 100) right by 120 px, to 70 and (2019, 2020)",
    ]
    assert frames[0]["action"] == [150, 100, 1]
