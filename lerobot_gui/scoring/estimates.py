"""Scores with their 95 % intervals."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

Z = 1.959964


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """None where one episode is all there is to go by."""


def rate(results: Sequence[float]) -> Estimate:
    """Of results that are 0 or 1, in percent, with Wilson's interval."""
    successes, trials = sum(results), len(results)
    centre = successes + Z**2 / 2
    half = Z * math.sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    low, high = (100 * (centre + side * half) / (trials + Z**2) for side in (-1, 1))
    return Estimate(100 * successes / trials, (max(low, 0), min(high, 100)))


def mean(values: Sequence[float], most: float = math.inf) -> Estimate:
    """Of values from 0 to `most`, with the normal interval."""
    middle = statistics.fmean(values)
    if len(values) < 2:
        return Estimate(middle, None)
    half = Z * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(middle, (max(middle - half, 0), min(middle + half, most)))


def mean_of_groups(groups: Sequence[Estimate]) -> Estimate:
    """Each group counts alike, and each side of its interval adds as a variance does (Zou's MOVER)."""
    middle = statistics.fmean(group.value for group in groups)
    sides = [[abs(end - value) for end in interval] for value, interval in groups if interval]
    if len(sides) < len(groups):
        return Estimate(middle, None)
    below, above = (math.hypot(*side) / len(groups) for side in zip(*sides, strict=True))
    return Estimate(middle, (max(middle - below, 0), middle + above))
