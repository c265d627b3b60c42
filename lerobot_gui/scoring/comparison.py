"""Pairs the episodes that two runs share."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from lerobot_gui.scoring.results import Row

AGREEMENT = {
    (True, True): "both",
    (True, False): "only A",
    (False, True): "only B",
    (False, False): "neither",
}
SCENE_SETTINGS = ("protocol", "task", "split", "seed", "wording", "width", "height", "root", "data_crc32")


def matched(runs: Sequence[Row]) -> list[list[Row]]:
    """The episodes that every run has. A live seed and its recording are the same episode."""
    by_key = []
    for results in runs:
        seen: Counter[Any] = Counter()
        episodes = {}
        for episode in results["episodes"]:
            seen[key := (episode["category"], episode["source_id"], episode["instruction"])] += 1
            episodes[key, seen[key]] = episode
        by_key.append(episodes)
    return [[each[key] for each in by_key] for key in by_key[0] if all(key in each for each in by_key)]


def done_by(pair: Sequence[Row]) -> str:
    return AGREEMENT[not pair[0]["reason"], not pair[1]["reason"]]


def agreement(pairs: Sequence[Sequence[Row]]) -> dict[str, int]:
    counts = Counter(map(done_by, pairs))
    return {name: counts[name] for name in AGREEMENT.values()}


def why_unmatched(first: Row, second: Row) -> str:
    values = ((name, first["run"].get(name), second["run"].get(name)) for name in SCENE_SETTINGS)
    differing = [f"{name} ({a} and {b})" for name, a, b in values if a != b and None not in (a, b)]
    if differing:
        return f"They differ in {', '.join(differing)}."
    return "None has the same category, seed and instruction in both."
