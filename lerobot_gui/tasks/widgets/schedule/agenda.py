"""What a schedule shows: its view, its days and hours, and its events."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import word_list
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.widget import Panel

type Span = tuple[int, int]

HOUR, DAY = 60, 1440
MONTHS = word_list("January February March April May June July August September October November December")
WEEKDAYS = word_list("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
TIME_WORDS = re.compile(rf"\b({'|'.join(MONTHS + WEEKDAYS)}|noon|today|day|week|month|hour|minute)\b", re.I)
HEADING = 26  # px
MEETINGS = word_list("""
Standup Lunch Dentist Yoga Review Demo Interview Retro Gym Workshop Kickoff Training Webinar Haircut Audit
Lecture Seminar Piano Tennis Sync Planning Doctor Call Launch Testing Offsite Rehearsal Briefing Tutoring Vet
Physio Swim Choir Pitch Budget Hiring Survey Rollout Exam Delivery Coaching Brunch Errands Repairs Tour
""")


class Form(NamedTuple):
    """What an implementation can draw, and the px that its parts take."""

    views: tuple[str, ...]
    """Of "week", "month", and the timelines "hours" and "days"."""
    day_counts: tuple[int, ...] = (1, 2, 3, 4, 5, 7)
    snaps: tuple[int, ...] = (15, 30, 30, 60)
    header: int = 44
    row: int = 36
    lanes: bool = True
    """Whether a timeline's row can have a label and several events."""


FORMS = {
    "event-calendar": Form(("week", "week", "month"), header=34),
    "frappe-gantt": Form(("days",), header=76, lanes=False),
    "toast-ui": Form(("week", "week", "month"), (1, 5, 7), (30,)),
    "react-big-calendar": Form(("week", "week", "month"), (1, 5, 7), header=30),
    "vis-timeline": Form(("hours", "days"), header=56, row=44),
}
ANY_FORM = Form(("week", "week", "week", "month", "month", "hours", "hours", "days"))


class Event(NamedTuple):
    title: str
    start: int
    end: int
    row: int
    hue: int

    @property
    def span(self) -> Span:
        return self.start, self.end


@dataclass
class Agenda:
    view: str
    first: date
    days: int
    hours: Span = (0, 24)
    snap: int = DAY
    shortest: int = DAY
    """The least length at which an event can still be seen and held."""
    rows: list[str] = field(default_factory=list)
    clock: int = 24
    headed: bool = True
    events: list[Event] = field(default_factory=list)

    @property
    def timed(self) -> bool:
        return self.snap < DAY

    @property
    def middle(self) -> date:
        return self.date_of(self.days // 2)

    def date_of(self, day: int) -> date:
        return self.first + timedelta(day)

    def open_days(self) -> list[int]:
        """Without a month grid's days of other months."""
        return [
            day
            for day in range(self.days)
            if self.view != "month" or self.date_of(day).month == self.middle.month
        ]

    def limits(self, day: int) -> Span:
        """Between which an event of that day must lie."""
        if self.timed:
            return day * DAY + self.hours[0] * HOUR, day * DAY + self.hours[1] * HOUR
        days = self.open_days()
        return days[0] * DAY, (days[-1] + 1) * DAY

    def has_room(self, span: Span, row: int, moved: int | None = None) -> bool:
        """Whether an event can lie there and hide no other. A month's day holds two."""
        (start, end), (low, high) = span, self.limits(span[0] // DAY)
        met = sum(
            at != moved and each.row == row and each.start < end and start < each.end
            for at, each in enumerate(self.events)
        )
        inside = 0 <= start < self.days * DAY and low <= start and end <= high
        return inside and end - start >= self.shortest and met <= (self.view == "month")

    def heading(self) -> str:
        first, last = (self.date_of(self.open_days()[at]) for at in (0, -1))
        if self.days == 1:
            return f"{MONTHS[first.month - 1]} {first.day}, {first.year}"
        if first.month == last.month:
            return f"{MONTHS[first.month - 1]} {first.year}"
        ends = (f"{MONTHS[each.month - 1][:3]} {each.day}" for each in (first, last))
        return f"{' – '.join(ends)}, {last.year}"

    def spec(self) -> dict[str, Any]:
        return {
            **{key: getattr(self, key) for key in ("view", "days", "hours", "snap", "clock", "rows")},
            "first": self.first.isoformat(),
            "month": self.middle.month,
            "heading": self.heading() if self.headed else "",
            "events": [each._asdict() for each in self.events],
        }


def draw_agenda(rng: SceneRandom, panel: Panel) -> Agenda:
    form, headed = FORMS.get(panel.implementation.name, ANY_FORM), panel.height >= 240
    day = date(1998, 1, 1) + timedelta(rng.between(0, 24 * 365))
    height = panel.height - HEADING * headed - form.header
    month_fits = panel.width >= 380 and height >= 310
    view = rng.pick([each for each in form.views if each != "month" or month_fits])
    if view == "week":
        agenda, count, width = _week(rng, form, day, panel.width - 60, height)
    elif view == "month":
        agenda, count, width = _month(rng, day, panel.width, height)
    else:
        agenda, count, width = _timeline(rng, form, day, panel.width, height, view == "hours")
    agenda.headed, agenda.clock = headed, rng.pick((12, 24))
    _add_events(rng, agenda, count, min(24, max(7, int(width / (0.6 * panel.font_size)))), form.lanes)
    return agenda


def _hours(rng: SceneRandom, count: int) -> Span:
    """Fewer than twelve, so that "two o'clock" has one reading."""
    count = min(11, max(2, count))
    first = rng.between(6, 21 - count)
    return first, first + count


def _week(rng: SceneRandom, form: Form, day: date, width: int, height: int) -> tuple[Agenda, int, float]:
    """Like the other views: with a number of events, and the px that a title has."""
    days = rng.pick([each for each in form.day_counts if each == 1 or width / each >= 64][-3:])
    if days == 1 and width >= 320 and rng.chance(0.6):
        days = 5
    if days >= 5:
        day -= timedelta(day.weekday() + (days == 7 and rng.chance(0.5)))
    hours = _hours(rng, height // rng.between(44, 84) if height > 200 else height // 36)
    hour = height / (count := hours[1] - hours[0])
    snap = rng.pick(
        [each for each in form.snaps if hour * each / HOUR >= 11 and count * HOUR > 4 * each] or [30]
    )
    shortest = snap * -int(-24 * HOUR // (hour * snap))
    events = min(16, max(2, round(days * count * rng.uniform(0.14, 0.3)), count // 2))
    return Agenda("week", day, days, hours, snap, shortest), events, 1.2 * width / days


def _month(rng: SceneRandom, day: date, width: int, height: int) -> tuple[Agenda, int, float]:
    """Of five weeks at most, unless six leave room for two events a day."""
    while True:
        start = day.replace(day=1)
        first = start - timedelta((start.weekday() + rng.between(0, 1)) % 7)
        day = (start + timedelta(31)).replace(day=1)
        weeks = -(-(day - first).days // 7)
        if weeks <= 5 or height >= 6 * 84:
            return Agenda("month", first, 7 * weeks), rng.between(5, 13), width / 7


def _timeline(
    rng: SceneRandom, form: Form, day: date, width: int, height: int, hourly: bool
) -> tuple[Agenda, int, float]:
    count = min(12, max(2, height // form.row))
    named = form.lanes and width >= 440 and rng.chance(0.7)
    rows = labels.labels(rng, count, 10) if named else [""] * count
    width -= 100 * named
    events = min(16, round(count * rng.uniform(1, 1.7))) if form.lanes else count
    if not hourly:
        days = min(28, max(6, width // rng.between(30, 56)))
        return Agenda("timeline", day, days, rows=rows), events, 3 * width / days
    hours = _hours(rng, max(3, width // rng.between(64, 120)))
    hour = width / (hours[1] - hours[0])
    snap = rng.pick(
        [each for each in form.snaps if hour * each / HOUR >= 18 and (each < HOUR or width > 500)]
    )
    shortest = snap * -int(-36 * HOUR // (hour * snap))
    return Agenda("timeline", day, 1, hours, snap, shortest, rows), events, 1.2 * hour


def _add_events(rng: SceneRandom, agenda: Agenda, count: int, longest: int, lanes: bool) -> None:
    titles = labels.labels(rng, count, longest + 8 * rng.chance(0.2))
    usual = rng.pick((0, 0.4, 0.8))
    titles = [rng.word(MEETINGS) if rng.chance(usual) or TIME_WORDS.search(each) else each for each in titles]
    if rng.chance(0.6):
        copy, original = rng.some(range(count), 2)
        titles[copy] = titles[original]
    hues = [rng.between(0, 359) for _ in range(rng.pick((1, 3, 6)))]
    rows = len(agenda.rows) or 1
    for at, title in enumerate(titles):
        for _ in range(20):
            low, high = agenda.limits(day := rng.pick(agenda.open_days()))
            if agenda.view == "month":
                length = DAY * min(rng.pick((1, 1, 1, 2, 2, 3, 4)), 7 - day % 7)
                start = day * DAY
            else:
                most = min((high - low) // (2 if lanes else 2.5), 150 if agenda.timed else 8 * DAY)
                length = agenda.snap * rng.between(
                    agenda.shortest // agenda.snap, max(most, agenda.shortest) // agenda.snap
                )
                start = low + agenda.snap * rng.between(0, (high - low - length) // agenda.snap)
            row = at if at < rows else rng.between(0, rows - 1)
            if agenda.has_room((start, start + length), row):
                agenda.events.append(Event(title, start, start + length, row, rng.pick(hues)))
                break
