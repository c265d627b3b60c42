"""Follows the numbers that change during a drag, and estimates where the pointer gives one another value."""

import cmath

import numpy as np

from lerobot_gui.policies.showui_pointer_v2.boxes import Floats, distances
from lerobot_gui.policies.showui_pointer_v2.elements import Change, Elements, predecessors

MAX_READOUTS, ESTIMATES = 6, 6
TURN = 2.9  # radians to each side
LEAST_BASE = 0.04
"""Of the change that is still wanted: the least change over which a slope is measured."""

type History = list[tuple[float, complex]]
"""Each value that was seen, and where the pointer was."""


class Readouts:
    def __init__(self, press: Floats, pivot: Floats) -> None:
        self._press = self._pointer = press
        self._pivot = complex(*pivot)
        self._before: Elements | None = None
        self._histories: dict[int, History] = {}

    def observe(self, changed: Elements, pointer: Floats) -> None:
        gone = changed[changed.change == Change.GONE]
        at_press = predecessors(changed, gone, pointer - self._press)
        earlier = np.full(len(changed), -1)
        if self._before is not None and (followed := list(self._histories)):
            earlier = np.r_[followed, -1][
                predecessors(changed, self._before[followed], pointer - self._pointer)
            ]
        numbers = np.flatnonzero(changed.is_number & (changed.change == Change.NEW))
        histories = {}
        for at in numbers[np.argsort(distances(changed.boxes[numbers], pointer))[:MAX_READOUTS]].tolist():
            history = self._histories.get(earlier[at], [])
            if not history and at_press[at] >= 0:
                history = [(float(gone.value[at_press[at]]), complex(*self._press))]
            histories[at] = [*history, (float(changed.value[at]), complex(*pointer))]
        self._before, self._pointer, self._histories = changed, pointer, histories

    def estimates(self, numbers: Floats) -> Floats:
        """(N, numbers, 6, 2): the points at which each shows a number, or has risen or fallen by it.

        The first three are along a line, and the others around the pivot.
        """
        assert self._before is not None
        points = np.full((len(self._before), len(numbers), ESTIMATES), complex(np.nan, np.nan), np.complex64)
        for at, history in self._histories.items():
            first = np.nan_to_num(self._before.first_value[at], nan=history[0][0])
            for slot in np.flatnonzero(~np.isnan(numbers)):
                wanted = numbers[slot], first + numbers[slot], first - numbers[slot]
                points[at, slot] = [
                    solve(history, float(each)) for solve in (_secant, self._turned) for each in wanted
                ]
        return np.stack([points.real, points.imag], axis=-1)

    def _turned(self, history: History, wanted: float) -> complex:
        """Angles count from the top, since a dial's gap is at the bottom."""
        angles = [(value, complex(cmath.phase((point - self._pivot) * 1j))) for value, point in history]
        angle = np.clip(_secant(angles, wanted).real, -TURN, TURN)
        return self._pivot - 1j * abs(complex(*self._press) - self._pivot) * complex(np.exp(1j * angle))


def _secant(history: History, wanted: float) -> complex:
    """Onward from the nearest value by the slope there, or halfway to a value that it would pass."""
    latest = dict(history)
    near, *others = sorted(latest, key=lambda each: abs(each - wanted))
    if abs(near - wanted) < 1e-4:
        return latest[near]
    if not others:
        return complex(np.nan, np.nan)

    least = LEAST_BASE * abs(wanted - near)
    far = next((each for each in others if abs(each - near) >= least), others[-1])
    step = (latest[far] - latest[near]) * (wanted - near) / (far - near)
    beyond = next((each for each in others if (each - wanted) * (near - wanted) < 0), None)
    if beyond is not None and abs(step) >= abs(latest[beyond] - latest[near]):
        step = (latest[beyond] - latest[near]) / 2
    return latest[near] + step
