"""`lerobot-gui mix`."""

import argparse

from lerobot_gui.cli.options import (
    SOURCE,
    Commands,
    add_command,
    add_dataset_output,
    add_screen_size,
    whole_number,
    write_and_share,
)
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import check_free


def register(commands: Commands) -> None:
    parser = add_command(commands, "mix", "Merge datasets of any screen size and frame rate, at a ratio.")
    parser.add_argument("--source", required=True, action="extend", nargs="+", help=f"{SOURCE}; give several")
    add_dataset_output(parser)
    parser.add_argument(
        "--ratio",
        type=ratio,
        help="each source's share of the frames, such as 3:1, or none for every episode once; "
        "default: 4 drag frames to 1 click frame",
    )
    parser.add_argument("--frames", type=whole_number(1), help="in all; default: enough to leave nothing out")
    add_screen_size(parser, "as in the source with the most drag frames")
    parser.add_argument(
        "--seed", type=whole_number(0), default=0, help="picks episodes; default: %(default)s"
    )
    parser.set_defaults(run=run)


def ratio(text: str) -> list[float]:
    parts = [] if text == "none" else [float(part) for part in text.split(":")]
    if not all(1e-6 <= part <= 1e6 for part in parts):
        raise argparse.ArgumentTypeError(f"expected positive numbers such as 3:1, or none, not {text!r}")
    return parts


def run(args: argparse.Namespace) -> None:
    if bool(args.width) != bool(args.height):
        raise InputError("--width and --height go together.")
    check_free(args.root)
    from lerobot_gui.data.mix import mix

    size = (args.width, args.height) if args.width else None
    write_and_share(args, lambda: mix(args.source, args.root, args.ratio, args.frames, size, args.seed))
