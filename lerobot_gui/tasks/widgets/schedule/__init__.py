"""`schedule`: moving and resizing events in week grids, month grids, timelines and Gantt charts.

A time is a number of minutes after the midnight that starts the first day shown, in no time zone. An event
holds its start and not its end. Nothing scrolls: all the days and hours fit the panel.

The `spec`:
    view     "week" (a column for each day, time running down), "month" (rows of seven days), or "timeline"
             (time running right: one day by the hour, or several by the day)
    first    the first day shown, as "2014-03-10"; days: how many are shown
    hours    [from, to] shown of each day. [0, 24] where events take whole days
    snap     minutes: 15, 30 or 60, or 1440 where events take whole days
    clock    12 or 24
    month    the one that a month grid is about, 1 to 12
    heading  a line to show above, which names the month; or "" for none
    rows     a timeline's row labels, all "" if it has none. An event cannot leave its row
    events   [{title, start, end, row, hue}], with a hue in degrees

The state, with boxes as [x, y, w, h]:
    model    [[start, end]] of each event
    days     for each day, the box that spans its `hours`
    events   for each {box, legible, move, start, end}: its box (the first, if it wraps), whether its whole
             title shows, and the boxes where a press moves it, its start or its end. Null for what is
             not drawn or cannot be dragged
    preview  optional: [start, end] that the held event would get if it were dropped now
    lead     optional: {move, start, end}, for a library that does not round to the nearest snap. Each is
             [when going earlier, when going later]: snaps to add to the pointer's way
"""

from pathlib import Path

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.widgets.schedule.agenda import draw_agenda
from lerobot_gui.tasks.widgets.schedule.changes import draw_change
from lerobot_gui.tasks.widgets.schedule.goals import Reschedule
from lerobot_gui.tasks.widgets.schedule.references import References
from lerobot_gui.tasks.widgets.task import WidgetTask
from lerobot_gui.tasks.widgets.widget import Implementation, Panel, Widget
from lerobot_gui.tasks.wording import Phrase

HERE = Path(__file__).parent


class Schedule(Widget):
    category = "schedule"
    implementations = (
        Implementation("own", "train", HERE / "own.js"),
        Implementation("event-calendar", "train", HERE / "event_calendar.js"),
        Implementation("frappe-gantt", "train", HERE / "frappe_gantt.js", dark=False),
        Implementation("toast-ui", "validation", HERE / "toast_ui.js", dark=False),
        Implementation("react-big-calendar", "test", HERE / "big_calendar.jsx", dark=False),
        Implementation("vis-timeline", "test", HERE / "vis_timeline.js", dark=False),
    )
    sizes = ((480, 380), (1150, 800))

    def __init__(self, rng: SceneRandom, panel: Panel, refusal: Reason | None) -> None:
        self.agenda = draw_agenda(rng, panel)
        self.spec = self.agenda.spec()
        self.labels = [each.title for each in self.agenda.events]

    def draw_goal(self, rng: SceneRandom, state: State) -> Goal | None:
        references = References(self.agenda, state)
        if not (drawn := draw_change(rng, references, references.nameable(rng))):
            return None
        at, change = drawn
        return Reschedule(rng, references, at, change)

    def draw_refusal(self, rng: SceneRandom, state: State, reason: Reason) -> Phrase | None:
        references = References(self.agenda, state)
        if not (found := references.absent(rng) if reason is Reason.NOT_FOUND else references.shared(rng)):
            return None
        words, candidates = found
        if not (drawn := draw_change(rng, references, candidates, for_all=reason is Reason.AMBIGUOUS)):
            return None
        change = drawn[1]
        return change.words(words, None if change.other is None else references.name(rng, change.other))


class CategoryTask(WidgetTask):
    category, widget = Schedule.category, Schedule
