"""Runs the commands of docs/tutorial.md as they are written, with a script in the place of the person.

python scripts/measure.py tutorial WORK_FOLDER [--quick]
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

from measurements.common import BIN

from lerobot_gui.tasks.env import GuiEnv

PROJECT = Path(__file__).parents[2]
QUICK = {"--episodes=30": "--episodes=1", "--steps=400": "--steps=2"}
PACE = 0.05  # s between the steps of a drag


def commands() -> list[list[str]]:
    blocks = re.findall(r"```bash\n(.*?)```", (PROJECT / "docs/tutorial.md").read_text("utf-8"), re.DOTALL)
    return [shlex.split(line) for block in blocks for line in block.replace("\\\n", "").splitlines()]


def demonstrate(command: list[str], work: Path) -> None:
    """Sets up scenes of the train split, types each instruction, and moves the mouse as the expert would."""
    with GuiEnv("impress_rotate", "train") as env:
        env.begin(0)
        with env.surface.current():  # type: ignore[attr-defined]
            recorder = subprocess.Popen(
                command, cwd=work, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True
            )
        assert recorder.stdin and recorder.stderr
        with recorder:
            for seed in range(int(command[-1].removeprefix("--episodes="))):
                env.begin(seed)
                print(env.task_description, file=recorder.stdin, flush=True)
                assert any("Recording:" in line for line in recorder.stderr)
                for action in env.solve():
                    env.act(action)
                    time.sleep(PACE)
                assert any("Saved" in line for line in recorder.stderr)
            print(recorder.communicate()[1], file=sys.stderr)
        assert recorder.returncode == 0


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("work", type=Path, help="a new folder")
    parser.add_argument(
        "--quick", action="store_true", help="one episode and two steps: only whether it runs"
    )


def run(args: argparse.Namespace) -> None:
    args.work.mkdir(parents=True)
    (args.work / "policies").symlink_to(PROJECT.resolve() / "policies")
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    for written in commands():
        command, start = [QUICK.get(word, word) if args.quick else word for word in written], time.monotonic()
        if command[1] == "record":
            demonstrate(command, args.work)
        else:
            subprocess.run(command, cwd=args.work, check=True)
        print(f"== {' '.join(command[:2])}: {time.monotonic() - start:.0f} s", flush=True)
