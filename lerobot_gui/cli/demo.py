"""`lerobot-gui demo`."""

import argparse
import re
import sys
from datetime import datetime
from pathlib import Path

from lerobot_gui.cli.options import Commands, add_command, add_policy, path, whole_number
from lerobot_gui.output import staged

TASKS = "files,slides,timeline,puzzles,handwriting,click"


def register(commands: Commands) -> None:
    parser = add_command(commands, "demo", "Watch a policy do live tasks: write a report with animations.")
    add_policy(parser)
    parser.add_argument(
        "--task", default=TASKS, help="categories or domains, with commas; default: every domain"
    )
    parser.add_argument(
        "--episodes", type=whole_number(1, 100), default=3, help="for each of those; default: %(default)s"
    )
    parser.add_argument("--seed", type=whole_number(0), default=1000, help="the first; default: %(default)s")
    parser.add_argument(
        "--output_dir", type=path, help="a new or empty folder; default: outputs/demo/DATE_TIME"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lerobot_gui.scoring.animation import animate
    from lerobot_gui.scoring.live import attempt
    from lerobot_gui.scoring.report import render_report
    from lerobot_gui.tasks.env import GuiEnv

    output = args.output_dir or Path("outputs/demo", f"{datetime.now():%Y-%m-%d_%H-%M-%S}")
    seeds = range(args.seed, args.seed + args.episodes * len(re.split("[,+]", args.task)))
    with GuiEnv(args.task, "test") as env, staged(output) as folder:
        env.begin(args.seed)  # a missing browser shows now, not after the download
        print("Loading the policy. The first run downloads its 2 GB backbone.", file=sys.stderr)
        from lerobot_gui.agent import Agent

        agent = Agent.load(args.policy, device=args.device, dtype=args.dtype)
        episodes = []
        for number, seed in enumerate(seeds, 1):
            env.begin(seed)
            outcome, episode = attempt(env, agent)
            episodes.append((outcome, animate(list(episode.frames), env.png)))
            print(f"{number:3}/{len(seeds)}  {outcome.verdict:13}  {outcome.instruction}", file=sys.stderr)
        folder.mkdir()
        name = Path(args.policy).name if args.policy else "the shipped weights"
        (folder / "report.html").write_text(render_report(name, episodes), "utf-8")
    print(f"{sum(outcome.success for outcome, _ in episodes)} of {len(seeds)} done. Open:", file=sys.stderr)
    print(output / "report.html")
