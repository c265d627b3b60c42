"""`score drags` on files in CUActSpot's form."""

import json

import pytest
from PIL import Image
from support.paths import Fixed, path

from lerobot_gui import cli
from lerobot_gui.scoring import CUActSpot, score


def square(kind, rank, x, side=20):
    return {"type": kind, "rank": rank, "points": [[x, 10], [x + side, 10], [x + side, 30], [x, 30]]}


CASES = {
    "Table-000a": [square("Target", "1", 10), square("Target", "2", 50), square("Target", "2", 90)],
    "Canvas-000b": [square("Target", "", 10), square("Target", "", 50), square("Banned", "", 65, 5)],
    "GUI-0002": [square("Target", "1", 10)],
}


@pytest.fixture
def root(tmp_path):
    (folder := tmp_path / "data/ActSpot").mkdir(parents=True)
    for name, polygons in CASES.items():
        words = {"task": "拖动", "task_en": f"Do {name}"} if "Table" in name else {"task": f"Do {name}"}
        (folder / f"{name}.json").write_text(json.dumps(words | {"polygons": polygons}))
        Image.new("RGB", (160, 90), "white").save(folder / f"{name}.png")
    return tmp_path


@pytest.mark.parametrize(
    ("start", "end", "done"),
    [
        (20, 60, {"Table", "Canvas", "GUI"}),
        (10, 110, {"Table", "GUI"}),  # edges count, and either polygon of a rank will do
        (60, 20, {"Canvas"}),  # only ranks ask for an order
        (20, 67, {"Table", "GUI"}),
        (9, 60, set()),
    ],
)
def test_each_press_and_release_is_judged_by_rank_and_ban(root, start, end, done):
    results = score(CUActSpot(str(root)), Fixed(path((start, 20, 1), (end, 20, 0))), root / "out")
    assert {name for name, group in results["domains"].items() if group["accuracy"]} == done
    assert results["pooled"]["wrong_press_rate"] == pytest.approx(100 - 100 * len(done) / 3)


@pytest.mark.parametrize(("flags", "groups"), [([], 3), (["--half=even"], 2), (["--half=odd"], 1)])
def test_the_command_knows_the_set_and_takes_either_half(root, flags, groups):
    flags = [*flags, f"--root={root}", "--policy=expert", "--workers=1", f"--output_dir={root / 'out'}"]
    assert cli.main(["score", "drags", *flags]) == 0
    results = json.loads((root / "out/results.json").read_text())
    assert (results["overall"]["accuracy"], len(results["domains"])) == (100, groups)
    assert all(each["instruction"].startswith("Do ") for each in results["episodes"])


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"task": " "}, "needs text"),
        ({"polygons": [square("Target", "2", 10)]}, "ranked from 1"),
        ({"polygons": [square("Target", "first", 10)]}, "needs polygons"),
        ({"polygons": [square("Target", float("inf"), 10)]}, "needs polygons"),
        ({"polygons": [{"type": "Target", "points": [[1, None]]}]}, "not two numbers"),
    ],
)
def test_a_bad_case_is_named(root, refused, change, complaint):
    file = root / "data/ActSpot/GUI-0002.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    line = refused("score", "drags", f"--root={root}", "--policy=idle", f"--output_dir={root / 'out'}")
    assert complaint in line and file.name in line
