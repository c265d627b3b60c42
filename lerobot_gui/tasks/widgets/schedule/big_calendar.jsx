import { DAY, addStage, all, describe, frame, toDate, toMinutes } from "./shared.js";
import dayjs from "dayjs";
import { Calendar, dayjsLocalizer } from "react-big-calendar";
import addon from "react-big-calendar/lib/addons/dragAndDrop";
import { render } from "react-dom"; // a concurrent root would defer its updates, and lose a fast drag
import "react-big-calendar/lib/css/react-big-calendar.css";
import "react-big-calendar/lib/addons/dragAndDrop/styles.css";
import "./big_calendar.css";

const DraggableCalendar = (addon.default ?? addon)(Calendar);

export default async function mount(root, spec, kit) {
  const stage = addStage(root, spec, kit), month = spec.view === "month", coloured = kit.random.chance(0.5);
  const view = month ? "month" : { 1: "day", 5: "work_week", 7: "week" }[spec.days], localizer = dayjsLocalizer(dayjs);
  const time = spec.clock === 24 ? "HH:mm" : "h:mm A";
  dayjs.Ls.en.weekStart = spec.days >= 7 ? toDate(spec, 0).getDay() : 0;
  stage.style.fontSize = `${Math.min(kit.fontSize, 13)}px`;
  let events = spec.events.map((event, id) => ({ ...event, id, allDay: month, start: toDate(spec, event.start), end: toDate(spec, event.end) }));
  const fixed = {
    localizer, defaultView: view, views: [view], defaultDate: toDate(spec, month ? 14 * DAY : 0), toolbar: false, drilldownView: null, showAllEvents: true,
    formats: { timeGutterFormat: time, eventTimeRangeFormat: ({ start, end }) => `${dayjs(start).format(time)} – ${dayjs(end).format(time)}` },
    eventPropGetter: ({ id, hue }) => ({ className: `event-${id}`, style: coloured ? { backgroundColor: `hsl(${hue} 50% 42%)`, borderColor: `hsl(${hue} 50% 32%)` } : {} }),
    ...(!month && { min: toDate(spec, spec.hours[0] * 60), max: toDate(spec, spec.hours[1] * 60), step: spec.snap, timeslots: 60 / spec.snap }),
  };
  function change({ event, start, end }) {
    events = events.map((each) => (each.id === event.id ? { ...each, start, end } : each));
    draw();
  }
  const draw = () => render(<DraggableCalendar {...fixed} events={events} onEventDrop={change} onEventResize={change} />, stage);
  draw();
  await frame();
  await frame();
  const wholeDays = (minutes, round) => (month ? round(minutes / DAY) * DAY : minutes);

  return () => ({
    model: events.map(({ start, end }) => [wholeDays(toMinutes(spec, start), Math.floor), wholeDays(toMinutes(spec, end), Math.ceil)]),
    days: all(stage, month ? ".rbc-day-bg" : ".rbc-day-slot").map(kit.box),
    events: spec.events.map(({ title }, id) => {
      const parts = all(stage, `.event-${id}:not(.rbc-addons-dnd-drag-preview)`), anchor = `.rbc-addons-dnd-resize-${month ? "ew" : "ns"}-anchor`;
      return describe(kit, spec, title, {
        element: parts[0], start: parts[0]?.querySelector(`${anchor}:first-child`), end: parts.at(-1)?.querySelector(`${anchor}:last-child`),
      });
    }),
    lead: { move: [0.5, 0.5], end: [0.85, 0.85] },
  });
}
