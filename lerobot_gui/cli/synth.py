"""`lerobot-gui synth`."""

import argparse

from lerobot_gui.cli.options import (
    Commands,
    Parser,
    add_command,
    add_dataset_output,
    add_screen_size,
    add_wording,
    add_workers,
    path,
    write_and_share,
)
from lerobot_gui.core.defaults import HEIGHT, SPLITS, WIDTH
from lerobot_gui.core.output import check_free


def register(commands: Commands) -> None:
    parser = add_command(commands, "synth", "Make verified demonstrations of live tasks, as a dataset.")
    parser.add_argument("--config_path", type=path, metavar="FILE", help="a YAML recipe; flags override it")
    add_recipe_flags(parser)
    add_dataset_output(parser)
    add_workers(parser, "browsers; default: one for each core")
    parser.set_defaults(run=run)


def add_recipe_flags(parser: Parser) -> None:
    """They have no defaults here, so that a recipe's values show through."""
    parser.add_argument("--task", help="a category, a domain or all, or several with commas; or a benchmark")
    parser.add_argument("--episodes", help="how many, in all")
    parser.add_argument("--split", choices=SPLITS, help="default: train, or test for the benchmark")
    add_wording(parser)
    parser.add_argument("--seed", help="the first seed; default: 0")
    add_screen_size(parser, f"{WIDTH}×{HEIGHT}")
    parser.add_argument("--recoveries", help="the share of episodes with a wrong step; default: 0")
    parser.add_argument("--shard", metavar="I/N", help="make only part I of N, counted from 0")
    parser.add_argument(
        "--llm_url", help="an OpenAI-compatible address, up to /v1, that proposes the instructions"
    )
    parser.add_argument("--llm_model", help="the model's name there")


def run(args: argparse.Namespace) -> None:
    from lerobot_gui.synth.dataset import synthesise
    from lerobot_gui.synth.recipe import Recipe

    recipe = Recipe.load(args.config_path, vars(args))
    check_free(args.root)
    write_and_share(args, lambda: synthesise(recipe, args.root, args.workers, args.cluster))
