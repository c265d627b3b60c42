"""`lerobot-gui cache`."""

import argparse
import sys
from pathlib import Path
from typing import Any

from lerobot_gui.cli.options import (
    SOURCE,
    Commands,
    Parser,
    add_command,
    add_root,
    add_screen_size,
    path,
    read_yaml,
    recipe_flags,
    share,
    whole_number,
)
from lerobot_gui.errors import InputError
from lerobot_gui.output import check_free


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "cache",
        "Keep the frozen VLM's outputs as a dataset, on which the pointer recipe trains fast.",
    )
    parser.add_argument("--source", action="append", default=[], help=f"a dataset: {SOURCE}; may be repeated")
    parser.add_argument(
        "--config_path", type=path, metavar="FILE", help="a YAML list of live tasks to sketch"
    )
    add_root(parser)
    parser.add_argument("--vlm_model_name", help="the policy's backbone; default: the shipped policy's")
    parser.add_argument("--device", help="cpu, cuda or mps; default: the best one present")
    parser.add_argument("--workers", type=whole_number(1, 256), help="default: one for each core, up to 4")
    parser.set_defaults(run=run)


def add_entry_flags(parser: Parser) -> None:
    parser.add_argument("--task", required=True)
    parser.add_argument("--scenes", type=whole_number(1, 10**6), required=True)
    parser.add_argument("--instructions", type=whole_number(1, 1024))
    parser.add_argument("--absent", type=share)
    parser.add_argument("--split")
    parser.add_argument("--seed", type=whole_number(0, 2**32))
    add_screen_size(parser, "")


def read_entries(file: Path) -> list[dict[str, Any]]:
    entries = read_yaml(file)
    if not isinstance(entries, list) or not entries:
        raise InputError(f"{file} should hold a list of entries, such as `- {{task: files, scenes: 100}}`.")
    flags = [
        recipe_flags(entry, f"lerobot-gui cache: entry {number} of {file}", add_entry_flags)
        for number, entry in enumerate(entries, 1)
    ]
    return [{name: value for name, value in entry.items() if value is not None} for entry in flags]


def run(args: argparse.Namespace) -> None:
    if not args.source and not args.config_path:
        raise InputError("Give a dataset as --source, a recipe as --config_path, or both.")
    check_free(args.root)
    entries = read_entries(args.config_path) if args.config_path else []

    from lerobot_gui.data.cache import write_cache

    write_cache(args.source, entries, args.root, args.vlm_model_name, args.device, args.workers)
    print(f"Wrote {args.root}", file=sys.stderr)
