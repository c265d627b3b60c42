"""The shipped weights on a running Chromium: through `perform`, an MCP client and browser-use."""

import asyncio
import json
import re
import shutil
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import psutil
import pytest
from mcp import Client, StdioServerParameters
from playwright.sync_api import sync_playwright
from support.commands import BIN, OFFLINE, PROJECT, run

from lerobot_gui import Agent
from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.errors import BrowserError
from lerobot_gui.screens.browser import FLAGS, system_browser
from lerobot_gui.screens.cdp import open_tab
from lerobot_gui.tasks.env import GuiEnv

pytestmark = pytest.mark.slow

SIZE = (1366, 768)
SCENE = GuiEnv("file_manager", "validation", *SIZE).draw(0)
DRAGGER = """
import json, sys, time
from lerobot_gui.core.action import Action
from lerobot_gui.screens.cdp import open_tab

with open_tab(sys.argv[1]) as screen:
    screen.guard()
    for step in json.loads(sys.argv[2]):
        screen.act(Action(*step))
    print(flush=True)
    time.sleep(60)
"""
PLANNER = """
import asyncio, sys
from browser_use import Agent, Browser, ChatOpenAI
from lerobot_gui.planners.browser_use import Tools

async def main(cdp_url, base_url, command):
    llm = ChatOpenAI("scripted", base_url=base_url, api_key="none")
    browser, tools = Browser(cdp_url=cdp_url, keep_alive=True), Tools(command=command)
    history = await Agent("Tidy up", llm, browser=browser, tools=tools, use_judge=False).run(4)
    print(history.extracted_content(), history.errors())

asyncio.run(main(*sys.argv[1:]))
"""


@pytest.fixture(scope="module")
def browser():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = [*FLAGS[:-1], f"{FLAGS[-1]}, EXCLUDE 127.0.0.1", f"--remote-debugging-port={port}"]
    with sync_playwright() as playwright:
        viewport = dict(zip(("width", "height"), SIZE, strict=True))
        options = {"executable_path": system_browser(), "args": flags, "viewport": viewport}
        yield playwright.chromium.launch_persistent_context("", **options), f"http://127.0.0.1:{port}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The address of the scene's page, and its layout. browser-use closes any tab that shows a file."""
    root = shutil.copytree(SCENE.page.parent, tmp_path_factory.mktemp("site") / "pages")

    def copied(font):
        return Path(shutil.copy(unquote(font[1]), root)).name

    layout = json.loads(re.sub('file://([^"]+)', copied, json.dumps(SCENE.layout)))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{SCENE.page.name}", layout
        server.shutdown()


@pytest.fixture
def page(browser, site):
    page = browser[0].pages[0]
    page.goto(site[0])
    page.evaluate("layout => setup(layout)", site[1])
    assert not is_done(page)
    return page


def is_done(page):
    return SCENE.verify(page.evaluate("state()"))


def test_perform_moves_the_file(page):
    assert Agent.load().perform(page, SCENE.instruction).outcome == "finished" and is_done(page)


def test_serve_on_a_browser_needs_no_display_and_never_guesses_the_tab(browser, page):
    async def converse():
        arguments = {"command": str(BIN / "lerobot-gui"), "args": ["serve", f"--cdp={browser[1]}"]}
        async with Client(StdioServerParameters(**arguments, env=OFFLINE)) as client:
            refusal = await client.call_tool("screenshot")
            text = refusal.content[0].text
            assert refusal.is_error and "Say which tab" in text
            tab = next(each for each in text.partition("has: ")[2].split("; ") if "Files" in each).split()[0]
            return await client.call_tool("perform", {"instruction": SCENE.instruction, "tab": tab})

    page.evaluate("document.title = 'Files'")
    with browser[0].new_page(), ThreadPoolExecutor(1) as thread:  # the sync API holds this thread's loop
        text, _ = thread.submit(asyncio.run, converse()).result().content
    assert json.loads(text.text)["outcome"] == "finished" and is_done(page)


@pytest.mark.parametrize("task", ["file_manager", "desktop_icon"])
def test_the_drag_of_a_killed_process_is_cancelled(browser, task):
    scene, page = GuiEnv(task, "validation", *SIZE).draw(0), browser[0].pages[0]
    page.goto(scene.page.as_uri())
    page.evaluate("layout => setup(layout)", scene.layout)
    path = scene.solve(page.evaluate("state()") | {"pointer": NO_ACTION}, np.random.default_rng(0))
    with subprocess.Popen(
        [BIN / "python", "-c", DRAGGER, browser[1], json.dumps(path[:-1])], stdout=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        assert page.evaluate("state()")["held"]
        (watchdog,) = (each for each in psutil.Process(child.pid).children() if "python" in each.name())
        child.kill()
    watchdog.wait(30)
    assert not page.evaluate("state()")["held"]
    page.mouse.click(*path[-1][:2])
    assert page.evaluate("state()")["model"] == scene.layout["model"]


def test_a_dialog_is_dismissed_and_quoted(browser, page):
    page.evaluate("onclick = () => (window.agreed = confirm('Delete it?'))")
    page.on("dialog", listener := lambda _: None)  # or this connection would dismiss it first

    def click():
        with open_tab(browser[1]) as screen:
            for down in (True, False):
                screen.act(Action(5, 5, down))

    with ThreadPoolExecutor(1) as thread, pytest.raises(BrowserError, match="dismissed: 'Delete it"):
        thread.submit(click).result()
    page.remove_listener("dialog", listener)
    assert page.evaluate("agreed") is False


def test_browser_use_drags_from_an_environment_of_its_own(browser, page, scripted, tmp_path):
    python = tmp_path / "env/bin/python"
    run("uv", "venv", "--quiet", f"--python={BIN / 'python'}", tmp_path / "env")
    run("uv", "pip", "install", "--quiet", f"--python={python}", "browser-use~=0.13.14")
    run("uv", "pip", "install", "--quiet", f"--python={python}", "--no-deps", PROJECT)
    scripted.replies = []
    for action in (
        {"drag": {"instruction": "Drag Xylophone.pdf to Quagmire"}},
        {"drag": {"instruction": SCENE.instruction}},
        {"done": {"text": "Done", "success": True}},
    ):
        answer = dict.fromkeys(("evaluation_previous_goal", "memory", "next_goal"), "-") | {
            "action": [action]
        }
        choice = {
            "index": 0,
            "finish_reason": "stop",
            "message": {"role": "assistant", "content": json.dumps(answer)},
        }
        scripted.replies.append((200, json.dumps({"choices": [choice]})))
    quiet = dict.fromkeys(("ANONYMIZED_TELEMETRY", "BROWSER_USE_VERSION_CHECK"), "false")
    environment = (
        OFFLINE | quiet | {"BROWSER_USE_CONFIG_DIR": str(tmp_path), "SKIP_LLM_API_KEY_VERIFICATION": "true"}
    )
    model = f"http://127.0.0.1:{scripted.server_port}/v1"
    printed = run(
        python, "-c", PLANNER, browser[1], model, BIN / "lerobot-gui", env=environment, cwd=tmp_path
    ).stdout
    assert '"reason": "not_found"' in printed and '"outcome": "finished"' in printed
    assert is_done(page)
