"""Days, times of day and lengths of time, as fragments of an instruction."""

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import word_list
from lerobot_gui.tasks.widgets.schedule.agenda import DAY, HOUR, MONTHS, WEEKDAYS, Agenda
from lerobot_gui.tasks.wording import Phrase, ordinal, phrase

NUMBERS = word_list("zero one two three four five six seven eight nine ten eleven twelve")


def day_words(rng: SceneRandom, agenda: Agenda, day: int) -> Phrase:
    """In any form that the screen lets one tell from every other day shown."""
    date = agenda.date_of(day)
    weekday, month = WEEKDAYS[date.weekday()], MONTHS[date.month - 1]
    nth = ordinal(date.day).slots["digits"]
    forms = []
    if agenda.view == "week":
        forms += [phrase("schedule.weekday", long=weekday, short=weekday[:3])] * 5
    if sum(agenda.date_of(each).day == date.day for each in range(agenda.days)) == 1:
        forms += [phrase("schedule.date", nth=nth)] * 2
        if agenda.view != "timeline":
            forms.append(phrase("schedule.weekday_date", long=weekday, short=weekday[:3], nth=nth))
    if agenda.headed:
        forms += [phrase("schedule.month_date", long=month, short=month[:3], number=date.day, nth=nth)] * 2
    if agenda.view == "month":
        place = ordinal((date.day + 6) // 7).slots["word"]
        forms.append(phrase("schedule.nth_weekday", ordinal=place, weekday=weekday, month=month))
    return rng.pick(forms)


def time_words(rng: SceneRandom, time: int) -> Phrase:
    hour, minute = divmod(time % DAY, HOUR)
    dial, half = (hour - 1) % 12 + 1, "am" if hour < 12 else "pm"
    if rng.chance(0.6):
        return phrase(
            "schedule.clock",
            h24=f"{hour:02}:{minute:02}",
            h12=f"{dial}:{minute:02}",
            lower=half,
            upper=half.upper(),
        )
    if (hour, minute) == (12, 0) and rng.chance(0.6):
        return phrase("schedule.noon")
    if not minute:
        return phrase("schedule.full_hour", digits=dial, word=NUMBERS[dial], lower=half, upper=half.upper())
    intent = {15: "quarter_past", 30: "half_past", 45: "quarter_to"}[minute]
    dial = dial % 12 + 1 if minute == 45 else dial
    return phrase(f"schedule.{intent}", digits=dial, word=NUMBERS[dial])


def length_words(rng: SceneRandom, length: int) -> Phrase:
    if length >= DAY:
        days = length // DAY
        return _count("week", days // 7) if days % 7 == 0 and rng.chance(0.75) else _count("day", days)
    hours, minutes = divmod(length, HOUR)
    if length == 30 and rng.chance(0.5):
        return phrase("schedule.half_hour")
    if not hours or (length <= 150 and rng.chance(0.35 if minutes else 0.1)):
        return phrase("schedule.minutes", digits=length)
    if not minutes:
        return _count("hour", hours)
    if minutes == 30 and rng.chance(0.6):
        return phrase("schedule.hours_and_half", digits=hours, word=NUMBERS[hours])
    return phrase("schedule.hours_minutes", hours=hours, unit="hour" + "s" * (hours > 1), minutes=minutes)


def _count(unit: str, count: int) -> Phrase:
    if count == 1:
        return phrase("schedule.one", unit=unit, article="an" if unit == "hour" else "a")
    word = NUMBERS[count] if count < len(NUMBERS) else count
    return phrase("schedule.several", digits=count, word=word, units=f"{unit}s")
