"""Flags and flag types that several subcommands share."""

import argparse
import contextlib
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from lerobot_gui.core.defaults import FPS, MAX_STEPS, MODEL_WORKERS, WORDINGS
from lerobot_gui.core.errors import InputError

if TYPE_CHECKING:
    from lerobot_gui.agent import Agent

SOURCE = "a folder, or a Hub id as OWNER/NAME or OWNER/NAME@REVISION"

type Commands = argparse._SubParsersAction[Parser]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: error: {message} (see --help)\n")


def add_command(commands: Commands, name: str, summary: str) -> Parser:
    return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def path(text: str) -> Path:
    return Path(text).expanduser()  # shells leave the ~ in --root=~/data alone


def whole_number(least: int, most: int = 2**62) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return parse


def seconds(text: str) -> float:
    if not 0 <= float(text) <= 86_400:
        raise argparse.ArgumentTypeError(f"expected from 0 to 86400 seconds, not {text!r}")
    return float(text)


def region(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"(-?\d{1,6}, ?){2}[1-9]\d{0,5}, ?[1-9]\d{0,5}", text):
        raise argparse.ArgumentTypeError(
            f"expected LEFT,TOP,WIDTH,HEIGHT, such as 0,0,1280,720, not {text!r}"
        )
    return tuple(map(int, text.split(",")))


def add_screen_size(parser: Parser, default: str) -> None:
    for side in ("width", "height"):
        parser.add_argument(f"--{side}", type=whole_number(1), help=f"of the screen; default: {default}")


def add_wording(parser: Parser) -> None:
    parser.add_argument("--wording", choices=WORDINGS, help="default: plain, which for widgets is varied")


def add_policy(parser: Parser, others: str = "") -> None:
    parser.add_argument(
        "--policy", help=f"a checkpoint folder or a Hub id{others}; default: the shipped weights"
    )
    parser.add_argument("--device", help="cpu, cuda or mps; default: the best one present")
    parser.add_argument("--dtype", help="float32 or bfloat16; default: bfloat16 where the hardware has it")


def add_step_limit_and_seed(parser: Parser) -> None:
    parser.add_argument(
        "--max_steps", type=whole_number(1, 10_000), default=MAX_STEPS, help="default: %(default)s"
    )
    parser.add_argument("--seed", type=whole_number(0), default=0, help="of the noise; default: %(default)s")


def add_model_workers(parser: Parser) -> None:
    add_workers(parser, f"default: one for each core, up to {MODEL_WORKERS}")


def add_workers(parser: Parser, about: str) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=whole_number(1, 1024), help=about)
    where.add_argument("--cluster", metavar="ADDRESS", help="of a Dask scheduler, whose workers do the work")


def load_agent(args: argparse.Namespace) -> "Agent":
    from lerobot_gui.agent import Agent

    return Agent.load(args.policy, device=args.device, dtype=args.dtype, seed=args.seed)


def load_quietly(args: argparse.Namespace) -> "Agent":
    with contextlib.redirect_stdout(sys.stderr):  # libraries print, and stdout is for the answer alone
        return load_agent(args)


def add_fps(parser: Parser) -> None:
    parser.add_argument(
        "--fps", type=whole_number(1, 60), default=FPS, help="steps a second of a drag; default: %(default)s"
    )


def add_root(parser: Parser) -> None:
    parser.add_argument("--root", type=path, required=True, help="the folder to write; new or empty")


def add_dataset_output(parser: Parser) -> None:
    add_root(parser)
    parser.add_argument(
        "--push_to_hub", metavar="OWNER/NAME", help="also upload it, as a new private dataset"
    )
    parser.add_argument("--public", action="store_true", help="make the upload public")


def write_and_share(args: argparse.Namespace, write: Callable[[], str]) -> None:
    """Runs `write`, which returns the card's description, and uploads the result if asked to."""
    if args.push_to_hub:
        from lerobot_gui.data.card import check_upload, upload

        check_upload(args.push_to_hub, args.public)
    elif args.public:
        raise InputError("--public needs --push_to_hub=OWNER/NAME.")
    about = write()
    print(f"Wrote {args.root}", file=sys.stderr)
    if args.push_to_hub:
        upload(args.root, args.push_to_hub, args.public, about)
        print(f"Uploaded {args.push_to_hub}", file=sys.stderr)
