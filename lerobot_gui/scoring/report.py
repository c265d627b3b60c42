"""A report of one run or two, in one HTML file that works offline."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import jinja2

from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import staged
from lerobot_gui.core.source import read_json_object
from lerobot_gui.scoring import glossary
from lerobot_gui.scoring.command import command_for
from lerobot_gui.scoring.comparison import agreement, done_by, matched, why_unmatched
from lerobot_gui.scoring.protocol import Metric
from lerobot_gui.scoring.results import FORMAT, Group, Row, cell, summarise, table

type Run = tuple[Path, Row]
"""A run's folder and its results."""

PAGE = Path(__file__).with_name("page")


def episode_file(folder: Path, number: int) -> Path:
    return folder / "episodes" / f"{number:d}.json"


def compare(first: Path, second: Path, output_dir: Path) -> dict[str, int]:
    """Writes a report of two finished runs, and returns how many of their shared episodes each did."""
    results = [_read(first), _read(second)]
    if not (pairs := matched(results)):
        raise InputError(f"{first} and {second} have no episode in common. {why_unmatched(*results)}")
    with staged(output_dir) as folder:
        folder.mkdir()
        write_report(folder / "report.html", list(zip((first, second), results, strict=True)))
    return agreement(pairs)


def write_report(file: Path, runs: Sequence[Run]) -> None:
    """Its tables are of the episodes that it shows, which are those that the runs share."""
    all_results = [results for _, results in runs]
    groups = matched(all_results)
    shown = list(zip(*groups, strict=True))
    metrics = {each["key"]: Metric(**each) for results in all_results for each in results["metrics"]}
    metrics = {
        key: each
        for key, each in metrics.items()
        if any(key in one["metrics"] for side in shown for one in side)
    }
    # Where two runs differ comes first, then failures.
    groups.sort(key=lambda group: (len({not each["reason"] for each in group}) == 1, not group[0]["reason"]))

    def episodes(group: Sequence[Row]) -> Iterator[Row]:
        for (folder, results), each in zip(runs, group, strict=True):
            command = command_for(results["run"], each["number"]) if metrics else None
            yield read_json_object(episode_file(folder, each["number"])) | {"command": command}

    reasons = {each["reason"] for group in groups for each in group}
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(PAGE), autoescape=True)
    environment.get_template("report.html").stream(
        runs=list(zip(all_results, shown, strict=True)),
        metrics=list(metrics.values()),
        meanings=glossary.METRICS,
        failures={name: text for name, text in glossary.FAILURES.items() if name in reasons},
        rows=_rows(shown, list(metrics.values())),
        agreement=agreement(groups) if len(runs) == 2 else None,
        index=list(map(_tags, groups)),
        cards=(list(episodes(group)) for group in groups),
    ).dump(str(file), "utf-8", "xmlcharrefreplace")


def _tags(group: Sequence[Row]) -> Row:
    """What the page's filters go by."""
    results = [each["reason"] or "done" for each in group]
    results += ["all failures"] * any(each["reason"] for each in group)
    if len(group) == 2:
        results.append(done_by(group))
        results += ["differ"] * results[-1].startswith("only")
    return {
        "number": group[0]["number"],
        "task": [group[0]["domain"], group[0]["category"]],
        "result": results,
    }


def _rows(shown: Sequence[Sequence[Row]], metrics: Sequence[Metric]) -> dict[Group, list[Any]]:
    """For each run, a group's entry and its cells: a count, a value and an interval."""
    rows: dict[Group, list[Any]] = {}
    for episodes in shown:
        # A pair counts where its first episode does.
        episodes = [
            each | {"domain": first["domain"]} for each, first in zip(episodes, shown[0], strict=True)
        ]
        for group, entry in table(summarise(episodes, metrics)).items():
            own = list(filter(group.holds, episodes))
            cells = [(_count(own, each, entry), *cell(entry, each)) for each in metrics]
            rows.setdefault(group, []).append((entry, cells))
    return rows


def _count(episodes: Sequence[Row], metric: Metric, entry: Row) -> str:
    """Nothing where the value is no plain share, such as a mean over domains of unlike sizes."""
    values = [each["metrics"][metric.key] for each in episodes if metric.key in each["metrics"]]
    plain = (
        metric.binary and values and abs(entry.get(metric.key, -1) - 100 * sum(values) / len(values)) < 1e-6
    )
    return f"{sum(values):.0f} of {len(values)}" if plain else ""


def _read(folder: Path) -> Row:
    if not (file := folder / "results.json").is_file():
        raise InputError(f"{folder} has no results.json. Give the --output_dir of a finished run.")
    if (results := read_json_object(file)).get("format") != FORMAT:
        raise InputError(f"{file} is not in format {FORMAT} of `lerobot-gui score`.")
    return results
