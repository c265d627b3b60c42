"""`lerobot-gui synth`."""

import argparse

from lerobot_gui.cli.options import Commands, add_command, add_dataset_output, whole_number, write_and_share
from lerobot_gui.output import check_free
from lerobot_gui.tasks.settings import HEIGHT, SPLITS, WIDTH


def register(commands: Commands) -> None:
    parser = add_command(commands, "synth", "Make verified demonstrations of live tasks, as a dataset.")
    parser.add_argument("--task", required=True, help="a category (slider), a domain (puzzles) or all")
    parser.add_argument("--episodes", type=whole_number(1, 10**7), required=True, help="how many, in all")
    add_dataset_output(parser)
    parser.add_argument("--split", choices=SPLITS, default="train", help="default: %(default)s")
    parser.add_argument(
        "--seed", type=whole_number(0), default=0, help="the first seed; default: %(default)s"
    )
    parser.add_argument("--width", type=int, default=WIDTH, help="of the screen; default: %(default)s")
    parser.add_argument("--height", type=int, default=HEIGHT, help="of the screen; default: %(default)s")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lerobot_gui.tasks.env import GuiEnv

    check_free(args.root)
    with GuiEnv(args.task, args.split, args.width, args.height) as env:
        from lerobot_gui.data.synth import synthesise  # slow to import, so after the flags are checked

        write_and_share(args, lambda: synthesise(env, args.episodes, args.root, args.seed))
