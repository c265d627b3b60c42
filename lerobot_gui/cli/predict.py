"""`lerobot-gui predict`."""

import argparse
import json
import sys

from lerobot_gui.cli.options import (
    Commands,
    add_command,
    add_policy,
    add_step_limit_and_seed,
    load_agent,
    path,
)
from lerobot_gui.core.action import to_json


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "predict", 'Print the path for one screenshot: {"path": [[x, y, m], ...]}.'
    )
    add_policy(parser)
    parser.add_argument("--screen", type=path, required=True, help="the screenshot, in any common format")
    parser.add_argument("--task", required=True, help="the instruction")
    parser.add_argument("--draw", type=path, metavar="FILE", help="also draw the path, into a new image file")
    add_step_limit_and_seed(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lerobot_gui.core.image import check_new_picture, draw_path, open_screen

    screen = open_screen(args.screen)
    if args.draw:
        check_new_picture(args.draw)
    agent = load_agent(args)
    steps = agent.plan(screen, args.task, args.max_steps)
    if agent.declined:
        print("The policy did not find what the instruction names, and did not press.", file=sys.stderr)
    if agent.timed_out:
        print(f"The policy had not finished after {args.max_steps} steps.", file=sys.stderr)
    if args.draw:
        draw_path(screen, steps).save(args.draw)
    print(json.dumps({"path": to_json(steps)}))
