"""`lerobot-gui score` and `lerobot-gui view`."""

import argparse
import dataclasses
import sys
from typing import Any

from lerobot_gui.cli.options import (
    SOURCE,
    Commands,
    Parser,
    add_command,
    add_model_workers,
    add_policy,
    add_screen_size,
    add_wording,
    path,
    whole_number,
)
from lerobot_gui.core.defaults import HEIGHT, SPLITS, WIDTH

RECORDS = f"a JSON file; or, with such files at its top or in annotations, {SOURCE}"
EPISODES = whole_number(1, 10**6)


def register(commands: Commands) -> None:
    parser = add_command(commands, "score", "Measure a policy: write results.json and report.html.")
    protocols = parser.add_subparsers(required=True, metavar="PROTOCOL")

    live = _protocol(
        protocols, "live", "Success on live tasks, by their own verifiers.", "the benchmark, or 20"
    )
    live.add_argument(
        "--task",
        help="categories or domains, with commas; all; or widget_benchmark; default: benchmark",
    )
    live.add_argument("--split", choices=SPLITS, help="default: validation, or test for the benchmark")
    add_wording(live)
    add_screen_size(live, f"{WIDTH}×{HEIGHT}")

    for name, summary in (
        ("offline", "Trajectory error and endpoint accuracy on a dataset, given the true previous action."),
        ("replay", "The paper's closed loop, over a dataset's recordings."),
    ):
        _protocol(protocols, name, summary).add_argument(
            "--root", required=True, help=f"the dataset: {SOURCE}"
        )

    clicks = _protocol(protocols, "clicks", "Accuracy on ScreenSpot-Pro or ScreenSpot files.")
    clicks.add_argument("--format", choices=("screenspot_pro", "screenspot"), help="default: screenspot_pro")
    clicks.add_argument(
        "--boxes", choices=("xyxy", "xywh", "fractions"), help="default: as the format has them"
    )
    drags = _protocol(
        protocols, "drags", "Distance and recall on single screenshots with a start and an end; or CUActSpot."
    )
    drags.add_argument(
        "--half", choices=("even", "odd"), help="of CUActSpot, by its ids' last digit; default: both"
    )
    for each in (clicks, drags):
        each.add_argument("--root", required=True, help=RECORDS)
        each.add_argument("--images", type=path, help="the folder that image paths start at")

    compare = add_command(protocols, "compare", "Write one report of two finished runs, episode by episode.")
    compare.add_argument("runs", nargs=2, type=path, metavar="RUN", help="a run's --output_dir")
    _add_output(compare)
    compare.set_defaults(run=run_compare)

    view = add_command(commands, "view", "Watch a dataset's episodes: write a report with animations.")
    view.add_argument("--root", required=True, help=f"the dataset: {SOURCE}")
    view.add_argument("--episodes", type=EPISODES, default=20, help="for each category; default: %(default)s")
    _add_output(view)
    view.set_defaults(run=run_view)


def _protocol(protocols: Commands, name: str, summary: str, episodes: str = "all") -> Parser:
    parser = add_command(protocols, name, summary)
    _add_output(parser)
    add_policy(parser, "; or expert, idle, echo or vlm")
    parser.add_argument("--episodes", type=EPISODES, help=f"for each category; default: {episodes}")
    parser.add_argument(
        "--seed", type=whole_number(0), help="of the noise and the first live scene; default: 0"
    )
    parser.add_argument("--only", type=whole_number(0), metavar="EPISODE", help="play this one alone")
    add_model_workers(parser)
    parser.add_argument("--llm_url", help="for vlm: an OpenAI-compatible address, which gets the screenshots")
    parser.add_argument("--llm_model", help="for vlm: the model's name there")
    parser.add_argument(
        "--llm_format",
        choices=("anthropic", "openai", "gemini"),
        help="for vlm: its actions' form; default: openai",
    )
    parser.set_defaults(run=run, protocol=name)
    return parser


def _add_output(parser: Parser) -> None:
    parser.add_argument("--output_dir", type=path, required=True, help="the folder to write; new or empty")


def _from_flags(kind: Any, args: argparse.Namespace) -> Any:
    flags = {each.name: getattr(args, each.name) for each in dataclasses.fields(kind)}
    return kind(**{name: value for name, value in flags.items() if value is not None})


def run(args: argparse.Namespace) -> None:
    from lerobot_gui import scoring
    from lerobot_gui.scoring.cuactspot import case_files
    from lerobot_gui.scoring.results import to_text

    kind = getattr(scoring, args.protocol.title())
    if kind is scoring.Drags and (args.half or case_files(args.root)):
        kind = scoring.CUActSpot
    protocol = _from_flags(kind, args)
    results = scoring.score(
        protocol,
        _from_flags(scoring.Player, args),
        args.output_dir,
        only=args.only,
        workers=args.workers,
        cluster=args.cluster,
    )
    print(to_text(results))
    if errors := results["pooled"]["errors"]:
        print(f"{errors} episodes ended in an error, and count as failures.", file=sys.stderr)
    print(f"Open {args.output_dir / 'report.html'}", file=sys.stderr)


def run_compare(args: argparse.Namespace) -> None:
    from lerobot_gui.scoring.report import compare

    agreement = compare(args.runs[0], args.runs[1], args.output_dir)
    print("Done by", "; ".join(f"{name}: {count}" for name, count in agreement.items()))
    print(f"Open {args.output_dir / 'report.html'}", file=sys.stderr)


def run_view(args: argparse.Namespace) -> None:
    from lerobot_gui.scoring import score
    from lerobot_gui.scoring.recorded import View

    score(View(args.root, args.episodes), "expert", args.output_dir)
    print(args.output_dir / "report.html")
