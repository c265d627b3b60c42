"""The env's rules, on the slider puzzle in real Chromium."""

import asyncio
from contextlib import closing

import numpy as np
import pytest

from lerobot_gui import Action, InputError
from lerobot_gui.core.action import NO_ACTION
from lerobot_gui.rollout import rollout
from lerobot_gui.screens.browser import Browser
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert


@pytest.fixture(scope="module")
def env():
    with GuiEnv(width=640, height=360) as env:
        yield env


def outcome(env, make_steps):
    """Plays the steps, then rests. Returns each step's success flag."""
    env.reset(seed=3)
    x, y = env.state()["spots"]["handle"]
    steps = make_steps(x, y, env.solve()[-1].x)
    flags = []
    for step in steps + [Action(*steps[-1][:2], False)] * 60:
        _, reward, terminated, truncated, info = env.step(step)
        assert reward == info["is_success"]
        flags.append(info["is_success"])
        if terminated or truncated:
            return flags


@pytest.mark.parametrize(("miss", "success"), [(0, True), (5.9, True), (-5.9, True), (7, False), (-7, False)])
def test_success_is_within_6_px_and_reported_only_at_the_end(env, miss, success):
    assert outcome(env, lambda x, y, goal: [(x, y, 1), (goal + miss, y, 0)]) == [False] * 4 + [success]


@pytest.mark.parametrize(
    "steps",
    [
        lambda x, y, goal: [NO_ACTION],
        lambda x, y, goal: [(x, y, 1), (x, y, 0)],
        lambda x, y, goal: [(x, y, 0), (goal, y, 0)],
        lambda x, y, goal: [(x, y - 60, 1), (goal, y, 0)],
        lambda x, y, goal: [(x, y, 1), (goal, y, 1), (goal + 20, y, 0)],
        lambda x, y, goal: [(x, y, 1)] + [(goal, y, 1)] * 60,
    ],
    ids=["idle", "click", "no press", "missed the knob", "swept past", "never released"],
)
def test_what_must_fail(env, steps):
    assert not any(outcome(env, steps))


def test_staying_off_the_screen_ends_the_episode_but_hovering_does_not(env):
    for step, ends in ((NO_ACTION, [False, False, False, True]), ((5, 5, 0), [False] * 4)):
        env.reset(seed=3)
        assert [env.step(step)[2] for _ in range(4)] == ends


def test_a_seed_is_one_episode_whatever_came_before(env):
    first, _ = rollout(env, Expert(env), 5)
    env.reset(seed=6)
    env.step((*env.state()["spots"]["handle"], 1))  # left in mid-drag
    assert rollout(env, Expert(env), 5)[0] == first

    async def in_a_notebook():
        with GuiEnv(width=640, height=360) as other:
            return rollout(other, Expert(other), 5)[0]

    assert asyncio.run(in_a_notebook()) == first


def test_actions_are_kept_on_the_screen_and_bad_ones_refused(env):
    assert env.reset(seed=0)[0]["agent_pos"].tolist() == [-1, -1, 0]
    assert env.step([9000, -40, 0.7])[0]["agent_pos"].tolist() == [639, 0, 1]
    for action in ([np.nan, 0, 0], [1, 2]):
        with pytest.raises(InputError, match="three finite numbers"):
            env.step(action)


def test_a_move_right_after_a_screenshot_lands_on_its_pixel_in_a_busy_scaled_page(tmp_path):
    (page := tmp_path / "busy.html").write_text("""<script>
        const seen = [], setup = () => {}, state = () => seen;
        setInterval(() => { for (const start = Date.now(); Date.now() - start < 25; ); });
        onmousemove = (event) => seen.push(event.clientX);
    </script>""")
    with closing(Browser(640, 360)) as browser:
        browser.open(page, {}, ratio=1.25)
        for x in (500, 510) * 8:
            browser.screenshot()
            browser.act(Action(x, 100, False))
        assert browser.state() == [400, 408] * 8
