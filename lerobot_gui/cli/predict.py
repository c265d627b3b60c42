"""`lerobot-gui predict`."""

import argparse
import json
import sys

from lerobot_gui.cli.options import (
    Commands,
    add_command,
    add_policy,
    add_step_limit_and_seed,
    load_quietly,
    path,
)
from lerobot_gui.core.outcome import Outcome


def register(commands: Commands) -> None:
    parser = add_command(commands, "predict", "Print, as JSON, what the policy would do on one screenshot.")
    add_policy(parser)
    parser.add_argument("--screen", type=path, required=True, help="the screenshot, in any common format")
    parser.add_argument("--task", required=True, help="the instruction")
    parser.add_argument("--draw", type=path, metavar="FILE", help="also draw the path, into a new image file")
    add_step_limit_and_seed(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lerobot_gui.core.image import check_new_picture, draw_path, open_screen, save_private

    screen = open_screen(args.screen)
    if args.draw:
        check_new_picture(args.draw)
    result = load_quietly(args).preview(screen, args.task, args.max_steps)
    if result.outcome is not Outcome.FINISHED:
        print(result.message, file=sys.stderr)
    if args.draw:
        save_private(draw_path(screen, result.path), args.draw)
    print(json.dumps(result.to_json()))
