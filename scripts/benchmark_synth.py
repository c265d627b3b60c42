"""Times `lerobot-gui synth` on the five domains at 1920×1080, and follows its memory.

    python scripts/benchmark_synth.py [--episodes 50 500]

Times are of the whole command, start-up included, and are also given for an episode of 21 steps. The peer is
the plain way to the same data, without its start-up: Playwright's mouse and screenshots into LeRobot's
`add_frame`.
"""

import argparse
import io
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
from PIL import Image
from playwright.sync_api import sync_playwright

from lerobot_gui.action import NO_ACTION, REST_STEPS, SCREEN_KEY
from lerobot_gui.tasks.browser import system_browser
from lerobot_gui.tasks.catalog import DOMAINS
from lerobot_gui.tasks.env import GuiEnv

TASK = ",".join(DOMAINS)
STEPS = 21
PEER_EPISODES = 10


def ours(episodes: int, root: Path) -> float:
    command = [Path(sys.executable).with_name("lerobot-gui"), "synth", f"--task={TASK}", f"--root={root}"]
    start, peak = time.perf_counter(), 0
    with psutil.Popen([*command, f"--episodes={episodes}"], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_full_info().pss for each in family))
            with suppress(psutil.TimeoutExpired):
                process.wait(2)
    seconds = time.perf_counter() - start
    frames = json.loads((root / "meta/info.json").read_text())["total_frames"]
    stored = sum(file.stat().st_size for file in root.rglob("*"))
    print(
        f"{episodes} episodes, {frames} steps: {seconds:.0f} s, {seconds / episodes:.2f} s an episode, "
        f"{STEPS * seconds / frames:.2f} s for {STEPS} steps, {stored / episodes / 1e6:.1f} MB an episode, "
        f"{peak / 1e9:.2f} GB at the peak in all processes",
        flush=True,
    )
    return STEPS * seconds / frames


def peer(root: Path) -> float:
    from lerobot.datasets import LeRobotDataset

    env = GuiEnv(TASK, "train")
    screen = {"dtype": "image", "shape": (*env.size[::-1], 3), "names": ["height", "width", "channels"]}
    features = {SCREEN_KEY: screen, "action": {"dtype": "float32", "shape": (3,), "names": None}}
    dataset = LeRobotDataset.create("a/b", 10, features, root, video_backend="pyav", image_writer_threads=4)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_browser())
        page = browser.new_page(viewport={"width": env.size[0], "height": env.size[1]})
        start = time.perf_counter()
        for scene in map(env.draw, range(PEER_EPISODES)):
            page.goto(scene.page.as_uri())
            page.evaluate("layout => setup(layout)", scene.layout)
            steps = scene.solve(page.evaluate("state()") | {"pointer": NO_ACTION}, np.random.default_rng(0))
            down = False
            for step in steps + steps[-1:] * REST_STEPS:
                frame = {SCREEN_KEY: Image.open(io.BytesIO(page.screenshot())), "task": scene.instruction}
                dataset.add_frame(frame | {"action": np.array(step, dtype=np.float32)})
                page.mouse.move(step.x, step.y)
                if step.down != down:
                    (page.mouse.down if (down := step.down) else page.mouse.up)()
            dataset.save_episode()
        dataset.finalize()
        return STEPS * (time.perf_counter() - start) / dataset.meta.total_frames


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--episodes", type=int, nargs="+", default=[50, 500])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        times = [ours(episodes, Path(work, str(episodes))) for episodes in args.episodes]
        plain = peer(Path(work, "peer"))
    ratios = " and ".join(f"{plain / each:.1f}" for each in times)
    print(f"The peer: {plain:.2f} s for {STEPS} steps; we have {ratios} times its speed")


if __name__ == "__main__":
    main()
