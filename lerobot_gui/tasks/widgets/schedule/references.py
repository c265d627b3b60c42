"""Ways to name an event that the screenshot bears out: by title, by day and time, by relation, by a point."""

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.widgets.schedule.agenda import DAY, Agenda
from lerobot_gui.tasks.widgets.schedule.times import day_words, time_words
from lerobot_gui.tasks.wording import Phrase, name, ordinal, phrase


class References:
    def __init__(self, agenda: Agenda, state: State) -> None:
        self.agenda, self.state, self.events = agenda, state, agenda.events
        shown = state["events"]
        self._cut = [each.title for each, seen in zip(self.events, shown, strict=True) if not seen["legible"]]
        self._drawn = all(each["box"] for each in shown)

    def nameable(self, rng: SceneRandom) -> list[int]:
        return [at for at in range(len(self.events)) if self._drawn and self._forms(rng, at)]

    def name(self, rng: SceneRandom, at: int) -> Phrase:
        return rng.pick(self._forms(rng, at)).of(self.state["events"][at]["box"])

    def point(self, rng: SceneRandom, at: int) -> Phrase:
        boxes = [Rect(*each["box"]) for each in self.state["events"]]
        point = rough_point(rng, own := boxes.pop(at), boxes)
        return phrase("schedule.at_point", point=point).of(own)

    def absent(self, rng: SceneRandom) -> tuple[Phrase, list[int]] | None:
        """Words for an event that is not there, and the events whose changes could be asked of it."""
        agenda, stand_ins = self.agenda, self.nameable(rng)
        if agenda.view == "week" and rng.chance(0.25):
            low, high = agenda.limits(rng.pick(agenda.open_days()))
            time = rng.pick(range(low, high, agenda.snap))
            empty = all(not each.start - agenda.snap <= time <= each.end for each in self.events)
            return (self._by_start(rng, time), stand_ins) if empty else None
        title = labels.absent(rng, [each.title for each in self.events])
        return (self._titled(title), stand_ins) if self._readable(title) else None

    def shared(self, rng: SceneRandom) -> tuple[Phrase, list[int]] | None:
        """Words that fit several events, and those events."""
        found = [
            (self._titled(each.title), same)
            for each in self.events
            if len(same := self._namesakes(each.title)) > 1 and self._readable(each.title)
        ]
        if self.agenda.view == "week" and self.agenda.days > 1 and rng.chance(0.25):
            found = [
                (phrase("schedule.on_day", day=day_words(rng, self.agenda, day)), same)
                for day in self.agenda.open_days()
                if len(same := self._on(day)) > 1
            ]
        return rng.pick(found) if found and self._drawn else None

    def _readable(self, title: str) -> bool:
        """Whether no title that is cut short could be this one."""
        return all(each[0].casefold() != title[0].casefold() for each in self._cut)

    def _namesakes(self, title: str) -> list[int]:
        return [at for at, each in enumerate(self.events) if each.title.casefold() == title.casefold()]

    def _on(self, day: int) -> list[int]:
        """In order of time."""
        met = [at for at, each in enumerate(self.events) if each.start // DAY <= day <= (each.end - 1) // DAY]
        return sorted(met, key=lambda at: self.events[at].start)

    def _titled(self, title: str) -> Phrase:
        return phrase(
            "schedule.bar" if self.agenda.view == "timeline" else "schedule.titled", title=name(title)
        )

    def _by_start(self, rng: SceneRandom, start: int) -> Phrase:
        agenda = self.agenda
        if agenda.days == 1:
            return phrase("schedule.starting_at", time=time_words(rng, start))
        day = day_words(rng, agenda, start // DAY)
        if agenda.timed:
            return phrase("schedule.on_day_at", day=day, time=time_words(rng, start))
        return phrase("schedule.starting_on", day=day)

    def _forms(self, rng: SceneRandom, at: int) -> list[Phrase]:
        """Each as often as it should be drawn."""
        agenda, event = self.agenda, self.events[at]
        day, title, forms = event.start // DAY, name(event.title), []
        same_day, namesakes = self._on(day), self._namesakes(event.title)
        if self._readable(event.title):
            if namesakes == [at]:
                forms += [self._titled(event.title)] * 9
            weight = 1 if namesakes == [at] else 4
            if agenda.days > 1 and [each for each in namesakes if each in same_day] == [at]:
                forms += [phrase("schedule.titled_on", title=title, day=day_words(rng, agenda, day))] * weight
            times = [self.events[each].start % DAY for each in namesakes]
            if agenda.timed and times.count(event.start % DAY) == 1:
                forms += [
                    phrase("schedule.titled_at", title=title, time=time_words(rng, event.start))
                ] * weight
        if sum(each.start == event.start for each in self.events) == 1:
            forms += [self._by_start(rng, event.start)] * 2
        if agenda.days > 1 and same_day == [at] and agenda.view != "timeline":
            forms.append(phrase("schedule.on_day", day=day_words(rng, agenda, day)))
        if agenda.view == "week" and len(same_day) > 1:
            place = same_day.index(at)
            if agenda.days > 1:
                words = day_words(rng, agenda, day)
                forms.append(phrase("schedule.nth_on", ordinal=ordinal(place + 1), day=words))
                forms += [phrase("schedule.last_on", day=words)] * (at == same_day[-1])
            for intent, beside in (("following", place - 1), ("preceding", place + 1)):
                if 0 <= beside < len(same_day):
                    other = self.events[same_day[beside]].title
                    if self._readable(other) and len(self._namesakes(other)) == 1:
                        box = self.state["events"][same_day[beside]]["box"]
                        forms.append(phrase(f"schedule.{intent}", title=name(other).of(box)))
        if agenda.rows and agenda.rows[event.row] and sum(each.row == event.row for each in self.events) == 1:
            forms += [phrase("schedule.in_row", row=name(agenda.rows[event.row]))] * 2
        return forms
