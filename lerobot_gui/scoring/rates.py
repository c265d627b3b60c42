"""A share of successes, with its uncertainty."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Self

Z = 1.959964  # of 95 %


class Rate(NamedTuple):
    successes: int
    trials: int

    @classmethod
    def of(cls, results: Iterable[bool]) -> Self:
        listed = list(results)
        return cls(sum(listed), len(listed))

    @property
    def percent(self) -> float:
        return 100 * self.successes / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95 % interval, in percent."""
        centre = self.successes + Z**2 / 2
        half = Z * math.sqrt(self.successes * (self.trials - self.successes) / self.trials + Z**2 / 4)
        low, high = (100 * (centre + side * half) / (self.trials + Z**2) for side in (-1, 1))
        return max(low, 0), min(high, 100)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.percent:.1f} % ({low:.1f} to {high:.1f}), {self.successes} of {self.trials}"
