"""`results.json`: each metric by domain and category, with its interval."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from lerobot_gui.core.defaults import CLICK
from lerobot_gui.scoring.estimates import Estimate, mean, mean_of_groups, rate
from lerobot_gui.scoring.protocol import Metric

FORMAT = 1
Row = dict[str, Any]


def summarise(episodes: Sequence[Row], metrics: Sequence[Metric]) -> Row:
    domains = _group(episodes, "domain")
    counted = [group for name, group in domains.items() if name != CLICK or len(domains) == 1]
    estimates = [_estimates(group, metrics) for group in counted]
    overall = {
        each.key: mean_of_groups(found)
        for each in metrics
        if (found := [one[each.key] for one in estimates if each.key in one])
    }

    def entry(group: Sequence[Row]) -> Row:
        return _entry(group, _estimates(group, metrics))

    def categories(group: Sequence[Row]) -> Row:
        return {name: entry(part) for name, part in _group(group, "category").items()}

    return {
        "overall": _entry([episode for group in counted for episode in group], overall),
        "domains": {
            name: entry(group) | {"categories": categories(group)} for name, group in domains.items()
        },
        "categories": categories(episodes),
        "pooled": entry(episodes),
    }


def table(results: Row) -> list[tuple[str, bool, Row]]:
    """The rows that people read: each name, whether it is a domain's category, and its entry."""
    rows = [("Mean over domains", False, results["overall"])]
    for name, domain in results["domains"].items():
        rows.append((name, False, domain))
        if len(domain["categories"]) > 1:
            rows += [(category, True, entry) for category, entry in domain["categories"].items()]
    if len(results["categories"]) < sum(len(domain["categories"]) for domain in results["domains"].values()):
        rows += [(f"All {name}", False, entry) for name, entry in results["categories"].items()]
        rows.append(("All episodes", False, results["pooled"]))
    return rows


def cell(entry: Row, metric: Metric) -> tuple[str, str]:
    """A value and its interval, as text."""
    if metric.key not in entry:
        return "", ""
    interval = entry["intervals"][metric.key]
    return f"{entry[metric.key]:.1f} {metric.unit}", "({:.1f} to {:.1f})".format(
        *interval
    ) if interval else ""


def to_text(results: Row) -> str:
    metrics = [Metric(**each) for each in results["metrics"]]
    lines = [["", "Episodes", *(each.title for each in metrics)]]
    for name, inner, entry in table(results):
        first, *others = (cell(entry, each) for each in metrics)
        shown = "".join(letter if letter.isprintable() else "?" for letter in name)
        lines.append(
            ["  " * inner + shown, str(entry["episodes"]), " ".join(first), *(value for value, _ in others)]
        )
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _group(episodes: Sequence[Row], key: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for episode in episodes:
        groups[episode[key]].append(episode)
    return groups


def _estimates(episodes: Sequence[Row], metrics: Sequence[Metric]) -> dict[str, Estimate]:
    return {
        key: rate(values) if binary else mean(values, 100 if unit == "%" else math.inf)
        for key, _, unit, binary in metrics
        if (values := [episode["metrics"][key] for episode in episodes if key in episode["metrics"]])
    }


def _entry(episodes: Sequence[Row], estimates: dict[str, Estimate]) -> Row:
    return {key: each.value for key, each in estimates.items()} | {
        "intervals": {key: each.interval and list(each.interval) for key, each in estimates.items()},
        "episodes": len(episodes),
        "errors": sum(episode["error"] is not None for episode in episodes),
        "failures": dict(
            Counter(episode["reason"] for episode in episodes if episode["reason"]).most_common()
        ),
    }
