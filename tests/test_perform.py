"""`Agent.perform` and `aperform` on real Playwright pages, and the pictures that planners get."""

import asyncio
import io
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from playwright.async_api import async_playwright
from playwright.sync_api import sync_playwright
from support.commands import PROJECT
from support.scripted import scripted_agent

from lerobot_gui import InputError
from lerobot_gui.core.picture import fitted, to_picture
from lerobot_gui.core.points import scale_points
from lerobot_gui.screens.browser import FLAGS, system_browser

PAGE = (PROJECT / "tests/support/drop.html").as_uri()
LAUNCH = {"executable_path": system_browser(), "args": FLAGS}
VIEWPORT = {"width": 600, "height": 400}
DROP = [(44, 44, 1), (404, 264, 1), (404, 264, 0)]
SLIDE = [(200, 160, 1), (280, 160, 1), (280, 160, 0)]
CLICK = [(500, 50, 1), (500, 50, 0)]
STATE = "[heard, [...held], document.querySelector('input').value]"
UNTOUCHED = [[], [], "50"]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH)


@pytest.fixture
def page(browser):
    with browser.new_page(viewport=VIEWPORT) as page:
        page.goto(PAGE)
        yield page


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_html5_drag_and_drop_registers_inside_a_frame_at_any_pixel_ratio(browser, ratio, tmp_path):
    style = "position: absolute; left: 100px; top: 60px; width: 480px; height: 320px; border: 0"
    (outer := tmp_path / "outer.html").write_text(f'<iframe src="{PAGE}" style="{style}"></iframe>')
    steps = [((x + 100) * ratio, (y + 60) * ratio, m) for x, y, m in DROP]
    with browser.new_page(viewport=VIEWPORT, device_scale_factor=ratio) as page:
        page.goto(outer.as_uri())
        result = scripted_agent(steps).perform(page, "Drop it")
        assert (result.outcome, result.path[:3]) == ("finished", steps)
        assert page.frames[1].evaluate("heard") == ["drop"]


@pytest.mark.parametrize(
    ("steps", "options", "heard"),
    [
        (DROP, {"hold": ["Control"]}, ["ctrl drop"]),
        (CLICK, {"hold": "shift"}, ["shift click"]),
        (CLICK, {"button": "right"}, ["contextmenu"]),
        (CLICK * 2, {}, ["click", "click", "dblclick"]),
    ],
)
def test_the_button_and_the_held_keys_reach_the_page_and_are_let_go(page, steps, options, heard):
    scripted_agent(steps).perform(page, "Do it", **options)
    assert page.evaluate(STATE) == [heard, [], "50"]


@pytest.mark.parametrize("steps", [DROP, SLIDE])
def test_any_early_end_cancels_the_drag(page, steps):
    def is_untouched():
        heard, *rest = page.evaluate(STATE)
        return [[each for each in heard if "drop" in each], *rest] == UNTOUCHED

    stop, options = threading.Event(), {"hold": ["ctrl"]}
    with pytest.raises(ZeroDivisionError):
        scripted_agent(steps, lambda: 1 / 0).perform(page, "Do it", **options)
    assert is_untouched()
    for outcome, limit, at_the_end in (
        ("step_limit", {"max_steps": 2}, lambda: None),
        ("time_limit", {"timeout": 1.5}, lambda: time.sleep(1.5)),
        ("interrupted", {"stop": stop}, stop.set),
    ):
        assert scripted_agent(steps, at_the_end).perform(page, "Do it", **options | limit).outcome == outcome
        assert is_untouched()
    assert scripted_agent(steps).perform(page, "Do it", dry_run=True).path == steps and is_untouched()
    assert scripted_agent(steps).perform(page, "Do it").outcome == "finished" and not is_untouched()


def test_aperform_drops_and_cancelling_its_task_drops_nothing():
    async def main():
        async with async_playwright() as playwright:
            page = await (await playwright.chromium.launch(**LAUNCH)).new_page(viewport=VIEWPORT)
            await page.goto(PAGE)
            loop = asyncio.get_running_loop()
            agent = scripted_agent(DROP, lambda: (loop.call_soon_threadsafe(task.cancel), time.sleep(0.3)))
            task = asyncio.create_task(agent.aperform(page, "Drop it", hold=["alt"]))
            with pytest.raises(asyncio.CancelledError):
                await task
            assert await page.evaluate(STATE) == UNTOUCHED
            with pytest.raises(InputError, match="aperform"):
                agent.perform(page, "Drop it")
            result = await scripted_agent(DROP).aperform(page, "Drop it")
            return result.outcome, await page.evaluate("heard")

    with ThreadPoolExecutor(1) as thread:  # the sync API holds this thread's event loop
        assert thread.submit(asyncio.run, main()).result() == ("finished", ["drop"])


def test_misuse_is_named_before_anything_is_pressed(page):
    agent = scripted_agent(DROP)
    for options, cause in (
        ({"button": "fourth"}, "no button"),
        ({"hold": ["q"]}, "no key"),
        ({"timeout": float("nan")}, "timeout"),
        ({"max_steps": 0}, "max_steps"),
    ):
        with pytest.raises(InputError, match=cause):
            agent.perform(page, "Drop it", **options)
    with pytest.raises(InputError, match="not a Locator"):
        agent.perform(page.locator("body"), "Drop it")
    assert page.evaluate(STATE) == UNTOUCHED


def test_the_step_limit_of_ones_own_loop_drops_nothing(page):
    agent = scripted_agent([*DROP[:2], *[DROP[1]] * 9])
    agent.start("Drop it", max_steps=6)
    held, screen = False, Image.new("RGB", (600, 400))
    while action := agent.step(screen):
        page.mouse.move(action.x, action.y, steps=3)
        if action.down != held:
            (page.mouse.down if (held := action.down) else page.mouse.up)()
    assert (agent.outcome, held, page.evaluate("drops")) == ("step_limit", False, 0)


def test_a_picture_of_noise_in_4k_fits_a_client():
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (2160, 3840, 3), np.uint8))
    data, _ = to_picture(noise)
    assert len(data) < 750_000 and Image.open(io.BytesIO(data)).size == fitted(noise.size) == (1429, 804)


@given(st.integers(0, 1428), st.integers(0, 803))
def test_a_point_in_a_scaled_picture_lands_right_and_years_stay(x, y):
    scaled = scale_points(f"({x},{y}) (2024, 2025)", (1429, 804), (3840, 2160))
    assert scaled == f"({x * 3840 / 1429:.0f}, {y * 2160 / 804:.0f}) (2024, 2025)"
