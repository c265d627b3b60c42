"""Every category, in real Chromium."""

import cmath
import math

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from measurements import tasks as check

from lerobot_gui.core.points import POINT
from lerobot_gui.rollout import rollout
from lerobot_gui.tasks import names
from lerobot_gui.tasks.catalog import TASKS, find_tasks
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert
from lerobot_gui.tasks.lettering import handwrite
from lerobot_gui.tasks.motion import click

CATEGORIES = [task.category for task in TASKS]


@pytest.fixture(scope="module")
def live():
    """Gives an env for a category. They share one browser for each screen size."""
    envs = {}

    def get(name, size=(1920, 1080)):
        env = envs.setdefault(size, GuiEnv(name, "validation", *size))
        env.tasks = find_tasks(name)
        return env

    yield get
    for env in envs.values():
        env.close()


def pull(env, start, end):
    for step in ((*start, 1), (*np.add(start, end) / 2, 1), (*end, 0)):
        env.act(step)


def in_page(env, script):
    return env.surface._thread.submit(env.surface._page.evaluate, script).result()


def finish(env):
    """Lets the expert take over."""
    for action in check.expert(env, None):
        env.act(action)
    return env.verify()


@pytest.mark.filterwarnings("ignore:.*(symmetric and normalized|not having a spec)")
@pytest.mark.parametrize("category", CATEGORIES)
@pytest.mark.slow
def test_gymnasium_accepts_it(live, category):
    check_env(live(category, (640, 360)))


@pytest.mark.parametrize("category", CATEGORIES)
def test_the_expert_succeeds_and_recovers_and_no_skill_fails(live, category):
    env = live(category)
    plays = {"expert": (0, 1), "recovery": (2, 3, 4), "clicks": (5,), "random": (6,)}
    for policy, seeds in plays.items():
        for seed in seeds:
            assert check.succeeds(env, check.POLICIES[policy], seed) == (policy in ("expert", "recovery"))
    env.begin(7)
    assert not env.verify()


@pytest.mark.parametrize("size", [(240, 400), (3840, 2160)])
@pytest.mark.slow
def test_the_expert_succeeds_on_other_screens(live, size):
    env = live("all", size)
    assert all(check.succeeds(env, check.expert, seed) for seed in range(12))
    env.close()


@pytest.mark.parametrize("category", CATEGORIES)
def test_a_seed_is_one_episode_with_live_feedback_whatever_came_before(live, category):
    env = live(category, (960, 600))
    first, success = rollout(env, Expert(env), 8)
    assert success and [frame.action.down for frame in first.frames[-5:]] == [True] + [False] * 4
    held = [frame.screen for frame in first.frames if frame.state.down]
    assert len({first.frames[0].screen, *held}) > len(held) // 2 + (category == "click")

    env.begin(9)
    for action in env.solve()[:-1][:6]:  # left in mid-drag
        env.act(action)
    assert rollout(env, Expert(env), 8)[0] == first


@pytest.mark.parametrize("category", ["desktop_icon", "file_manager"])
def test_a_wrong_or_an_extra_move_fails_until_it_is_undone(live, category):
    env = live(category)
    for seed, mistake in enumerate(("folder", "file", "extra")):
        env.begin(seed)
        file, folder = env.scene.goal.values()
        other_file, other_folder = (
            next(name for name in each if name not in (file, folder)) for each in env.scene.options().values()
        )
        moves = {
            "folder": [(file, other_folder)],
            "file": [(other_file, folder)],
            "extra": [(file, folder), (other_file, folder)],
        }
        for moved, target in moves[mistake]:
            spots = env.state()["spots"]
            pull(env, spots[moved], spots[target])
            assert env.state()["model"][moved]["folder"] == target
        assert not env.verify()
        assert finish(env)


def test_the_file_manager_uses_native_drag_and_drop(live):
    env = live("file_manager")
    env.begin(0)
    in_page(
        env, "seen = []; ondragstart = ondrop = (event) => void seen.push([event.type, event.isTrusted]); 0"
    )
    spots = env.state()["spots"]
    env.act((*spots[env.scene.goal["file"]], 1))
    env.act((*spots[env.scene.goal["folder"]], 0))  # a single move is enough
    assert env.verify()
    assert in_page(env, "seen") == [["dragstart", True], ["drop", True]]


def off_by(env, amount):
    """Where to release so as to miss the goal by this much, in the unit of the task's tolerance."""
    scene, plan = env.scene, env.solve()
    end = complex(*plan[-1][:2])
    if scene.category == "rotate":
        centre = complex(*env.state()["spots"][scene.element])
        return centre + (end - centre) * cmath.rect(1, math.radians(amount))
    if scene.category == "resize":
        spots = env.state()["spots"]
        anchor = 2 * complex(*spots[scene.element]) - complex(*spots[scene.handle])
        return end + (end - anchor) * amount / 100
    if scene.category == "rotate_puzzle":
        return end + amount / 360 * scene.layout["travel"] * scene.scale
    return end + amount * (cmath.rect(1, 1) if scene.category == "drag_piece" else 1)


@pytest.mark.parametrize(
    ("category", "tolerance"),
    [("rotate", 5), ("resize", 5), ("trim_clip", 10), ("slider", 6), ("rotate_puzzle", 8), ("drag_piece", 6)],
)
def test_the_tolerance_is_as_stated(live, category, tolerance):
    env = live(category)
    for seed, factor in enumerate((0.93, -0.93, 1.07, -1.07)):
        env.begin(seed)
        end = off_by(env, factor * tolerance)
        for action in env.solve()[:-1]:
            env.act(action)
        assert not env.verify()  # still in hand
        env.act((end.real, end.imag, 0))
        assert env.verify() == (abs(factor) < 1)


@pytest.mark.parametrize(
    ("category", "field"),
    [
        *(("rotate", "element"), ("rotate", "direction"), ("resize", "element"), ("resize", "handle")),
        *(
            ("apply_effect", "effect"),
            ("apply_effect", "clip"),
            ("move_clip", "clip"),
            ("move_clip", "track"),
        ),
        *(("trim_clip", "clip"), ("write", "text"), ("click", "target")),
    ],
)
def test_carrying_out_another_instruction_fails_and_the_expert_puts_it_right(live, category, field):
    env = live(category)
    for seed in range(20):
        scene = env.draw(seed)
        others = [
            scene.goal | {field: value} for value in scene.options()[field] if value != scene.goal[field]
        ]
        if others := list(filter(scene.possible, others)):
            break
    env.begin(seed)
    goal, env.scene.goal = env.scene.goal, others[0]
    assert finish(env)
    env.scene.goal = goal
    assert not env.verify()
    assert finish(env)


def test_writing_may_be_anywhere_at_any_size(live):
    env = live("write")
    env.begin(0)
    x, y, w, h = np.multiply(env.scene.layout["canvas"], env.scene.layout["look"]["scale"])
    for stroke in handwrite(
        env.scene.goal["text"], (x + w - 260, y + h - 90, 250, 80), np.random.default_rng(1)
    ):
        assert not env.verify()
        for index, point in enumerate(stroke):
            env.act((*point, index < len(stroke) - 1))
    assert env.verify()


def test_a_click_is_two_steps_and_a_release_elsewhere_is_none(live):
    env = live("click")
    env.begin(0)
    spot = env.state()["spots"][env.scene.goal["target"]]
    assert env.solve() == click(spot)
    pull(env, spot, (1, 1))
    assert not env.verify()


@pytest.mark.parametrize("category", ["desktop_icon", "file_manager", "rotate", "move_clip"])
def test_names_stay_text(live, monkeypatch, category):
    numbers = iter(range(999))
    for maker in ("stem", "title"):
        monkeypatch.setattr(names, maker, lambda rng: f"<script>\"'=1+{next(numbers)}")
    env = live(category)
    env.begin(1)
    name = next(iter(env.scene.goal.values()))
    assert "<script>" in name and name in env.task_description
    assert name in [element["name"] for element in env.surface.elements()]
    assert name in in_page(env, "document.body.innerText")
    assert finish(env)


@pytest.mark.parametrize("wording", ["varied", "points"])
def test_varied_wording_keeps_the_scene_and_takes_any_amount(wording):
    with GuiEnv("all", "validation", 960, 600, wording=wording) as env:
        plain, pointed = GuiEnv("all", "validation", 960, 600), 0
        for seed in range(12):
            assert check.succeeds(env, check.expert, seed) and env.scene.layout == plain.draw(seed).layout
            assert "{" not in env.task_description != plain.draw(seed).instruction
            pointed += bool(POINT.search(env.task_description))
    assert (pointed > 6) == (wording == "points")
    scenes = map(GuiEnv("rotate", wording=wording).draw, range(60))
    assert len({scene.goal["degrees"] for scene in scenes}) > 30
