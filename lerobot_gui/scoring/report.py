"""A report of one run or two, in one HTML file that works offline."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import jinja2

from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import staged
from lerobot_gui.core.source import read_json_object
from lerobot_gui.scoring.protocol import Metric
from lerobot_gui.scoring.results import FORMAT, Row, cell, table

type Run = tuple[Path, Row]
"""A run's folder and its results."""

AGREEMENT = {
    (True, True): "both",
    (True, False): "only A",
    (False, True): "only B",
    (False, False): "neither",
}


def episode_file(folder: Path, number: int) -> Path:
    return folder / "episodes" / f"{number:d}.json"


def compare(first: Path, second: Path, output_dir: Path) -> dict[str, int]:
    """Writes a report of two finished runs, and returns how many of their shared episodes each did."""
    runs = [(folder, _read(folder)) for folder in (first, second)]
    if not (pairs := _matched(runs)):
        raise InputError(f"{first} and {second} have no episode in common.")
    with staged(output_dir) as folder:
        folder.mkdir()
        write_report(folder / "report.html", runs)
    return _agreement(pairs)


def write_report(file: Path, runs: Sequence[Run]) -> None:
    groups = _matched(runs)
    # Where two runs differ comes first, then failures.
    groups.sort(key=lambda group: (len({not each["reason"] for each in group}) == 1, not group[0]["reason"]))

    def cards() -> Iterator[tuple[list[str], list[Row]]]:
        for group in groups:
            tags = [group[0]["domain"], group[0]["category"], *(each["reason"] or "done" for each in group)]
            files = (
                episode_file(folder, each["number"]) for (folder, _), each in zip(runs, group, strict=True)
            )
            yield tags, list(map(read_json_object, files))

    all_results = [results for _, results in runs]
    metrics = {each["key"]: Metric(**each) for results in all_results for each in results["metrics"]}
    rows: dict[tuple[str, str], list[Any]] = {}
    for side, results in enumerate(all_results):
        domain = ""
        for name, inner, entry in table(results):
            rows.setdefault((domain if inner else "", name), [None] * len(runs))[side] = entry
            domain = domain if inner else name
    page = jinja2.Template(Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True)
    page.stream(
        runs=all_results,
        metrics=list(metrics.values()),
        rows=rows,
        cell=cell,
        agreement=_agreement(groups) if len(runs) == 2 else None,
        cards=cards(),
        viewer=Path(__file__).with_name("viewer.js").read_text("utf-8"),
    ).dump(str(file), "utf-8", "xmlcharrefreplace")


def _read(folder: Path) -> Row:
    if not (file := folder / "results.json").is_file():
        raise InputError(f"{folder} has no results.json. Give the --output_dir of a finished run.")
    if (results := read_json_object(file)).get("format") != FORMAT:
        raise InputError(f"{file} is not in format {FORMAT} of `lerobot-gui score`.")
    return results


def _matched(runs: Sequence[Run]) -> list[list[Row]]:
    """The episodes that every run has. A live seed and its recording are the same episode."""
    by_key = []
    for _, results in runs:
        seen: Counter[Any] = Counter()
        episodes = {}
        for episode in results["episodes"]:
            seen[key := (episode["category"], episode["source_id"], episode["instruction"])] += 1
            episodes[key, seen[key]] = episode
        by_key.append(episodes)
    return [[each[key] for each in by_key] for key in by_key[0] if all(key in each for each in by_key)]


def _agreement(pairs: Sequence[Sequence[Row]]) -> dict[str, int]:
    counts = Counter((not first["reason"], not second["reason"]) for first, second in pairs)
    return {name: counts[key] for key, name in AGREEMENT.items()}
