"""The real pointer, on a real X server: `do`, `serve` and LeRobot's robot, in PCManFM."""

import asyncio
import base64
import io
import json
import os
import signal
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lerobot.robots import make_robot_from_config
from mcp import Client, StdioServerParameters
from PIL import Image
from playwright.sync_api import sync_playwright
from support.commands import BIN, PROJECT, rows, run
from support.person import Person
from support.scripted import scripted_agent

from lerobot_gui import Action, cli
from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.core.region import Region
from lerobot_gui.desktop.config import DesktopRobotConfig
from lerobot_gui.desktop.runner import perform
from lerobot_gui.screens.browser import FLAGS, system_browser
from lerobot_gui.screens.desktop import Desktop
from lerobot_gui.tasks.apps.pcmanfm import Pcmanfm
from lerobot_gui.tasks.apps.sandbox import Sandbox, wait_for
from lerobot_gui.tasks.motion import drag

pytestmark = pytest.mark.slow

SIZE = (1280, 720)
FOLDERS, FILES = ("Archive", "Holiday", "Music"), ("Budget.xlsx", "Garden.png", "Notes.txt", "Report.pdf")
ITEMS = [{"name": name, "type": "folder" if name in FOLDERS else "file"} for name in FOLDERS + FILES]
LAYOUT = {"width": 900, "height": 560, "view": "icon", "font": "Sans 10", "items": ITEMS}
TASK = "Drag Report.pdf to Archive"


@pytest.fixture(scope="module")
def manager():
    with Pcmanfm(*SIZE) as manager:
        yield manager


@pytest.fixture
def files(manager):
    """A fresh window, on the display that this process and its children use."""
    manager.open(LAYOUT)
    with manager.current():
        yield manager
        with Person() as person:
            assert not person.holds_a_button and not person.holds_a_key


def moved(files):
    time.sleep(0.3)
    return {name: each["folder"] for name, each in files.state()["model"].items() if each["folder"]}


def plan_of(files):
    spots = files.state()["spots"]
    return drag(spots["Report.pdf"], spots["Archive"], np.random.default_rng(0), 0)


def planned(plan, at_the_folder=lambda: None):
    return scripted_agent([*plan[:-1], plan[-1]._replace(down=True), plan[-1]], at_the_folder)


@given(st.sampled_from([1, 1.25, 1.5, 2]), st.integers(-4000, 4000), st.integers(-3000, 0), st.data())
def test_the_pointer_lands_on_the_pixel_meant_at_any_scale_and_origin(scale, left, top, data):
    region, picture = Region(left, top, 1440, 900), (round(1440 * scale), round(900 * scale))
    x, y = (data.draw(st.integers(0, side - 1)) for side in picture)
    place = region.to_desktop(x, y, picture)
    assert region.holds(*place) and region.to_pixels(*place, picture) == pytest.approx((x, y), abs=scale / 2)
    assert min(region.to_pixels(-1, -1, picture)) >= 0  # so it is never "no action yet"


def test_do_moves_the_file_and_a_dry_run_or_an_absent_name_touches_nothing(
    files, tmp_path, capsys, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    with Person() as person:
        resting = person.mouse.position
        assert cli.main(["do", f"--task={TASK}", "--dry_run"]) == 0
        assert len(json.loads(capsys.readouterr().out)["path"]) > 5
        (picture,) = tmp_path.iterdir()
        assert (255, 0, 255) in {colour for _, colour in Image.open(picture).getcolors(2**24)}
        assert cli.main(["do", "--task=Drag Xylophone.pdf to Archive"]) == 3
        out, err = capsys.readouterr()
        assert json.loads(out).items() >= {"outcome": "declined", "reason": "not_found"}.items()
        assert json.loads(out)["path"] == [] and "did not find" in err
        assert person.mouse.position == resting
    assert cli.main(["do", f"--task={TASK}", "--max_steps=9"]) == 4
    assert moved(files) == {}
    files.open(LAYOUT)
    assert cli.main(["do", f"--task={TASK}", "--region=150,60,1000,620"]) == 0
    assert moved(files) == {"Report.pdf": "Archive"}


def test_an_error_a_limit_or_a_person_cancels_a_drag_that_is_over_its_folder(files):
    plan = plan_of(files)
    with Desktop() as desktop, Person() as person:
        with pytest.raises(ZeroDivisionError):
            perform(planned(plan, lambda: 1 / 0), desktop, TASK)
        assert not person.holds_a_button and moved(files) == {}
        assert perform(planned(plan), desktop, TASK, max_steps=len(plan)).ending == "step_limit"
        assert perform(planned(plan, lambda: time.sleep(3)), desktop, TASK, timeout=3).ending == "time_limit"
        aside = round(plan[-1].x) + 6, round(plan[-1].y)
        outcome = perform(planned(plan, lambda: person.do([(*aside, 0)])), desktop, TASK)
        assert outcome.ending == "interrupted" and person.mouse.position == aside
        assert not person.holds_a_button and moved(files) == {}
        assert perform(planned(plan), desktop, TASK, max_steps=len(plan) + 4).ending == "finished"
    assert moved(files) == {"Report.pdf": "Archive"}


HOLDER = """
import json, sys, time
from lerobot_gui import Action, Desktop
from lerobot_gui.core.chord import Chord

with Desktop() as desktop:
    desktop.begin(Chord("left", ("shift",)))
    for x, y, _ in json.loads(sys.argv[1]):
        desktop.act(Action(x, y, True))
    print(flush=True)
    input()
    desktop.act(Action(x, y, False))
"""


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGQUIT", "SIGKILL", "SIGTSTP"])
def test_a_signal_cancels_the_drag_even_if_it_comes_twice(files, name, tmp_path):
    def as_in_a_terminal():
        for each in (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP):
            signal.signal(each, signal.SIG_DFL)

    command = [sys.executable, "-c", HOLDER, json.dumps(plan_of(files))]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    options = {"preexec_fn": as_in_a_terminal, "process_group": 0, "cwd": tmp_path}
    with subprocess.Popen(command, **pipes, **options) as holder, Person() as person:
        holder.stdout.readline()
        assert person.holds_a_button and person.holds_a_key
        for _ in range(2):
            holder.send_signal(signal.Signals[name])
            time.sleep(0.1)
        wait_for(lambda: not person.holds_a_button and not person.holds_a_key, "The release")
        holder.send_signal(signal.SIGCONT)
        _, error = holder.communicate(b"\n", timeout=20)
        assert holder.returncode and (name != "SIGTSTP" or b"suspended" in error)
    assert moved(files) == {}


def test_a_left_handed_mapping_and_a_lagging_position_change_nothing(files, monkeypatch):
    with Desktop() as desktop, Person() as person:
        real, seen = desktop.mouse._position, [(0, desktop.mouse._position())]

        def lagging():
            seen.append((time.monotonic(), real()))
            return next(place for at, place in reversed(seen) if at < time.monotonic() - 0.01)

        monkeypatch.setattr(desktop.mouse, "_position", lagging)
        usual = list(person.mouse._display.get_pointer_mapping())
        person.mouse._display.set_pointer_mapping([3, 2, 1, *usual[3:]])
        try:
            assert planned(plan_of(files)).perform(desktop, TASK).outcome == "finished"
        finally:
            person.mouse._display.set_pointer_mapping(usual)
    assert moved(files) == {"Report.pdf": "Archive"}


def test_a_display_that_dies_is_one_line():
    with Sandbox(320, 240) as sandbox, sandbox.current():
        desktop = Desktop()
        desktop.act(Action(9, 9, True))
    with pytest.raises(SurfaceError, match="connection to the display has been lost"):
        for x in range(300):
            desktop.act(Action(x, 99, True))
            time.sleep(0.05)
    with pytest.raises(SurfaceError, match="Has the display gone"):
        desktop.screenshot()
    desktop.close()


@pytest.mark.parametrize("scale", [1, 1.5])
def test_html5_drag_and_drop_registers_from_two_steps_and_no_cursor_is_seen(scale):
    def centre(colour):
        rows, columns = (np.asarray(desktop.screenshot()) == colour).all(-1).nonzero()
        return (columns.mean(), rows.mean()) if len(rows) else None

    with Sandbox(*SIZE) as sandbox, sandbox.current(), sync_playwright() as playwright, Desktop() as desktop:
        flags = [*FLAGS, f"--force-device-scale-factor={scale}", "--start-maximized"]
        browser = playwright.chromium.launch(executable_path=system_browser(), headless=False, args=flags)
        page = browser.new_page(no_viewport=True)
        page.goto((PROJECT / "tests/support/drop.html").as_uri())
        wait_for(lambda: centre((0, 0, 255)), "The page")
        desktop.display.wait_until_still(most=5, quiet=0.5)
        desktop.begin()
        desktop.act(Action(*centre((255, 0, 0)), True))
        desktop.act(Action(*centre((0, 0, 255)), False))
        page.wait_for_function("drops === 1", timeout=5000)
        twice = scripted_agent([(700, 600, m) for m in (1, 0, 1, 0)], decided=True)
        twice.perform(desktop, "Double-click there")
        scripted_agent([(600, 600, 1), (600, 600, 0)]).perform(desktop, "Click", button="right")
        assert page.evaluate("heard") == ["drop", "click", "click", "dblclick", "contextmenu"]
        desktop.act(Action(900, 650, False))
        assert len(desktop.screenshot().crop((870, 620, 930, 680)).getcolors()) == 1
        browser.close()


def test_a_screen_that_cannot_be_seen_is_an_error_that_names_the_cause(refused, monkeypatch):
    with Sandbox(320, 240) as sandbox, sandbox.current(), Person() as person:
        assert "no monitor 2" in refused("do", "--task=a", "--monitor=2")
        assert "does not lie on the desktop" in refused("do", "--task=a", "--region=-5,0,100,100")
        display = person.mouse._display
        display.screen().root.change_attributes(background_pixel=0)
        display.screen().root.clear_area()
        display.sync()
        assert "all black" in refused("do", "--task=a")
        with monkeypatch.context() as patch:
            patch.setenv("XAUTHORITY", os.devnull)
            assert "XAUTHORITY" in refused("do", "--task=a")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    assert "Wayland" in refused("do", "--task=a")
    monkeypatch.delenv("XDG_SESSION_TYPE")
    assert "no display" in refused("record", "--root=nowhere")
    monkeypatch.setitem(sys.modules, "Quartz", SimpleNamespace(CGPreflightScreenCaptureAccess=lambda: False))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "Screen Recording" in refused("do", "--task=a")


def test_serve_plans_and_performs_for_the_sdks_client(files, tmp_path):
    (tmp_path / "screen.png").write_bytes(screen := files.screenshot())

    async def converse():
        config = json.loads(run("lerobot-gui", "serve", "--print_config").stdout)["mcpServers"]["hand"]
        config["env"] |= {"HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1"}
        async with Client(StdioServerParameters(**config)) as client:
            tools = (await client.list_tools()).tools
            assert [tool.name for tool in tools] == ["perform", "plan", "screenshot"]
            size, _ = (await client.call_tool("screenshot")).content
            assert json.loads(size.text) == {"width": SIZE[0], "height": SIZE[1]}
            progress = []

            async def note(*report):
                progress.append(report)

            live = await client.call_tool("plan", {"instruction": TASK, "picture_width": 640}, None, note)
            assert progress  # so it had answered before the policy was loaded
            assert live.structured_content["path"][0][:2] == pytest.approx(
                np.divide(plan_of(files)[0][:2], 2), abs=20
            )
            images = (
                {"image_base64": base64.b64encode(screen).decode()},
                {"image_path": str(tmp_path / "screen.png")},
            )
            first, second = [await client.call_tool("plan", {"instruction": TASK} | each) for each in images]
            assert first.structured_content == second.structured_content
            assert first.structured_content["outcome"] == "finished" and moved(files) == {}
            bad = await client.call_tool("plan", {"instruction": TASK, "image_base64": "AAAA"})
            assert bad.is_error and "Cannot read the screenshot" in bad.content[0].text

            async def stopped_in_mid_drag(stop):
                call = asyncio.create_task(client.call_tool("perform", {"instruction": TASK}))
                with Person() as person:
                    await asyncio.to_thread(wait_for, lambda: person.holds_a_button, "The press")
                    stop(call)
                    await asyncio.to_thread(wait_for, lambda: not person.holds_a_button, "The release")
                await asyncio.gather(call, return_exceptions=True)
                assert moved(files) == {}
                files.open(LAYOUT)

            await stopped_in_mid_drag(lambda call: call.cancel())
            calls = asyncio.gather(*(client.call_tool("perform", {"instruction": TASK}) for _ in range(2)))
            with Person() as person:
                await asyncio.to_thread(wait_for, lambda: person.holds_a_button, "The press")
                person.do([(5 + at, 5, 0) for at in range(5)])
            results = [json.loads(each.content[0].text) for each in await calls]
            assert [each["outcome"] for each in results] == ["interrupted"] * 2
            assert [] in [each["path"] for each in results] and moved(files) == {}
            files.open(LAYOUT)
            answer = (await client.call_tool("perform", {"instruction": TASK})).content
            assert moved(files) == {"Report.pdf": "Archive"}
            files.open(LAYOUT)
            (process,) = [each for each in psutil.Process().children() if each.cmdline()[-1:] == ["serve"]]
            await stopped_in_mid_drag(lambda _: process.terminate())
            assert not psutil.wait_procs([process], timeout=10)[1]
            return answer

    text, image = asyncio.run(converse())
    assert json.loads(text.text)["outcome"] == "finished"
    assert Image.open(io.BytesIO(base64.b64decode(image.data))).size == SIZE


ROBOT = ["--robot.type=desktop", "--robot.region=[100,50,1100,640]", "--play_sounds=false"]


def test_lerobot_records_a_person_and_replays_the_recording(files, tmp_path):
    plan, root = plan_of(files), tmp_path / "data"
    data = ["--dataset.repo_id=local/files", f"--dataset.root={root}"]
    command = [BIN / "lerobot-record", *ROBOT, *data, "--teleop.type=mouse", f"--dataset.single_task={TASK}"]
    command += ["--dataset.num_episodes=1", "--dataset.episode_time_s=6", "--dataset.fps=10"]
    command += ["--dataset.video=false", "--dataset.push_to_hub=false"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as recorder, Person() as person:
        assert any("Recording episode 0" in line for line in recorder.stderr)
        threading.Thread(target=recorder.stderr.read).start()
        time.sleep(0.7)
        person.do([(1000, 550, 1), (1000, 550, 0)], pace=0.01)
        person.do([(*plan[0][:2], 0), *plan[:-1], *[(*plan[-1][:2], 1)] * 3, plan[-1]], pace=0.12)
        assert recorder.wait(120) == 0
    assert moved(files) == {"Report.pdf": "Archive"}
    frames = rows(root)
    presses = [at for at, row in enumerate(frames) if row["action"][2] > row["observation.state"][2]]
    assert [frames[at]["action"][:2] for at in presses] == [
        [900, 500],
        [round(plan[0].x) - 100, round(plan[0].y) - 50],
    ]
    # The press selects the file, and its own screenshot does not show that yet.
    label = [round(plan[0].x) - 100 + side * 40 for side in (-1, 1)], round(plan[0].y) - 50 + 28
    crops = [
        Image.open(io.BytesIO(frames[at]["png"])).crop((label[0][0], label[1], label[0][1], label[1] + 20))
        for at in (0, presses[1], presses[1] + 4)
    ]
    before, at_the_press, after = (np.asarray(crop).mean() for crop in crops)
    assert abs(before - at_the_press) < 10 < before - after

    files.open(LAYOUT)
    run("lerobot-replay", *ROBOT, *data, "--dataset.episode=0")
    assert moved(files) == {"Report.pdf": "Archive"}


def test_lerobot_record_does_not_upload_a_screen_unasked(monkeypatch):
    monkeypatch.setattr(sys, "argv", [str(BIN / "lerobot-record"), *ROBOT, "--dataset.repo_id=a/b"])
    with pytest.raises(ValueError, match="push_to_hub=false"):
        make_robot_from_config(DesktopRobotConfig())


def test_lerobot_rollout_runs_the_shipped_policy_and_its_way_home_drops_nothing(files):
    flags = [f"--policy.path={PROJECT / 'policies/pointer'}", f"--task={TASK}", "--fps=10", "--duration=8"]
    run("lerobot-rollout", *ROBOT, *flags, env={})
    assert moved(files) == {"Report.pdf": "Archive"}

    files.open(LAYOUT)
    plan = plan_of(files)
    with make_robot_from_config(DesktopRobotConfig()) as robot:
        for x, y, button in [*((*step[:2], 1) for step in plan), (*plan[-1][:2], 0.9), (*plan[-1][:2], 0.4)]:
            robot.send_action({"x.pos": x, "y.pos": y, "button.pos": button})
    assert moved(files) == {}
