"""Times `lerobot-gui synth` at 1920×1080, and the dataset writer alone.

Times of `synth` are of the whole command, start-up included. The peer is the plain way to the same data,
without its start-up: Playwright's mouse and screenshots into LeRobot's `add_frame`.
"""

import argparse
import io
import json
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from lerobot.datasets import LeRobotDataset
from measurements.common import DRAG_STEPS, cost_of
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from lerobot_gui.core.action import NO_ACTION, REST_STEPS, SCREEN_KEY
from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.core.defaults import FPS, HEIGHT, WIDTH
from lerobot_gui.core.episode import Frame
from lerobot_gui.data.writer import write_dataset
from lerobot_gui.screens.browser import system_browser
from lerobot_gui.tasks.catalog import DOMAINS
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.task import Task

TASK = ",".join(DOMAINS)
PEER_EPISODES = 10
WRITES = 3


def synth(task: str, episodes: int, root: Path) -> float:
    cost = cost_of("synth", f"--task={task}", f"--root={root}", f"--episodes={episodes}")
    frames = json.loads((root / "meta/info.json").read_text())["total_frames"]
    stored = sum(file.stat().st_size for file in root.rglob("*"))
    print(
        f"{episodes} episodes, {frames} steps: {cost}; {cost.seconds / episodes:.2f} s and "
        f"{stored / episodes / 1e6:.1f} MB an episode",
        flush=True,
    )
    return DRAG_STEPS * cost.seconds / frames


def stock_write(root: Path, episodes: Iterable[Iterable[Frame]]) -> float:
    """Seconds for each frame, with `add_frame`."""
    start = time.perf_counter()
    screen = {"dtype": "image", "shape": (HEIGHT, WIDTH, 3), "names": ["height", "width", "channels"]}
    features = {SCREEN_KEY: screen, "action": {"dtype": "float32", "shape": (3,), "names": None}}
    dataset = LeRobotDataset.create("a/b", FPS, features, root, video_backend="pyav", image_writer_threads=4)
    for frames in episodes:
        for frame in frames:
            image, action = Image.open(io.BytesIO(frame.screen)), np.array(frame.action, dtype=np.float32)
            dataset.add_frame({SCREEN_KEY: image, "action": action, "task": frame.task})
        dataset.save_episode()
    dataset.finalize()
    return (time.perf_counter() - start) / dataset.meta.total_frames


def stock_play(page: Page, scene: Task) -> Iterator[Frame]:
    page.goto(scene.page.as_uri())
    page.evaluate("layout => setup(layout)", scene.layout)
    state = NO_ACTION
    steps = scene.solve(page.evaluate("state()") | {"pointer": state}, np.random.default_rng(0))
    for step in steps + steps[-1:] * REST_STEPS:
        yield Frame(page.screenshot(), scene.instruction, state, step)
        page.mouse.move(step.x, step.y)
        if step.down != state.down:
            (page.mouse.down if step.down else page.mouse.up)()
        state = step


def peer(root: Path) -> float:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_browser())
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        scenes = map(GuiEnv(TASK, "train").draw, range(PEER_EPISODES))
        return DRAG_STEPS * stock_write(root, (stock_play(page, scene) for scene in scenes))


def writers(source: Path, work: Path) -> None:
    """In turn, after one round to warm up."""
    episode, ours, stock = DatasetReader(str(source)).episode(0), [], []
    frames = list(episode.frames)
    for number in range(WRITES + 1):
        start = time.perf_counter()
        write_dataset(
            work / f"{number}/ours", [episode], size=(WIDTH, HEIGHT), fps=FPS, rest_steps=0, about=""
        )
        ours.append(time.perf_counter() - start)
        stock.append(len(frames) * stock_write(work / f"{number}/stock", [frames]))
    our_time, stock_time = (statistics.median(times[1:]) for times in (ours, stock))
    print(
        f"Writing {len(frames)} frames: {our_time:.2f} s, {stock_time / our_time:.1f} times add_frame's speed"
    )


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--task", default=TASK, help="default: the five domains, the only ones with a peer")
    parser.add_argument("--episodes", type=int, nargs="+", default=[50, 500])


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        times = [synth(args.task, episodes, work / str(episodes)) for episodes in args.episodes]
        if args.task != TASK:
            return
        plain = peer(work / "peer")
        for each in times:
            print(
                f"{DRAG_STEPS} steps: {each:.2f} s; the peer {plain:.2f} s, or {plain / each:.1f} times that"
            )
        writers(work / str(args.episodes[0]), work / "writers")
