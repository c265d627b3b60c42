import { DAY, addStage, all, describe, fillFirstMove, frame, split, toDate, toMinutes } from "./shared.js";
import Calendar from "@toast-ui/calendar";
import "./no_waiting.js";
import "@toast-ui/calendar/toastui-calendar.css";
import "./toast_ui.css";

const part = (name) => `.toastui-calendar-${name}`;

export default async function mount(root, spec, kit) {
  const stage = addStage(root, spec, kit), month = spec.view === "month", pale = kit.random.chance(0.5);
  const startDayOfWeek = toDate(spec, 0).getDay(), inclusive = month ? 1 : 0;
  const hourOf = ({ time }) => (spec.clock === 24 ? `${String(time.getHours()).padStart(2, "0")}:00` : `${time.getHours() % 12 || 12} ${time.getHours() < 12 ? "am" : "pm"}`);
  const calendar = new Calendar(stage, {
    usageStatistics: false, defaultView: month ? "month" : spec.days === 1 ? "day" : "week", gridSelection: false,
    week: { startDayOfWeek, workweek: spec.days === 5, hourStart: spec.hours[0], hourEnd: spec.hours[1], taskView: false, eventView: ["time"], showNowIndicator: false },
    month: { startDayOfWeek, isAlways6Weeks: false },
    theme: { week: { pastDay: { color: "#333" }, pastTime: { color: "#333" }, timeGridLeft: { width: "56px" }, dayGridLeft: { width: "56px" } } },
    template: { timegridDisplayPrimaryTime: hourOf },
  });
  calendar.setDate(toDate(spec, month ? 14 * DAY : 0));
  calendar.createEvents(spec.events.map(({ title, start, end, hue }, at) => ({
    id: `e${at}`, calendarId: "main", title, category: month ? "allday" : "time", start: toDate(spec, start), end: toDate(spec, end - inclusive),
    color: pale ? "#000" : "#fff", borderColor: `hsl(${hue} 60% 35%)`,
    ...Object.fromEntries(["backgroundColor", "dragBackgroundColor"].map((key) => [key, `hsl(${hue} 60% ${pale ? 80 : 42}%)`])),
  })));
  calendar.on("beforeUpdateEvent", ({ event, changes }) => calendar.updateEvent(event.id, event.calendarId, changes));
  fillFirstMove("mouse", 6);
  const elementsOf = (at) => all(stage, `[data-event-id="e${at}"]`);
  const toDay = (time) => (month ? Math.floor(time / DAY) * DAY : time);
  await frame();
  await frame();

  return () => ({
    model: spec.events.map((_, at) => calendar.getEvent(`e${at}`, "main"))
      .map(({ start, end }) => [toDay(toMinutes(spec, start.getTime())), toDay(toMinutes(spec, end.getTime()) - inclusive) + inclusive * DAY]),
    days: (month ? split(stage.querySelector(part("month-daygrid")).getBoundingClientRect(), 7, spec.days / 7) : all(stage, part("column"))).map(kit.box),
    events: spec.events.map(({ title }, at) => {
      const parts = elementsOf(at).map((each) => each.querySelector(part("weekday-event")) ?? each);
      return describe(kit, spec, title, { element: parts[0], end: parts.at(-1)?.querySelector(`${part("resize-handler-x")}, ${part("weekday-resize-handle")}`) });
    }),
  });
}
