"""`lerobot-gui demo`."""

import argparse
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

from lerobot_gui.cli.options import Commands, add_command, add_policy, path, whole_number
from lerobot_gui.core.output import check_free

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
    from lerobot_gui.scoring import Player, score
    from lerobot_gui.scoring.live import Sample

    output = args.output_dir or Path("outputs/demo", f"{datetime.now():%Y-%m-%d_%H-%M-%S}")
    check_free(output)
    with closing(Sample(args.task, args.episodes, "test", args.seed)) as sample:
        sample.env.begin(args.seed)  # a missing browser shows now, not after the download
        print("Loading the policy. The first run downloads its 2 GB backbone.", file=sys.stderr)
        episodes = score(sample, Player(args.policy, args.device, args.dtype), output)["episodes"]
    for episode in episodes:
        print(f"{episode['reason'] or 'done':16} {episode['instruction']}", file=sys.stderr)
    print(f"{sum(not each['reason'] for each in episodes)} of {len(episodes)} done. Open:", file=sys.stderr)
    print(output / "report.html")
