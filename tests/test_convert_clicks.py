"""`lerobot-gui convert clicks`."""

import io
import json

import pytest
from lerobot.datasets import LeRobotDataset
from PIL import Image
from support.clicks import record, write_clicks
from support.commands import digest, rows, run
from support.hub import Repo

from lerobot_gui import cli

SCREEN = ["--width=320", "--height=180"]
GOOD = record("images/0.png", ("Click", 0.5, 0.5))


def words(source, tmp_path):
    return ["convert", "clicks", f"--source={source}", f"--root={tmp_path / 'data'}", *SCREEN]


def test_each_click_is_a_press_and_a_release_on_its_pixel(tmp_path):
    source = write_clicks(tmp_path / "source", [(320, 180), (160, 100), (1280, 720), (360, 720), (1600, 200)])
    before = digest(source)
    assert cli.main(words(source, tmp_path)) == 0
    frames = rows(tmp_path / "data")
    points = [(80, 135), (60, 75), (160, 135), (56.25, 135), (240, 30)]
    for number, (press, release) in enumerate(zip(frames[::2], frames[1::2], strict=True)):
        x, y = points[number]
        assert (press["observation.state"], press["action"]) == ([-1, -1, 0], [x, y, 1])
        assert (release["observation.state"], release["action"]) == ([x, y, 1], [x, y, 0])
        assert (press["task"], press["domain"], press["source_id"]) == (
            f"Click dot {number}",
            "click",
            number,
        )
        screen = Image.open(io.BytesIO(press["png"]))
        assert screen.getpixel((x, y))[1] < 60 and screen.getpixel((0, 0)) == (255, 255, 255)
        assert screen.getpixel((319, 179)) == ((255,) * 3 if number in (0, 2) else (0, 0, 0))
    assert LeRobotDataset("local/data", tmp_path / "data").num_episodes == 5 and digest(source) == before
    assert str(tmp_path) not in (tmp_path / "data/README.md").read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_people_save_them(tmp_path, encoding):
    (tmp_path / "pictures/sub").mkdir(parents=True)
    Image.new("RGB", (320, 180), "teal").convert("P").save(tmp_path / "pictures/sub/é 1.png")
    exif = Image.Exif()
    exif[0x0112] = 6  # stored on its side
    Image.new("L", (180, 320), 200).save(tmp_path / "pictures/2.JPG", exif=exif)
    records = [
        record("sub\\é 1.png", ("点击 <b>“Öffnen”</b>", 0.5, 0.5), ("=1+1", 1, 1.0)),
        record(str(tmp_path / "pictures/2.JPG"), ("Last", 0.5, 0.5)),
    ]
    records[1]["conversations"][1] = {"from": "gpt", "value": " pyautogui.click(.25,5e-1)\n"}
    (tmp_path / "list.json").write_text(
        json.dumps(records, ensure_ascii=False, indent=2), encoding, newline="\r\n"
    )
    assert cli.main([*words(tmp_path / "list.json", tmp_path), f"--images={tmp_path}/pictures"]) == 0
    assert [(row["task"], row["action"], row["source_id"]) for row in rows(tmp_path / "data")[::2]] == [
        ("点击 <b>“Öffnen”</b>", [160, 90, 1], 0),
        ("=1+1", [319, 179, 1], 0),
        ("Last", [80, 90, 1], 1),
    ]


def answering(**answer):
    return GOOD | {"conversations": [GOOD["conversations"][0], GOOD["conversations"][1] | answer]}


BAD = [
    (answering(value="pyautogui.click(x=412, y=80)"), "fractions from 0 to 1"),
    (answering(value="pyautogui.write('a')"), "not pyautogui.click"),
    (answering(value="pyautogui.click(x=0.1, y=0.2, button='right')"), "not pyautogui.click"),
    (answering(bbox_gt=[0.4, 0.4, 1.2, 0.6]), "not x0, y0, x1, y1"),
    (answering(bbox_gt=[0.4, 0.4, 0.1, 0.1]), "not x0, y0, x1, y1"),
    (answering(**{"from": "human"}), "does not alternate"),
    (record("images/0.png", ("", 0.5, 0.5)), "empty"),
    (None, 'is not {"image"'),
    (GOOD | {"image": "images/none.png"}, "has no images/none.png"),
    (GOOD | {"image": "clicks.json"}, "Cannot read the screenshot"),
    (GOOD | {"image": "../private.png"}, "is outside"),
]


def test_a_bad_record_is_named_or_if_asked_left_out_and_counted(tmp_path, refused):
    source = write_clicks(tmp_path / "source", [(64, 36)])
    Image.new("RGB", (8, 8)).save(tmp_path / "private.png")
    for bad, message in BAD:
        (source / "clicks.json").write_text(json.dumps([GOOD, bad]))
        error = refused(*words(source, tmp_path))
        assert "Record 1 of clicks.json" in error and message in error and not (tmp_path / "data").exists()
    for text, message in [("[", "not valid JSON"), ("{}", "a JSON list"), ("[]", "no episodes")]:
        (source / "clicks.json").write_text(text)
        assert message in refused(*words(source, tmp_path))
    assert "no .json file" in refused(*words(source / "images", tmp_path))

    (source / "clicks.json").write_text(json.dumps([*(bad for bad, _ in BAD), GOOD]))
    assert cli.main([*words(source, tmp_path), "--skip_bad"]) == 0
    assert len(rows(tmp_path / "data")) == 2
    assert f"left out: {len(BAD)}." in (tmp_path / "data/README.md").read_text()


@pytest.mark.slow
def test_from_the_hub_then_mixed_from_the_hub(hub, tmp_path, browser_data):
    for name, folder in [
        ("clicks", write_clicks(tmp_path / "source", [(64, 36)] * 2)),
        ("drags", browser_data),
    ]:
        hub.repos["dataset", f"me/{name}"] = Repo(
            files={path.as_posix(): data for path, data in digest(folder).items()}
        )
    run("lerobot-gui", *words("me/clicks", tmp_path), env=hub.env)
    run(
        "lerobot-gui",
        "mix",
        "--source",
        "me/drags",
        tmp_path / "data",
        "--ratio=none",
        f"--root={tmp_path}/mixed",
        env=hub.env,
    )
    assert len(rows(tmp_path / "mixed")) == len(rows(browser_data)) + 2 * 5
