"""`results.json`: each metric by domain and category, with its interval."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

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


class Group(NamedTuple):
    """Of episodes: a row of the table."""

    name: str
    domain: str | None = None
    category: str | None = None

    @property
    def is_inner(self) -> bool:
        return None not in self

    def holds(self, episode: Row) -> bool:
        return self.domain in (None, episode["domain"]) and self.category in (None, episode["category"])


def table(results: Row) -> dict[Group, Row]:
    """The rows that people read."""
    domains = results["domains"]
    rows = {Group("Mean over domains"): results["overall"]}
    for name, domain in domains.items():
        rows[Group(name, name)] = domain
        if len(domain["categories"]) > 1:
            rows |= {Group(each, name, each): entry for each, entry in domain["categories"].items()}
    if len(results["categories"]) < sum(len(domain["categories"]) for domain in domains.values()):
        rows |= {Group(f"All {name}", None, name): entry for name, entry in results["categories"].items()}
    if len(domains) > 1:
        rows[Group("All episodes")] = results["pooled"]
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
    for group, entry in table(results).items():
        first, *others = (cell(entry, each) for each in metrics)
        shown = "".join(letter if letter.isprintable() else "?" for letter in group.name)
        lines.append(
            [
                "  " * group.is_inner + shown,
                str(entry["episodes"]),
                " ".join(first),
                *(value for value, _ in others),
            ]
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
