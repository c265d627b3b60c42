"""What the stops of a control stand for: numbers with a unit, or times."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom

LEAST_STEPS = 10
ROUND_STEPS = (10, 12, 16, 20, 24, 30, 36, 40, 48, 50, 60, 72, 80, 90, 100, 120, 150, 180, 200, 240, 255, 360)


class Unit(NamedTuple):
    shown: str
    spoken: str
    increments: Sequence[tuple[int, int]]
    """Each as digits and the decimal places among them: (25, 2) is 0.25."""
    signed: bool = False
    curved: bool = False
    """Whether its scale may be logarithmic."""


WHOLE = ((1, 0), (1, 0), (1, 0), (2, 0), (5, 0))
LARGE = ((1, 0), (5, 0), (10, 0), (25, 0), (50, 0), (100, 0))
DECIMAL = ((1, 1), (1, 1), (5, 1), (1, 2), (5, 2), (25, 2))
NO_UNIT = Unit("{}", "{}", ())
PERCENT = Unit("{}%", "{} percent", WHOLE, signed=True)
UNITS = (
    *[PERCENT] * 4,
    *[Unit("{}", "{}", WHOLE + LARGE, signed=True, curved=True)] * 3,
    *[Unit("{}", "{}", DECIMAL, signed=True)] * 2,
    *[Unit("{} dB", "{} decibels", ((1, 0), (1, 0), (5, 1), (1, 1)), signed=True)] * 2,
    *[Unit("{}°", "{} degrees", WHOLE, signed=True)] * 2,
    Unit("{} °C", "{} degrees Celsius", ((1, 0), (5, 1)), signed=True),
    Unit("${}", "{} dollars", (*LARGE, (25, 2), (50, 2)), curved=True),
    Unit("{} €", "{} euros", LARGE, curved=True),
    Unit("£{}", "{} pounds", LARGE, curved=True),
    Unit("{} Hz", "{} hertz", LARGE, curved=True),
    Unit("{} ms", "{} milliseconds", LARGE, curved=True),
    Unit("{} km", "{} kilometres", WHOLE + DECIMAL[:3], curved=True),
    Unit("{} kg", "{} kilograms", WHOLE + DECIMAL[:3]),
    Unit("{} GB", "{} gigabytes", WHOLE, curved=True),
)


@dataclass(frozen=True)
class Scale:
    values: Sequence[int]
    """Rising, without their decimal point."""
    unit: Unit = NO_UNIT
    places: int = 0
    plus: str = ""
    minus: str = "-"
    thousands: str = ""

    @property
    def steps(self) -> int:
        return len(self.values) - 1

    @property
    def linear(self) -> bool:
        step = self.values[1] - self.values[0]
        return all(value == self.values[0] + at * step for at, value in enumerate(self.values))

    @property
    def texts(self) -> list[str]:
        return [self.text(stop) for stop in range(self.steps + 1)]

    def text(self, stop: int) -> str:
        value = self.values[stop]
        sign = self.minus if value < 0 else self.plus * (value > 0)
        return sign + self.unit.shown.format(
            f"{abs(value) / 10**self.places:{self.thousands}.{self.places}f}"
        )

    def say(self, rng: SceneRandom, stop: int) -> str:
        """As it reads on the screen, or as someone might type it."""
        if rng.chance(0.6):
            return self.text(stop)
        return self._typed(rng, self.values[stop], bare=self.unit is not PERCENT)

    def amount(self, rng: SceneRandom, start: int, end: int) -> str:
        """The difference between two stops, in words that cannot be taken for a factor."""
        size = abs(self.values[end] - self.values[start])
        if self.unit is PERCENT:
            return f"{size} {rng.pick(('percentage point', 'point'))}{'s' * (size != 1)}"
        return self._typed(rng, size, bare=False)

    def _typed(self, rng: SceneRandom, value: int, bare: bool) -> str:
        number = f"{abs(value) / 10**self.places:g}"
        forms = [self.unit.shown, *[self.unit.spoken] * (number != "1"), *["{}"] * bare]
        return "-" * (value < 0) + rng.pick(forms).format(number)


class Clock(Scale):
    """Its values are seconds."""

    def text(self, stop: int) -> str:
        minutes, seconds = divmod(self.values[stop], 60)
        return f"{minutes}:{seconds:02}"

    def say(self, rng: SceneRandom, stop: int) -> str:
        return self.text(stop) if rng.chance(0.8) else self.amount(rng, 0, stop)

    def amount(self, rng: SceneRandom, start: int, end: int) -> str:
        size = abs(self.values[end] - self.values[start])
        minutes, seconds = (0, size) if size < 120 and rng.chance(0.5) else divmod(size, 60)
        short = rng.chance(0.3)
        parts = [
            f"{count} {abbreviation if short else word + 's' * (count != 1)}"
            for count, word, abbreviation in ((minutes, "minute", "min"), (seconds, "second", "s"))
            if count
        ]
        return " ".join(parts) or "0:00"


def draw_clock(rng: SceneRandom, most_steps: int, longest: int) -> Clock:
    steps = rng.between(max(LEAST_STEPS, most_steps // 3), max(LEAST_STEPS, most_steps))
    limit = 3599 if longest > 4 else 599
    step = rng.pick([each for each in (1, 1, 1, 1, 2, 3, 5, 10, 15) if each * steps <= limit])
    return Clock(range(0, steps * step + 1, step))


def draw_scale(rng: SceneRandom, most_steps: int, longest: int, ruled: bool) -> Scale:
    """Of at most `longest` characters a text. One that is `ruled` is linear, and divides evenly."""
    most = max(LEAST_STEPS, most_steps)
    while True:
        unit = rng.pick(UNITS)
        step, places = rng.pick(unit.increments)
        steps = rng.pick([each for each in ROUND_STEPS if most / 6 <= each <= most])
        if not ruled and rng.chance(0.3):
            steps = rng.between(max(LEAST_STEPS, most // 4), most)
        if unit is PERCENT and rng.chance(0.6):
            step = next(each for each in (1, 2, 5, 10) if 100 // each <= most)
            values: Sequence[int] = range(0, 101, step)
        elif unit.curved and not ruled and rng.chance(0.4):
            values, places = _logarithmic(rng, steps), 0
        else:
            starts = [0, 0, 0, 10 * rng.between(1, 8) if ruled else rng.between(1, 60)]
            starts += [-(steps // 2), -(steps // 2), -steps, -(3 * steps // 4)] * unit.signed
            first = rng.pick(starts) * step
            values = range(first, first + steps * step + 1, step)
        plus = "+" * (values[0] < 0 and rng.chance(0.4))
        scale = Scale(values, unit, places, plus, rng.pick("--−"), rng.pick(("", ",")))
        if max(map(len, scale.texts)) <= longest:
            return scale


def _logarithmic(rng: SceneRandom, steps: int) -> list[int]:
    """To two significant digits, or three where two would repeat."""
    first, factor = rng.pick((1, 5, 10, 20, 50)), rng.pick((20, 50, 100, 200, 1000))
    values = [first]
    for at in range(1, steps + 1):
        rounded = (round(float(f"{first * factor ** (at / steps):.{digits}g}")) for digits in (2, 3))
        values.append(next((each for each in rounded if each > values[-1]), values[-1] + 1))
    return values
