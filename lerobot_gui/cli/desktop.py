"""`lerobot-gui do`, `record` and `serve`: the commands that use the real screen."""

import argparse
import contextlib
import itertools
import json
import os
import sys
import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from lerobot_gui.cli.options import (
    Commands,
    Parser,
    add_command,
    add_dataset_output,
    add_fps,
    add_policy,
    add_step_limit_and_seed,
    load_agent,
    load_quietly,
    path,
    region,
    seconds,
    whole_number,
    write_and_share,
)
from lerobot_gui.core.chord import BUTTONS, KEYS, Chord
from lerobot_gui.core.defaults import TIMEOUT
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.outcome import Outcome
from lerobot_gui.core.output import check_free

if TYPE_CHECKING:
    from lerobot_gui.screens.desktop import Desktop
    from lerobot_gui.screens.live import LiveScreen

EXIT_STATUSES, UNFINISHED = {Outcome.FINISHED: 0, Outcome.DECLINED: 3, Outcome.FAILED: 5}, 4
SESSION = ("DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "HF_HOME", "HF_HUB_CACHE")
"""What the server needs of the environment, and a client does not pass on."""


def register(commands: Commands) -> None:
    do = add_command(
        commands, "do", "Carry out one instruction on the real screen. Move the mouse to stop it."
    )
    do.add_argument("--task", required=True, help='the instruction, such as "Drag Report.pdf to Archive"')
    do.add_argument("--button", choices=BUTTONS, default=BUTTONS[0], help="default: %(default)s")
    do.add_argument(
        "--hold",
        type=lambda text: text.split(","),
        action="extend",
        default=[],
        metavar="KEYS",
        help=f"held with the button, such as ctrl,shift; from {', '.join(KEYS)}",
    )
    do.add_argument("--dry_run", action="store_true", help="only draw the path, and touch nothing")
    do.add_argument(
        "--draw",
        type=path,
        metavar="FILE",
        help="draw the path into a new image; for a dry run, path_DATE_TIME.png",
    )
    do.add_argument("--delay", type=seconds, default=0, help="seconds to wait before looking; default: 0")
    do.set_defaults(run=run_do)

    record = add_command(
        commands, "record", "Record your own demonstrations, as a dataset. No key is stored."
    )
    add_dataset_output(record)
    record.add_argument("--task", help="the instruction of every episode; default: ask for each")
    record.add_argument(
        "--episodes", type=whole_number(1), help="default: until Ctrl-C or an empty instruction"
    )
    record.add_argument(
        "--delay",
        type=seconds,
        default=3,
        help="seconds from an instruction to its episode; default: %(default)s",
    )
    record.add_argument(
        "--rest",
        type=seconds,
        default=2,
        help="seconds without the mouse that end an episode; default: %(default)s",
    )
    add_fps(record)
    record.set_defaults(run=run_record)

    serve = add_command(commands, "serve", "Offer the policy to a planner, as an MCP server on stdio.")
    serve.add_argument(
        "--print_config",
        action="store_true",
        help="only print a client's configuration for this desktop session",
    )
    serve.set_defaults(run=run_serve)

    for parser in (do, serve):
        add_policy(parser)
        add_step_limit_and_seed(parser)
        parser.add_argument(
            "--timeout", type=seconds, default=TIMEOUT, help="in seconds; default: %(default)g"
        )
    _add_screen(do)
    _add_screen(record)
    _add_screen(serve).add_argument(
        "--cdp", metavar="URL", help="a running Chromium instead, such as http://127.0.0.1:9222"
    )


def _add_screen(parser: Parser) -> argparse._MutuallyExclusiveGroup:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--monitor", type=whole_number(0, 99), help="from 1, or 0 for all; default: the main one"
    )
    either.add_argument(
        "--region", type=region, metavar="LEFT,TOP,WIDTH,HEIGHT", help="a part of the desktop"
    )
    return either


def _desktop(args: argparse.Namespace) -> "Desktop":
    from lerobot_gui.screens.desktop import Desktop

    return Desktop(args.monitor, args.region)


def run_do(args: argparse.Namespace) -> int:
    from lerobot_gui.core.image import check_new_picture, draw_path, save_private

    draw = args.draw or (Path(f"path_{datetime.now():%Y-%m-%d_%H-%M-%S}.png") if args.dry_run else None)
    if draw:
        check_new_picture(draw)
    options = Chord.of(args.button, args.hold)._asdict() | {
        "max_steps": args.max_steps,
        "timeout": args.timeout,
    }
    with _desktop(args) as desktop:
        agent = load_quietly(args)
        time.sleep(args.delay)
        screen = desktop.screenshot()
        result = agent.perform(desktop, args.task, dry_run=args.dry_run, **options)
    print(json.dumps(result.to_json()))
    if draw:
        save_private(draw_path(screen, result.path), draw)
        print(f"{'Nothing was touched. ' * args.dry_run}The path is drawn in {draw}", file=sys.stderr)
    if result.outcome is not Outcome.FINISHED:
        print(result.message, file=sys.stderr)
    return EXIT_STATUSES.get(result.outcome, UNFINISHED)


def run_record(args: argparse.Namespace) -> None:
    from lerobot_gui.screens.display import Display

    def ask() -> str:
        print("Instruction, or nothing to finish: ", end="", file=sys.stderr, flush=True)
        return input().strip()

    def instructions(done: int) -> Iterator[str]:
        given = itertools.repeat(args.task.strip()) if args.task else iter(ask, "")
        return itertools.islice(given, args.episodes and max(args.episodes - done, 0))

    if args.task is not None and not args.task.strip():
        raise InputError("The instruction is empty.")
    check_free(args.root)
    with contextlib.closing(Display(args.monitor, args.region)) as display:
        from lerobot_gui.desktop.recorder import Timing, record

        timing = Timing(args.fps, args.delay, args.rest)
        write_and_share(args, lambda: record(args.root, display, instructions, timing))


def run_serve(args: argparse.Namespace) -> None:
    def open_live(tab: str) -> contextlib.AbstractContextManager["LiveScreen"]:
        if not args.cdp:
            return _desktop(args)
        from lerobot_gui.screens.cdp import open_tab

        return open_tab(args.cdp, tab)

    if args.print_config:
        flags = [each for each in sys.argv[1:] if each != "--print_config"]
        session = {name: os.environ[name] for name in SESSION if name in os.environ}
        server = {"command": str(Path(sys.argv[0]).absolute()), "args": flags, "env": session}
        return print(json.dumps({"mcpServers": {"hand": server}}, indent=2))

    from lerobot_gui.planners.mcp_server import serve

    serve(lambda: load_agent(args), open_live, args.max_steps, args.timeout)
