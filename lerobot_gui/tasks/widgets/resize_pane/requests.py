"""Draws what is asked: the measures, and the words for them."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.amounts import DIRECTIONS, FRACTIONS
from lerobot_gui.tasks.widgets.resize_pane.goals import Measure, Resize
from lerobot_gui.tasks.widgets.resize_pane.layout import AXIS, OUTWARD, SIDES, Edge, Layout
from lerobot_gui.tasks.widgets.resize_pane.references import References, say
from lerobot_gui.tasks.wording import Phrase

TOLERANCE = 4  # px, or for a distance 5 % of it, or for a size 2 % of it
SHARE_TOLERANCE = 0.02  # of the whole
CLEAR = 15  # CSS px: the least change that counts as wider or narrower
TRIES = 40
DIMENSIONS, ADJECTIVES = ("width", "height"), ("wide", "tall")
COMPARATIVES = (("narrower", "wider"), ("shorter", "taller"))
SHARES = FRACTIONS | {"a fifth": 1 / 5, "two fifths": 2 / 5, "three fifths": 3 / 5}


class Request(NamedTuple):
    intent: str
    slots: Mapping[str, str | float | Phrase]
    measures: Mapping[str, Measure]
    of_grip: bool = False
    """Whether it names the edge or corner. If it names the pane, either edge may be used."""
    other: int | None = None
    """A second pane that it names."""


class Requests:
    def __init__(self, rng: SceneRandom, layout: Layout, title: str | None = None) -> None:
        """With a `title`, the pane is called that, whatever it shows."""
        self.rng, self.layout, self.title = rng, layout, title
        self.references = References(rng, layout)

    def draw(self, panes: Sequence[int], ambiguous: bool = False) -> Resize | None:
        """For one of the panes. If `ambiguous`, nothing in it tells them apart."""
        rng, layout = self.rng, self.layout
        kinds: list[Callable[[int, str], Request | None]] = [self._change, self._by, self._to] * 3
        kinds += {"split": [self._share] * 3, "table": [], "windows": [self._to_both] * 2}[layout.kind]
        if not ambiguous:
            kinds += [self._nudge, *[self._move] * 4, *[self._equal] * 3]
            kinds += [self._move_corner] * 2 * (layout.kind == "windows")
        kind = rng.pick(kinds)
        for _ in range(TRIES):
            pane = rng.pick(panes)
            sides = [side for side in AXIS if layout.grip(pane, side)]
            side = rng.pick(sides)
            if ambiguous and not all(any(layout.grip(each, s) for s in SIDES[AXIS[side]]) for each in panes):
                continue
            if (request := kind(pane, side)) and (goal := self._goal(pane, request)):
                return goal
        return None

    def _goal(self, pane: int, request: Request) -> Resize | None:
        rng, layout, references = self.rng, self.layout, self.references
        free: list[Edge] = [(pane, side) for side in request.measures]
        if not request.of_grip:
            panes = (
                [pane, request.other] if request.intent == "equal" and request.other is not None else [pane]
            )
            free = [(each, s) for each in panes for side in request.measures for s in SIDES[AXIS[side]]]
        goal = Resize(layout, pane, request.measures, free, rng.uniform(0.4, 0.6))
        errors = goal.errors(layout)
        if any(
            abs(errors[side]) < 10 * layout.ratio or each.low - 4 <= errors[side] <= each.high + 4
            for side, each in request.measures.items()
        ):
            return None
        if not goal.handle(layout.state) or (
            request.of_grip and goal.sides not in layout.state["grips"][pane]
        ):
            return None
        if self._is_roundabout(pane, request):
            return None
        if (said := references.titled(self.title) if self.title else references.pane(pane)) is None:
            return None
        if request.of_grip:
            named = {"handle": references.grip(pane, goal.sides, said)}
            pointed = {"handle": references.grip_at(pane, goal.sides, goal.along)}
        else:
            named, pointed = {"pane": said}, {"pane": references.pane_at(pane)}
        if request.other is not None:
            if (other := references.pane(request.other)) is None:
                return None
            named["other"], pointed["other"] = other, references.pane_at(request.other)
        goal.phrase = say(request.intent, **request.slots, **named)
        goal.pointed = say(request.intent, **request.slots, **pointed)
        return goal

    def _is_roundabout(self, pane: int, request: Request) -> bool:
        """Left to choose, the expert takes a right or bottom edge wherever that can do it."""
        layout = self.layout
        if request.of_grip or request.intent == "equal":
            return False
        return any(
            OUTWARD[side] < 0
            and layout.grip(pane, usual := SIDES[AXIS[side]][1])
            and layout.allows(pane, {usual: -measure.error(layout)})
            for side, measure in request.measures.items()
        )

    def _amount(self, side: str) -> int:
        """A signed distance, which is a round number now and then."""
        least = 16 * self.layout.ratio
        most = max(2 * least, 0.4 * self.layout.whole[2 + AXIS[side]])
        return self._rounded(math.exp(self.rng.uniform(math.log(least), math.log(most)))) * self.rng.pick(
            (-1, 1)
        )

    def _rounded(self, value: float) -> int:
        unit = self.rng.pick((1, 1, 5, 10))
        return round(value / unit) * unit

    def _loose_amount(self, side: str) -> float:
        """What the expert moves by when no amount is given."""
        ratio = self.layout.ratio
        usual = min(70 * ratio, max((CLEAR + 6) * ratio, 0.12 * self.layout.whole[2 + AXIS[side]]))
        return usual * self.rng.pick((-1, 1))

    def _open_ended(self, move: float) -> tuple[float, float]:
        """The errors that leave a clear change in the direction of `move`."""
        short = abs(move) - CLEAR * self.layout.ratio
        return (-math.inf, short) if move > 0 else (-short, math.inf)

    def _change(self, pane: int, side: str) -> Request:
        change = self._loose_amount(side)
        error = _to_size(pane, side, self.layout.size(pane, AXIS[side]) + change)
        measure = Measure(error, *self._open_ended(change * OUTWARD[side]))
        return Request(COMPARATIVES[AXIS[side]][change > 0], {}, {side: measure})

    def _nudge(self, pane: int, side: str) -> Request:
        move = self._loose_amount(side)
        measure = Measure(self._moved(pane, side, move).error, *self._open_ended(move))
        return Request(
            "nudge", {"direction": DIRECTIONS[AXIS[side]][move > 0]}, {side: measure}, of_grip=True
        )

    def _by(self, pane: int, side: str) -> Request:
        axis, change = AXIS[side], self._amount(side)
        error = _to_size(pane, side, self.layout.size(pane, axis) + change)
        slots = {"comparative": COMPARATIVES[axis][change > 0], "dimension": DIMENSIONS[axis]}
        return Request(
            "grow_by" if change > 0 else "shrink_by",
            {"amount": _pixels(change), **slots},
            {side: _within(error, 0.05 * abs(change))},
        )

    def _sized(self, pane: int, side: str) -> tuple[int, Measure]:
        size = self._rounded(self.layout.size(pane, AXIS[side]) + self._amount(side))
        return size, _within(_to_size(pane, side, size), 0.02 * size)

    def _to(self, pane: int, side: str) -> Request:
        size, measure = self._sized(pane, side)
        return Request("set_size", {"amount": _pixels(size), **_extent(side)}, {side: measure})

    def _to_both(self, pane: int, side: str) -> Request:
        (width, across), (height, down) = self._sized(pane, "e"), self._sized(pane, "s")
        return Request("set_both", {"width": width, "height": height}, {"e": across, "s": down})

    def _share(self, pane: int, side: str) -> Request:
        rng, whole = self.rng, self.layout.whole[2 + AXIS[side]]
        percent = self._rounded(rng.uniform(10, 85))
        words, share = rng.pick(list(SHARES.items())) if rng.chance(0.4) else (f"{percent}%", percent / 100)
        measure = _within(_to_size(pane, side, share * whole), SHARE_TOLERANCE * whole)
        return Request("share", {"share": words, "dimension": DIMENSIONS[AXIS[side]]}, {side: measure})

    def _equal(self, pane: int, side: str) -> Request | None:
        """Two panes that share a divider meet halfway. A column or a window takes the size of another."""
        layout, axis = self.layout, AXIS[side]
        shared = layout.kind == "split"
        others = (
            layout.facing(pane, side) if shared else [at for at in range(len(layout.boxes)) if at != pane]
        )
        if not others:
            return None
        other, gain = self.rng.pick(others), OUTWARD[side] / (2 if shared else 1)
        measure = _within(
            lambda now: gain * (now.size(other, axis) - now.size(pane, axis)), 0.02 * layout.size(other, axis)
        )
        return Request("equal" if shared else "match", _extent(side), {side: measure}, other=other)

    def _moved(self, pane: int, side: str, move: float) -> Measure:
        place = self.layout.edge(pane, side) + move
        return _within(lambda now: place - now.edge(pane, side), 0.05 * abs(move))

    def _move(self, pane: int, side: str) -> Request:
        move = self._amount(side)
        direction, measure = DIRECTIONS[AXIS[side]][move > 0], self._moved(pane, side, move)
        return Request(
            "move", {"amount": _pixels(move), "direction": direction}, {side: measure}, of_grip=True
        )

    def _move_corner(self, pane: int, side: str) -> Request:
        upright, level = tuple(self.rng.pick(("se", "se", "se", "sw", "ne", "nw")))
        x, y = self._amount(level), self._amount(upright)
        return Request(
            "move_corner",
            {
                "across": _pixels(x),
                "horizontal": DIRECTIONS[0][x > 0],
                "along": _pixels(y),
                "vertical": DIRECTIONS[1][y > 0],
            },
            {level: self._moved(pane, level, x), upright: self._moved(pane, upright, y)},
            of_grip=True,
        )


def _to_size(pane: int, side: str, size: float) -> Callable[[Layout], float]:
    return lambda now: OUTWARD[side] * (size - now.size(pane, AXIS[side]))


def _within(error: Callable[[Layout], float], tolerance: float) -> Measure:
    return Measure(error, -max(TOLERANCE, tolerance), max(TOLERANCE, tolerance))


def _pixels(amount: int) -> Phrase:
    return say("pixels", number=abs(amount))


def _extent(side: str) -> dict[str, str]:
    return {"dimension": DIMENSIONS[AXIS[side]], "adjective": ADJECTIVES[AXIS[side]]}
