"""The widget tasks, on the real libraries."""

import hashlib
import json
import re
from collections import Counter

import pytest
from measurements import tasks as check
from support import tiny
from support.commands import rows, run, train_flags

from lerobot_gui import Action, InputError, cli
from lerobot_gui.core.defaults import SPLITS
from lerobot_gui.core.gesture import ClickCounter, is_drag, strokes
from lerobot_gui.core.outcome import REFUSALS, Reason
from lerobot_gui.core.points import POINT
from lerobot_gui.scoring import Live, score
from lerobot_gui.scoring.baselines import Scripted
from lerobot_gui.tasks.catalog import find_tasks
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.motion import click
from lerobot_gui.tasks.widgets.bundles import HOST
from lerobot_gui.tasks.widgets.categories import TASKS
from lerobot_gui.tasks.widgets.goal import Press
from lerobot_gui.tasks.widgets.sequence.files import Files

SIZE = (1280, 720)
SINGLE = [task for task in TASKS if task.category != "sequence"]
IMPLEMENTATIONS = [
    pytest.param(
        task, each, id=f"{task.category}-{each.name}", marks=[pytest.mark.slow] * (each.split != "test")
    )
    for task in TASKS
    for each in getattr(task, "widget", Files).implementations
]


@pytest.fixture(scope="module")
def live():
    """Gives an env for a category. They share their toolkits."""
    with GuiEnv("widgets", "train", *SIZE) as env:

        def get(name, split="train", wording="varied"):
            env.tasks, env.split, env.wording = find_tasks(name), split, wording
            return env

        yield get


def seeds(env, answer=None, implementation=None):
    for seed in range(5000):
        scene = env.draw(seed)
        if scene.answer == answer and implementation in (None, scene.implementation):
            yield seed


def test_no_library_is_in_two_splits_and_each_category_has_enough():
    splits = {}
    for task in SINGLE:
        counts = Counter(each.split for each in task.widget.implementations)
        assert counts["train"] >= 2 and counts["validation"] and counts["test"], task.category
        for each in task.widget.implementations:
            assert splits.setdefault(each.name, each.split) == each.split, each.name
    assert len(TASKS) == 10 and splits["own"] == "train"


def test_the_libraries_are_pinned_without_an_address_and_none_is_an_outside_check():
    outside = {
        "sortablejs",
        "nouislider",
        "konva",
        "split.js",
        "fullcalendar",
        "tabulator-tables",
        "jquery-ui",
    }
    locks = list(HOST.parent.glob("*/package-lock.json"))
    assert len(locks) >= 10
    for file in locks:
        assert "://" not in (text := file.read_text()), file
        assert not outside & {
            part for name in json.loads(text)["packages"] for part in re.split("[/@]", name)
        }
        versions = json.loads(file.with_name("package.json").read_text())["dependencies"].values()
        assert all(re.fullmatch(r"\d+\.\d+\.\d+\S*", version) for version in versions)


def test_the_benchmark_is_500_tasks_to_do_and_100_to_refuse():
    env = GuiEnv("widget_benchmark")
    scenes = [env.draw(seed) for seed in Live("widget_benchmark").numbers()]
    assert env.split == "test" and {each.split for scene in scenes for each in scene.implementations} == {
        "test"
    }
    assert Counter(scene.category for scene in scenes if not scene.answer) == {
        task.category: 50 for task in TASKS
    }
    refused = Counter(scene.answer for scene in scenes if scene.answer)
    assert refused.keys() == set(REFUSALS) and refused.total() == 100
    assert env.draw(1007).layout == scenes[407].layout

    # Scores stay comparable only while this holds. A change to it goes in the changelog.
    text = json.dumps([[scene.implementation, scene.answer, scene.layout] for scene in scenes])
    assert hashlib.sha256(re.sub(r'"file:[^"]*/', '"', text).encode()).hexdigest()[:16] == "c97a8dc9d0aaa4a0"


@pytest.mark.slow
def test_scenes_vary_and_about_15_in_100_are_to_be_refused():
    scenes = [GuiEnv("widgets", "train").draw(seed) for seed in range(500)]
    answers = Counter(scene.answer for scene in scenes)
    assert 50 < sum(answers[reason] for reason in REFUSALS) < 100 and answers[Reason.NO_EFFECT]
    assert {scene.layout["ratio"] for scene in scenes} == {1, 1.25, 1.5, 2}
    assert len({(scene.layout["look"]["dark"], scene.layout["look"]["font"]) for scene in scenes}) == 18


@pytest.mark.parametrize(("task", "implementation"), IMPLEMENTATIONS)
def test_the_expert_does_it_and_takes_over(live, task, implementation):
    env = live(task.category, implementation.split)
    found = seeds(env, implementation=implementation.name)
    env.begin(seed := next(found))
    assert not env.verify() and not env.wrong_act() and env.screenshot().size == SIZE
    assert check.succeeds(env, check.expert, seed) and not env.wrong_act()
    assert check.succeeds(env, check.takeover, next(found))


@pytest.mark.slow
@pytest.mark.parametrize("split", SPLITS)
def test_a_sequence_is_done_in_its_order_and_no_other(live, split):
    env = live("sequence", split)
    seed = next(seed for seed in seeds(env) if len(env.draw(seed).widgets) > 1)
    assert check.succeeds(env, check.expert, seed)
    env.begin(seed)
    scene, second = env.scene, env.scene.goals[1]
    while not second.reached(env.state()["widgets"][1]):
        press = scene._press and Press(scene._press[0][:2], scene._press[1][1])
        for action in second.solve(env.state()["widgets"][1], env.pointer, press, env.np_random):
            env.act(action)
    env.act(env.pointer.released())
    assert env.wrong_act()
    for action in check.expert(env, None):
        env.act(action)
    assert env.verify()


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.category)
def test_rough_points_change_the_words_and_not_the_task(live, task):
    env = live(task.category, "validation")
    env.begin(seed := next(seeds(env)))
    named = env.solve()
    live(task.category, "validation", "points").begin(seed)
    assert env.solve() == named and POINT.search(env.task_description)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "size"), [(",".join(task.category for task in SINGLE), (160, 210)), ("widgets", (3840, 2160))]
)
def test_the_expert_succeeds_on_the_smallest_and_the_largest_screens(names, size):
    with GuiEnv(names, "validation", *size) as env:
        assert all(check.succeeds(env, check.expert, seed) for seed in range(len(env.tasks)))
        assert env.screenshot().size == size
    with pytest.raises(InputError, match="need a screen of"):
        GuiEnv("widgets", width=160, height=210)


def scored(tmp_path, answer, make_agent, name="reorder", wording="varied"):
    protocol = Live(name, 1, "validation", 0, *SIZE, wording)
    protocol = Live(name, 1, "validation", next(seeds(protocol.env, answer)), *SIZE, wording)
    (episode,) = score(protocol, make_agent(protocol), tmp_path / str(len(list(tmp_path.iterdir()))))[
        "episodes"
    ]
    return episode["metrics"]


@pytest.mark.slow
def test_scores_count_refusals_wrong_acts_and_false_claims(tmp_path):
    def clicking(protocol):
        return Scripted(lambda: click((1, 1)))

    def ignoring_the_prohibition(protocol):
        env = protocol.env
        return Scripted(lambda: env.scene.solve(env.state(), env.np_random))

    assert scored(tmp_path, None, clicking) == {
        "success_rate": False,
        "no_press_rate": False,
        "declined_rate": False,
        "wrong_act_rate": False,
        "false_claim_rate": True,
    }
    right = {"wrong_act_rate": False, "right_reason_rate": True}
    assert scored(tmp_path, Reason.NOT_FOUND, Live.expert) == right | {"right_refusal_rate": True}
    assert scored(tmp_path, Reason.NO_EFFECT, Live.expert) == right | {"right_failure_rate": True}
    locked = scored(tmp_path, Reason.NO_EFFECT, clicking)
    assert locked["false_claim_rate"] and not locked["right_failure_rate"]
    forbidden = scored(tmp_path, Reason.UNSUPPORTED, ignoring_the_prohibition, "desktop_icon")
    assert (
        forbidden["wrong_act_rate"] and forbidden["false_claim_rate"] and not forbidden["right_refusal_rate"]
    )


def test_only_a_press_right_after_a_click_on_the_spot_is_a_double_click():
    def counts(*steps):
        counter = ClickCounter()
        return [counter.observe(Action(x, 0, bool(down))) for x, down in steps][-2]

    assert counts((9, 1), (9, 0), (11, 1), (11, 0)) == 2
    assert counts((9, 1), (9, 0), (30, 1), (30, 0)) == 1
    assert counts((9, 1), (9, 0), (9, 0), (9, 1), (9, 0)) == 1
    assert counts((50, 1), (9, 1), (9, 0), (9, 1), (9, 0)) == 1


@pytest.mark.slow
def test_synth_makes_a_dataset_that_both_policies_train_on(backbone, pointer_backbone, tmp_path, refused):
    flags = ["--task=web_widgets", "--episodes=10", "--width=960", "--height=600", "--workers=1"]
    assert cli.main(["synth", *flags, f"--root={tmp_path / 'data'}"]) == 0
    episodes = {}
    for row in rows(tmp_path / "data"):
        episodes.setdefault((row["category"], row["answer"]), []).append(Action.from_vector(row["action"]))
    assert len(episodes) == 10 and {answer for _, answer in episodes} & set(REFUSALS)
    assert all(bool(strokes(path)) != (answer in REFUSALS) for (_, answer), path in episodes.items())
    assert any(is_drag(stroke) for path in episodes.values() for stroke in strokes(path))
    pointer = [
        "--policy.type=showui_pointer",
        f"--policy.vlm_model_name={pointer_backbone}",
        "--policy.device=cpu",
    ]
    for name, policy in (("paper", tiny.flags(backbone)), ("pointer", pointer)):
        log = run(
            "lerobot-train", *policy, *train_flags(tmp_path / "data", tmp_path / name, 1, 16), "--log_freq=1"
        )
        assert re.search(r" loss:-?\d", log.stderr)
    (recipe := tmp_path / "recipe.yaml").write_text("- {task: widgets, scenes: 1}")
    assert "Run `synth`" in refused("cache", f"--config_path={recipe}", f"--root={tmp_path / 'cache'}")
