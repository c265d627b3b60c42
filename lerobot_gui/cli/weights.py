"""`lerobot-gui weights`."""

from lerobot_gui.cli.options import Commands, add_command
from lerobot_gui.core.defaults import SHIPPED


def register(commands: Commands) -> None:
    parser = add_command(commands, "weights", "Print the folder of the shipped weights, for --policy.path.")
    parser.set_defaults(run=lambda _: print(SHIPPED))
