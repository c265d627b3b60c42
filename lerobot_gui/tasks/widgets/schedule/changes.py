"""What can be asked of an event: where it is to start and end, and the words for that."""

from collections.abc import Callable
from typing import NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.schedule.agenda import DAY, Agenda, Event, Span
from lerobot_gui.tasks.widgets.schedule.references import References
from lerobot_gui.tasks.widgets.schedule.times import day_words, length_words, time_words
from lerobot_gui.tasks.wording import Phrase, phrase

KINDS = (
    *("move_to",) * 7,
    *("move_later", "move_earlier", "move_after", "end", "lengthen") * 2,
    *("move_before", "end", "start", "start", "shorten", "set_length", "extend_until"),
)
KIND_TRIES, TRIES = 6, 40


class Change(NamedTuple):
    intent: str
    slots: dict[str, Phrase]
    grip: str
    """What is dragged: "move", "start" or "end"."""
    edge: Callable[[Event], int]
    """The time to which that goes for an event. For a move, it is the start's."""
    other: int | None = None
    """The event that it is to touch."""

    def span(self, event: Event) -> Span:
        time = self.edge(event)
        return {
            "move": (time, time + event.end - event.start),
            "start": (time, event.end),
            "end": (event.start, time),
        }[self.grip]

    def words(self, event: Phrase, other: Phrase | None) -> Phrase:
        return phrase(
            f"schedule.{self.intent}", event=event, **self.slots, **({"other": other} if other else {})
        )


def draw_change(
    rng: SceneRandom, references: References, candidates: list[int], for_all: bool = False
) -> tuple[int, Change] | None:
    """One of the candidates, and a change that can be made to it; with `for_all`, to all of them."""
    agenda, nameable = references.agenda, references.nameable(rng)
    for kind in rng.some(KINDS, KIND_TRIES) if candidates and nameable else ():
        for _ in range(TRIES):
            at = rng.pick(candidates)
            change = _draw(rng, agenda, kind, agenda.events[at], rng.pick(nameable))
            if all(_is_possible(references, each, change) for each in (candidates if for_all else [at])):
                return at, change
    return None


def _is_possible(references: References, at: int, change: Change) -> bool:
    agenda, event = references.agenda, references.events[at]
    start, end = span = change.span(event)
    if span == event.span or change.other == at or not references.state["events"][at][change.grip]:
        return False
    if change.intent == "extend_until" and end < event.end:
        return False
    if agenda.timed and change.grip != "move" and start // DAY != event.start // DAY:
        return False
    if change.grip != "move" and agenda.view != "month" and change.edge(event) in agenda.limits(start // DAY):
        return False  # some libraries would need the pointer beyond the grid
    return agenda.has_room(span, event.row, at)


def _draw(rng: SceneRandom, agenda: Agenda, kind: str, event: Event, other: int) -> Change:
    """It may be impossible."""
    day = rng.pick(agenda.open_days())
    low, high = agenda.limits(0)
    clock = rng.pick(range(low, high, agenda.snap))
    amount = agenda.snap * rng.between(1, rng.pick((3, 6, 12)))
    beside = agenda.events[other]

    def today(each: Event) -> int:
        return each.start // DAY * DAY + clock

    def length(intent: str, grip: str, edge: Callable[[Event], int]) -> Change:
        return Change(intent, {"amount": length_words(rng, amount)}, grip, edge)

    if kind in ("move_later", "move_earlier"):
        if agenda.view == "week" and agenda.days > 1 and rng.chance(0.25):
            amount = DAY * rng.between(1, agenda.days - 1)
        elif not agenda.timed and rng.chance(0.2):
            amount = 7 * DAY * rng.between(1, 3)
        return length(kind, "move", lambda each: each.start + (amount if kind == "move_later" else -amount))
    if kind in ("lengthen", "shorten"):
        return length(kind, "end", lambda each: each.end + (amount if kind == "lengthen" else -amount))
    if kind == "set_length":
        return length(kind, "end", lambda each: each.start + amount)
    if kind == "move_after":
        return Change(kind, {}, "move", lambda _: beside.end, other)
    if kind == "move_before":
        return Change(kind, {}, "move", lambda each: beside.start - each.end + each.start, other)
    if kind == "extend_until":
        return Change(kind, {}, "end", lambda _: beside.start, other)
    if kind != "move_to" and agenda.timed:
        return Change(f"{kind}_at", {"time": time_words(rng, clock)}, kind, today)
    if kind != "move_to":
        edge = (day + (kind == "end")) * DAY
        return Change(f"{kind}_on", {"day": day_words(rng, agenda, day)}, kind, lambda _: edge)
    if agenda.timed and (agenda.days == 1 or rng.chance(0.25)):
        return Change("move_to_time", {"time": time_words(rng, clock)}, "move", today)
    slots = {"day": day_words(rng, agenda, day)}
    if agenda.timed and rng.chance(0.7):
        slots["time"] = time_words(rng, clock)
        return Change("move_to_day_time", slots, "move", lambda _: day * DAY + clock)
    return Change("move_to_day", slots, "move", lambda each: day * DAY + each.start % DAY)
