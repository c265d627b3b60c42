"""The report, in a real browser."""

import json
import shlex
import shutil

import pytest
from playwright.sync_api import expect
from support.paths import DRAG, TEXT, Fixed, dataset, three_episodes
from support.report import open_report

from lerobot_gui import cli
from lerobot_gui.core.result import Element, Grounding
from lerobot_gui.scoring import Live, Replay, score
from lerobot_gui.scoring.report import compare


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return three_episodes(tmp_path_factory.mktemp("report") / "data")


@pytest.fixture(scope="module")
def compared(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("compared")
    score(Replay(data), Fixed(DRAG), folder / "a")
    score(Replay(data), "expert", folder / "b", workers=1)
    compare(folder / "a", folder / "b", folder / "both")
    return folder / "both"


def test_the_report_plays_failures_first_with_the_path_over_the_reference(data, tmp_path):
    score(Replay(data), Fixed(DRAG), tmp_path / "out", name=TEXT)
    (tmp_path / "alone").mkdir()
    shutil.copy(tmp_path / "out/report.html", tmp_path / "alone")
    with open_report(tmp_path / "alone") as page:
        assert page.locator("figcaption b").all_inner_texts() == [
            "wrong target ",
            "missed the grab ",
            "done ",
        ]
        assert page.locator("q").first.text_content() == TEXT and TEXT in page.locator("h1").text_content()
        assert page.locator("tbody th").all_text_contents() == [
            "Mean over domains",
            "files",
            TEXT,
            "All episodes",
        ]
        assert "25.0 %" in page.locator("tbody tr").first.inner_text()

        def colour(figure, x, y):
            script = """(c, [x, y]) =>
                [...c.getContext('2d').getImageData(x * c.width / 400, y * c.height / 300, 1, 1).data]"""
            return page.locator("canvas").nth(figure).evaluate(script, [x, y])[:3]

        page.locator("figure[data-step='2']").last.wait_for()  # it plays by itself
        for figure, step in ((0, 6), (2, 3)):
            page.locator("figure input").nth(figure).fill(str(step))
        assert colour(2, 20, 250) == pytest.approx([30, 0, 200], abs=5)
        assert colour(0, 250, 100) == [224, 0, 224] and colour(0, 80, 80) == [0, 176, 80]
        assert page.locator("output").nth(2).inner_text() == "Step 3 of 6: (300, 100), button down"
        assert (
            "Press at (100, 100), 71 px from the reference" in page.locator("figcaption").first.inner_text()
        )
        page.uncheck("nav .marks")
        page.wait_for_url("**#marks=off")
        page.wait_for_timeout(100)
        assert colour(0, 250, 100) != [224, 0, 224]


@pytest.mark.slow
def test_two_runs_are_compared_and_a_dataset_is_viewed(data, tmp_path, capsys, refused):
    score(Replay(data), Fixed(DRAG), tmp_path / "a")
    score(Replay(data), "expert", tmp_path / "b", workers=1)
    assert (
        cli.main(
            ["score", "compare", str(tmp_path / "a"), str(tmp_path / "b"), f"--output_dir={tmp_path / 'c'}"]
        )
        == 0
    )
    assert capsys.readouterr().out == "Done by both: 1; only A: 0; only B: 2; neither: 0\n"
    with open_report(tmp_path / "c") as page:
        assert page.locator("figcaption b").all_inner_texts()[:2] == ["A: wrong target ", "B: done "]
        assert page.locator("tbody tr").count() == 8
    assert "no results.json" in refused(
        "score", "compare", tmp_path / "a", tmp_path, f"--output_dir={tmp_path / 'd'}"
    )

    assert cli.main(["view", f"--root={data}", "--episodes=1", f"--output_dir={tmp_path / 'view'}"]) == 0
    with open_report(tmp_path / "view") as page:
        assert page.locator("q").all_text_contents() == ["Drag it", TEXT]
        assert page.locator("figure input").first.get_attribute("max") == "6"


def test_filters_have_counts_that_agree_with_the_totals_and_live_in_the_address(compared):
    with open_report(compared, loads=2) as page:
        assert page.locator(".total b").all_inner_texts() == ["1 of 3", "3 of 3"]
        assert (
            page.locator("tr", has_text="All episodes").locator("td").nth(1).inner_text().startswith("1 of 3")
        )
        assert "missed the grab" in page.locator("#glossary").inner_text()
        options = page.locator("#result option").all_inner_texts()
        assert options[:5] == ["all (3)", "all failures (2)", "differ (2)", "only A (0)", "only B (2)"]
        for name, value, left in (("#result", "differ", 2), ("#task", "files", 1)):
            page.select_option(name, value)
            expect(page.locator("article")).to_have_count(left)
        page.reload()
        expect(page.locator("q")).to_have_text(["Again"] * 2)
        page.go_back()
        expect(page.locator("article")).to_have_count(2)
        expect(page.locator("#task")).to_have_value("")


def test_an_episode_is_enlarged_by_keyboard_or_by_its_link_and_moves_no_card(compared):
    with open_report(compared, loads=2) as page:
        script = "all => all.map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth])"
        places = page.locator("main figure").evaluate_all(script)
        page.get_by_role("link", name="Enlarge").nth(2).press("Enter")
        expect(page.locator("dialog q")).to_have_text(["Again"] * 2)
        assert page.locator("main figure").evaluate_all(script) == places
        page.reload()
        expect(page.locator("dialog figure[data-step]").first).to_be_visible()
        assert page.url.endswith("#episode=2")
        page.keyboard.press("Escape")
        expect(page.locator("dialog q")).to_have_count(0)


def test_on_a_phone_names_and_success_show_together(compared):
    with open_report(compared, width=390) as page:
        box = page.locator("tbody tr", has_text="files").locator("td").nth(1).bounding_box()
        assert box["x"] + box["width"] <= 390 >= page.evaluate("document.documentElement.scrollWidth")


def test_a_category_stays_under_its_domain_when_one_run_has_more(tmp_path, refused):
    for name, task in (("a", "resize,trim_clip"), ("b", "resize,trim_clip,rotate,apply_effect")):
        score(Live(task, 1 + (name == "a"), width=960, height=600), "idle", tmp_path / name, workers=1)
    compare(tmp_path / "a", tmp_path / "b", tmp_path / "both")
    with open_report(tmp_path / "both") as page:
        assert page.locator("tbody th").all_inner_texts()[1:3] == ["slides", "timeline"]
        assert "The run has 2 more" in page.locator(".total").first.inner_text()
    score(Live("resize", 1, "train", width=960, height=600), "idle", tmp_path / "c", workers=1)
    error = refused("score", "compare", tmp_path / "a", tmp_path / "c", f"--output_dir={tmp_path / 'd'}")
    assert "no episode in common" in error and "split (validation and train)" in error


def test_an_episodes_command_plays_it_again_and_its_last_picture_is_sharp(tmp_path, monkeypatch):
    score(Live("file_manager,resize", 1, "test", 1003, 1280, 720), "expert", tmp_path / "run", workers=1)
    with open_report(tmp_path / "run") as page:
        page.get_by_role("link", name="Enlarge").last.click()
        expect(page.locator("dialog canvas")).to_have_attribute("width", "1280")
        command = shlex.split(page.locator("dialog code").inner_text())
    monkeypatch.chdir(tmp_path)
    assert cli.main(command[1:]) == 0
    first, again = (
        json.loads((tmp_path / each / "episodes/1004.json").read_bytes())
        for each in ("run", "outputs/episode-1004")
    )
    assert first | {"seconds": 0} == again | {"seconds": 0}
    assert [each for each in first["film"]["patches"] if each][-1][3] == 1


def test_it_shows_what_the_policy_read_and_chose(tmp_path):
    class Explains(Fixed):
        reason = "off_target"
        grounding = Grounding(
            0.5, *([Element(name, (1, 2, 30, 40), 0.25)] for name in ("Save", TEXT, "File Edit"))
        )

    score(Replay(dataset(tmp_path / "data", ("files", "Drag it", DRAG))), Explains(DRAG), tmp_path / "out")
    with open_report(tmp_path / "out") as page:
        shown = page.locator("figcaption").text_content()
    for part in ("off_target", "confidence 0.50", "0.25 “Save”, (1, 2) to (30, 40)", TEXT, "File Edit"):
        assert part in shown
