"""`lerobot-gui synth`."""

import argparse
import dataclasses
import re
from pathlib import Path
from typing import Any

from lerobot_gui.cli.options import (
    Commands,
    Parser,
    add_command,
    add_dataset_output,
    add_screen_size,
    path,
    read_yaml,
    recipe_flags,
    share,
    whole_number,
    write_and_share,
)
from lerobot_gui.errors import InputError
from lerobot_gui.output import check_free
from lerobot_gui.tasks.settings import HEIGHT, SPLITS, WIDTH, default_split


def register(commands: Commands) -> None:
    parser = add_command(commands, "synth", "Make verified demonstrations of live tasks, as a dataset.")
    parser.add_argument("--config_path", type=path, metavar="FILE", help="a YAML recipe; flags override it")
    add_recipe_flags(parser)
    add_dataset_output(parser)
    parser.add_argument("--workers", type=whole_number(1, 1024), help="browsers; default: one for each core")
    parser.set_defaults(run=run)


def add_recipe_flags(parser: Parser) -> None:
    """They have no defaults here, so that a recipe's values show through."""
    parser.add_argument("--task", help="a category, a domain or all, or several with commas; or benchmark")
    parser.add_argument("--episodes", type=whole_number(1, 10**7), help="how many, in all")
    parser.add_argument("--split", choices=SPLITS, help="default: train, or test for the benchmark")
    parser.add_argument("--seed", type=whole_number(0), help="the first seed; default: 0")
    add_screen_size(parser, f"{WIDTH}×{HEIGHT}")
    parser.add_argument(
        "--recoveries", type=share, help="the share of episodes with a wrong step; default: 0"
    )
    parser.add_argument("--shard", type=shard, metavar="I/N", help="make only part I of N, counted from 0")
    parser.add_argument(
        "--llm_url", help="an OpenAI-compatible address, up to /v1, that proposes the instructions"
    )
    parser.add_argument("--llm_model", help="the model's name there")


def shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text)
    if not match or int(match[1]) >= int(match[2]):
        raise argparse.ArgumentTypeError(f"expected I/N with I from 0 to N - 1, such as 0/8, not {text!r}")
    return int(match[1]), int(match[2])


def read_recipe(file: Path) -> dict[str, Any]:
    content = read_yaml(file)
    if isinstance(content, dict) and "llm_url" in content:
        # A shared recipe could otherwise send the key to an address of its choosing.
        raise InputError(f"{file} names llm_url, which is taken only as a flag.")
    return recipe_flags(content, f"lerobot-gui synth: {file}", add_recipe_flags)


def run(args: argparse.Namespace) -> None:
    from lerobot_gui.data.recipe import Recipe
    from lerobot_gui.data.synth import synthesise

    names = [field.name for field in dataclasses.fields(Recipe)]
    sources = (read_recipe(args.config_path) if args.config_path else {}, vars(args))
    flags = {name: source[name] for source in sources for name in names if source.get(name) is not None}
    if missing := [f"--{name}" for name in ("task", "episodes") if name not in flags]:
        raise InputError(f"Give {' and '.join(missing)}, as a flag or in the recipe of --config_path.")
    flags.setdefault("split", default_split(flags["task"], "train"))
    recipe = Recipe(**flags)
    check_free(args.root)
    write_and_share(args, lambda: synthesise(recipe, args.root, args.workers))
