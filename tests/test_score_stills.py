"""`score clicks` and `drags`, their readers, and the VLM baseline against a local server."""

import base64
import io
import json
import shutil

import pytest
from PIL import Image
from support.commands import OFFLINE, run
from support.paths import Fixed, dataset, path

from lerobot_gui import InputError, cli
from lerobot_gui.scoring import Clicks, Drags, score
from lerobot_gui.scoring.vlm_agent import read_answer

PRO = {
    "img_filename": "cad/a.png",
    "instruction": "öffnen",
    "bbox": [10, 20, 50, 40],
    "group": "CAD",
    "ui_type": "text",
}
OLD = {"img_filename": "cad/a.png", "instruction": "open", "bbox": [10, 20, 40, 20], "data_type": "icon"}
DRAG = {"img_filename": "cad/a.png", "instruction": "drag", "start": [0, 0], "end": [400, 300]}


def benchmark(folder, files, images="images"):
    (folder / images / "cad").mkdir(parents=True)
    Image.new("RGB", (800, 600), "white").save(folder / images / "cad/a.png")
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return folder


def test_clicks_are_reported_by_group_and_kind_with_edges_included(tmp_path):
    icon, beside = PRO | {"ui_type": "icon"}, {"bbox": [51, 20, 90, 40]}
    files = {
        "annotations/a.json": [PRO, PRO | beside, icon],
        "annotations/b.json": [icon | beside | {"group": "OS"}],
    }
    root = benchmark(tmp_path / "pro", files)
    for number, given in enumerate((root, root / "annotations")):
        results = score(Clicks(given), Fixed(path((50, 40, 1), (70, 30, 0))), tmp_path / str(number))
        by_name = {
            name: each["accuracy"]
            for part in ("domains", "categories")
            for name, each in results[part].items()
        }
        assert by_name == pytest.approx({"CAD": 200 / 3, "OS": 0, "text": 50, "icon": 50})
        assert (results["overall"]["accuracy"], results["pooled"]["accuracy"]) == pytest.approx((100 / 3, 50))
    corner = benchmark(tmp_path / "corner", {"a.json": [PRO | {"bbox": [-1, -1, 9, 9]}]})
    for name, accuracy in (("expert", 100), ("idle", 0)):
        assert score(Clicks(corner), name, tmp_path / name)["overall"]["accuracy"] == accuracy


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.json", b"\xef\xbb\xbf" + json.dumps([PRO], indent=1).replace("\n", "\r\n").encode(), {}),
        ("a.JSON", json.dumps([PRO], ensure_ascii=False).encode("utf-16"), {}),
        (
            "a.jsonl",
            b"\xef\xbb\xbf" + json.dumps(PRO | {"img_filename": "cad\\a.png"}).encode() + b"\r\n\r\n",
            {},
        ),
        ("a.json", [PRO | {"bbox": [10 / 800, 20 / 600, 50 / 800, 40 / 600]}], {"boxes": "fractions"}),
        ("screenspot_web.json", [OLD], {"format": "screenspot"}),
    ],
)
def test_each_form_of_a_file_gives_the_same_box(tmp_path, name, content, options):
    root = benchmark(tmp_path / "in", {name: content, "._a.json": b"\0"}, "screenspot_imgs")
    results = score(Clicks(root, **options), "expert", tmp_path / "out")
    assert json.loads((tmp_path / "out/episodes/0.json").read_text())["box"] == pytest.approx(
        [10, 20, 50, 40]
    )
    assert list(results["domains"]) == ["web" if "format" in options else "CAD"]


@pytest.mark.parametrize(
    ("record", "complaint"),
    [
        (PRO | {"bbox": [10, 20, 900, 40]}, "outside its 800×600 image"),
        (PRO | {"bbox": [100, 200, 40, 20]}, "inside out"),
        (PRO | {"bbox": [0.1, 0.1, 0.2, 0.2]}, "look like fractions"),
        (PRO | {"bbox": [1, 2, "3", 4]}, "4 numbers"),
        (PRO | {"instruction": " "}, "text as its instruction"),
        (PRO | {"img_filename": "b.png"}, "no image b.png"),
        (PRO | {"img_filename": "../../secret.png"}, "is outside"),
        (OLD, "--format=screenspot"),
        (7, "not a JSON object"),
    ],
)
def test_a_bad_record_is_named_before_any_work(tmp_path, refused, record, complaint):
    root = benchmark(tmp_path / "in", {"a.json": [PRO, record]})
    message = refused("score", "clicks", f"--root={root}", f"--output_dir={tmp_path / 'out'}")
    assert "Record 1 of a.json" in message and complaint in message
    assert list(tmp_path.iterdir()) == [root]


def test_drags_judge_the_first_drag_of_any_policy(checkpoint, tmp_path):
    root = benchmark(tmp_path / "in", {"drags.json": [DRAG]}) / "drags.json"
    selects_first = Fixed(path((700, 9, 1), (700, 9, 0), (60, 80, 1), (430, 340, 0)))
    for number, (policy, expected) in enumerate(
        [(selects_first, (100, 10)), ("expert", (100, 0)), ("idle", (0, 100))]
    ):
        overall = score(Drags(root), policy, tmp_path / str(number))["overall"]
        assert (overall["recall"], overall["distance"]) == expected
    results = score(Drags(root), str(checkpoint), tmp_path / "tiny")
    assert results["episodes"][0]["steps"] > 0 and len(results["run"]["weights_sha256"]) == 64


@pytest.mark.parametrize(
    ("answer", "ends"),
    [
        ('{"action": "left_click", "coordinate": [8, 6]}', [(8, 6), (8, 6)]),
        (
            '{drag}: {"action": "left_click_drag", "start_coordinate": [8, 6], "coordinate": [80, 60]}',
            [(8, 6), (80, 60)],
        ),
        (
            '{"name": "computer", "input": {"action": "left_click", "coordinate": [8, 6]}}',
            [(8, 6), (8, 6)],
        ),
        (
            '```\n{"type": "drag", "path": [{"x": 8, "y": 6}, {"x": 9, "y": 9}, {"x": 80, "y": 60}]}\n```',
            [(8, 6), (80, 60)],
        ),
        (
            '{"name": "drag_and_drop", "args": {"x":10,"y":10,"destination_x":100,"destination_y":100}}',
            [(8, 6), (80, 60)],
        ),
        ('{"name": "click_at", "args": {"x": 10, "y": 10}}', [(8, 6), (8, 6)]),
        ('{"type": "click", "x": NaN, "y": 1} {"type": "drag", "path": []} {"done": true}', []),
    ],
)
def test_each_planners_form_is_read(answer, ends):
    _, steps = read_answer(answer, (800, 600))
    assert [step[:2] for step in steps[:1] + steps[-1:]] == ends
    assert [step.down for step in steps] == [True] * (len(steps) - 1) + [False] * bool(steps)


def test_a_vlm_gets_each_screenshot_and_three_actions_at_most(scripted, tmp_path, refused):
    def answer(action):
        return 200, json.dumps({"choices": [{"message": {"content": json.dumps(action)}}]})

    drag = path((100, 100, 1), (200, 100, 1), (300, 100, 0), (300, 100, 0))
    root = dataset(tmp_path / "data", ("files", "Drag {it}", drag), ("files", "Again", drag))
    good = {"action": "left_click_drag", "start_coordinate": [100, 100], "coordinate": [300, 100]}
    scripted.replies = [
        answer(good),
        answer({"done": True}),
        *[answer({"action": "left_click", "coordinate": [9, 9]})] * 4,
    ]
    flags = ["score", "replay", f"--root={root}", "--workers=1", f"--output_dir={tmp_path / 'out'}"]
    assert "go together" in refused(*flags, *scripted.flags)
    assert cli.main([*flags, "--policy=vlm", "--llm_format=anthropic", *scripted.flags]) == 0
    text = (tmp_path / "out/results.json").read_text()
    assert [each["reason"] for each in json.loads(text)["episodes"]] == [None, "missed the grab"]
    assert len(scripted.requests) == 5 and "127.0.0.1" not in text
    picture, words = scripted.requests[1][2]["messages"][0]["content"]
    assert "Drag {it}" in words["text"] and json.dumps(good) in words["text"] and "400×300" in words["text"]
    assert (
        Image.open(io.BytesIO(base64.b64decode(picture["image_url"]["url"].split(",")[1]))).getpixel((0, 0))[
            0
        ]
        == 30
    )


def test_a_reasoning_model_is_scored_by_its_final_answer_in_a_picture_that_we_scale(scripted, tmp_path):
    def reply(content, finish="stop"):
        return 200, json.dumps({"choices": [{"message": {"content": content}, "finish_reason": finish}]})

    root = benchmark(tmp_path / "in", {"a.json": [PRO | {"bbox": [1890, 1050, 1910, 1070]}] * 3})
    Image.new("RGB", (1920, 1080), "white").save(root / "images/cad/a.png")
    wrong, right = (json.dumps({"type": "click", "x": x, "y": y}) for x, y in ((5, 5), (1414, 789)))
    rejection = 400, json.dumps({"error": {"message": "Unsupported value", "param": "temperature"}})
    scripted.replies = [
        rejection,
        reply(f"<think>{wrong}</think>{right}"),
        reply(None),
        reply(right, "length"),
    ]
    flags = ["score", "clicks", f"--root={root}", "--workers=1", f"--output_dir={tmp_path / 'out'}"]
    assert cli.main([*flags, "--policy=vlm", *scripted.flags]) == 0
    episodes = json.loads((tmp_path / "out/results.json").read_text())["episodes"]
    assert [each["reason"] for each in episodes] == [None, "error", "error"]
    request = scripted.requests[1][2]
    assert not {"temperature", "max_tokens"} & set(request) and "1429×804" in str(request)


def test_images_in_a_zip_and_a_cached_hub_source_offline(hub, tmp_path):
    root = benchmark(tmp_path / "in", {"screenspot_web_v2.json": [OLD]}, "screenspotv2_image")
    shutil.make_archive(str(root / "screenspotv2_image"), "zip", root, "screenspotv2_image")
    shutil.rmtree(root / "screenspotv2_image")
    (root / ".gitattributes").touch()  # as in every repository of the Hub
    hub.add("dataset", "them/spots", root)
    flags = ["score", "clicks", "--root=them/spots", "--format=screenspot", "--policy=expert"]
    for name, environment in (("online", {"HF_HUB_OFFLINE": "0"}), ("offline", OFFLINE)):
        hub.requests.clear()
        run("lerobot-gui", *flags, f"--output_dir={tmp_path / name}", env=hub.env | environment)
        assert json.loads((tmp_path / name / "results.json").read_text())["overall"]["accuracy"] == 100
    assert not hub.requests


def test_a_stopped_run_does_not_go_on_with_other_pixels(tmp_path):
    class Stops(Fixed):
        def start(self, task):
            super().start(task)
            if task == "second":
                raise KeyboardInterrupt

    root = benchmark(tmp_path / "in", {"a.json": [PRO, PRO | {"instruction": "second"}]})
    with pytest.raises(KeyboardInterrupt):
        score(Clicks(root), Stops(path((9, 9, 1))), tmp_path / "out", name="mine")
    Image.new("RGB", (800, 600), "black").save(root / "images/cad/a.png")
    with pytest.raises(InputError, match="unfinished"):
        score(Clicks(root), Fixed(path((9, 9, 1))), tmp_path / "out", name="mine")
