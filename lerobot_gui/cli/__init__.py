"""The `lerobot-gui` command. Each subcommand imports its work only when it runs, so `--help` is instant."""

import sys

from lerobot_gui import __version__
from lerobot_gui.cli import cache, convert, demo, desktop, mix, predict, score, synth, weights
from lerobot_gui.cli.options import Parser
from lerobot_gui.core.errors import InputError, SurfaceError


def main(argv: list[str] | None = None) -> int:
    parser = Parser(
        prog="lerobot-gui", description="Teach a model to use a mouse, with LeRobot and ShowUI-π."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (demo, predict, desktop, score, synth, convert, mix, cache, weights):
        command.register(commands)
    args = parser.parse_args(argv)
    try:
        return args.run(args) or 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from huggingface_hub.utils import httpx
        from safetensors import SafetensorError

        if not isinstance(error, InputError | SurfaceError | OSError | SafetensorError | httpx.HTTPError):
            raise
        cause = "Cannot reach the Hub: " if isinstance(error, httpx.TransportError) else ""
        print(f"lerobot-gui: error: {cause}{' '.join(str(error).split())}", file=sys.stderr)
        return 1
