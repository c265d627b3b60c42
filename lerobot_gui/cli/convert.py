"""`lerobot-gui convert`."""

import argparse
import sys

from lerobot_gui.cli.options import (
    SOURCE,
    Commands,
    add_command,
    add_dataset_output,
    add_fps,
    add_root,
    add_screen_size,
    path,
    region,
    write_and_share,
)
from lerobot_gui.core.defaults import HEIGHT, WIDTH


def register(commands: Commands) -> None:
    parser = add_command(commands, "convert", "Bring outside data or weights in.")
    kinds = parser.add_subparsers(required=True, metavar="KIND")

    screendrag = add_command(
        kinds, "screendrag", "Convert data in ScreenDrag's layout to an (x, y, m) dataset."
    )
    screendrag.add_argument("--source", required=True, help=SOURCE)
    screendrag.add_argument("--split", help="a split's name, or any folder in the source; default: its top")
    add_dataset_output(screendrag)
    screendrag.add_argument(
        "--coordinates",
        choices=("screen", "1080p"),
        help="for screenshots that are not 1920×1080: whether actions are in their pixels or in 1920×1080",
    )
    screendrag.set_defaults(run=run_screendrag)

    clicks = add_command(kinds, "clicks", "Convert lists of instructions and clicks to two-step episodes.")
    clicks.add_argument(
        "--source", required=True, help=f"a JSON file; or, with such files at its top, {SOURCE}"
    )
    clicks.add_argument(
        "--images", type=path, help="the folder that image paths start at; default: the source's"
    )
    add_dataset_output(clicks)
    add_screen_size(clicks, f"{WIDTH}×{HEIGHT}")
    clicks.add_argument(
        "--skip_bad", action="store_true", help="count bad records, instead of stopping at one"
    )
    clicks.set_defaults(run=run_clicks, width=WIDTH, height=HEIGHT)

    recording = add_command(
        kinds, "recording", "Convert a screen video and a log of mouse events to a dataset."
    )
    recording.add_argument(
        "--source",
        type=path,
        required=True,
        help="a video or a folder of them, each with NAME.csv or NAME.jsonl; or DuckTrack's folders",
    )
    add_dataset_output(recording)
    recording.add_argument(
        "--events", type=path, help="the log, if it is elsewhere: time, x, y, button, task"
    )
    recording.add_argument("--task", help="the instruction, if the log has none")
    recording.add_argument(
        "--offset", type=float, default=0, help="the log's time at the first frame; default: 0"
    )
    recording.add_argument(
        "--region",
        type=region,
        metavar="LEFT,TOP,WIDTH,HEIGHT",
        help="what the video shows, in the log's coordinates; default: they are its pixels",
    )
    add_fps(recording)
    recording.set_defaults(run=run_recording)

    checkpoint = add_command(
        kinds,
        "checkpoint",
        "Convert the authors' weights, SmolVLA's, or a pointer checkpoint of 0.3.0 or 0.4.0.",
    )
    checkpoint.add_argument("--source", required=True, help=SOURCE)
    add_root(checkpoint)
    checkpoint.set_defaults(run=run_checkpoint)


def run_screendrag(args: argparse.Namespace) -> None:
    from lerobot_gui.data.screendrag import convert_screendrag

    write_and_share(args, lambda: convert_screendrag(args.source, args.root, args.split, args.coordinates))


def run_clicks(args: argparse.Namespace) -> None:
    from lerobot_gui.data.clicks import convert_clicks

    size = (args.width, args.height)
    write_and_share(args, lambda: convert_clicks(args.source, args.root, size, args.images, args.skip_bad))


def run_recording(args: argparse.Namespace) -> None:
    from lerobot_gui.data.recording import convert_recording

    options = args.fps, args.events, args.task, args.offset, args.region
    write_and_share(args, lambda: convert_recording(args.source, args.root, *options))


def run_checkpoint(args: argparse.Namespace) -> None:
    from lerobot_gui.checkpoints import convert_checkpoint

    convert_checkpoint(args.source, args.root)
    print(f"Wrote {args.root}", file=sys.stderr)
