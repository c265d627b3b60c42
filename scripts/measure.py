"""The checks and the benchmarks behind the figures in the docs. `NAME --help` describes each.

Checks: parity, tasks, sheet, policy, handwriting, tutorial, stops.
Benchmarks: acting, training, data, commands.
"""

import argparse
import importlib
import sys

NAMES = (
    "parity",
    "tasks",
    "sheet",
    "policy",
    "handwriting",
    "tutorial",
    "stops",
    "acting",
    "training",
    "data",
    "commands",
)


def main() -> int:
    plain = argparse.RawDescriptionHelpFormatter
    outer = argparse.ArgumentParser(description=__doc__, formatter_class=plain)
    outer.add_argument("name", choices=NAMES)
    name = outer.parse_args(sys.argv[1:2]).name
    module = importlib.import_module(f"measurements.{name}")
    parser = argparse.ArgumentParser(
        f"{outer.prog} {name}", description=module.__doc__, formatter_class=plain
    )
    module.add_flags(parser)
    return module.run(parser.parse_args(sys.argv[2:])) or 0


if __name__ == "__main__":
    sys.exit(main())
