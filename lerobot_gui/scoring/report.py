"""A report in one HTML file, which works offline."""

import base64
from collections.abc import Sequence
from pathlib import Path

import jinja2

from lerobot_gui import __version__
from lerobot_gui.scoring.live import Outcome


def render_report(policy: str, episodes: Sequence[tuple[Outcome, bytes]]) -> str:
    """`episodes` are outcomes with their animations."""
    domains: dict[str, list[tuple[Outcome, str]]] = {}
    for outcome, animation in episodes:
        domains.setdefault(outcome.domain, []).append((outcome, base64.b64encode(animation).decode()))
    template = jinja2.Template(Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True)
    outcomes = [outcome for outcome, _ in episodes]
    return template.render(policy=policy, version=__version__, domains=domains, outcomes=outcomes)
