"""`lerobot-gui cache`."""

import argparse
import sys

from lerobot_gui.cli.options import (
    SOURCE,
    Commands,
    add_command,
    add_model_workers,
    add_root,
    path,
    whole_number,
)
from lerobot_gui.core.defaults import CACHE_POLICIES
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import check_free


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "cache",
        "Encode screenshots once, into a dataset on which a pointer policy trains fast.",
    )
    parser.add_argument(
        "--source", action="append", default=[], help=f"a dataset or a cache: {SOURCE}; may be repeated"
    )
    parser.add_argument("--config_path", type=path, metavar="FILE", help="a YAML list of live tasks to plan")
    parser.add_argument(
        "--round",
        type=whole_number(0, 10**4),
        default=0,
        help="from 0: each round of a recipe has scenes that no other has",
    )
    add_root(parser)
    parser.add_argument(
        "--policy_type", choices=CACHE_POLICIES, default=CACHE_POLICIES[0], help="whom it is for"
    )
    parser.add_argument("--vlm_model_name", help="the policy's backbone; default: the shipped policy's")
    parser.add_argument("--device", help="cpu, cuda or mps; default: the best one present")
    add_model_workers(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if not args.source and not args.config_path:
        raise InputError("Give a dataset as --source, a recipe as --config_path, or both.")
    check_free(args.root)
    from lerobot_gui.cache.writer import write_cache

    write_cache(
        args.source,
        args.config_path,
        args.root,
        args.vlm_model_name,
        args.device,
        args.workers,
        args.policy_type,
        args.round,
        args.cluster,
    )
    print(f"Wrote {args.root}", file=sys.stderr)
