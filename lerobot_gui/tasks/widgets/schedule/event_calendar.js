import { DAY, addStage, all, describe, frame, toDate, toMinutes } from "./shared.js";
import "svelte/internal/init-operations"; // the locked Svelte needs it, and the calendar was compiled by an older one
import { DayGrid, Interaction, TimeGrid, createCalendar } from "@event-calendar/core";
import "@event-calendar/core/index.css";

export default async function mount(root, spec, kit) {
  const { random } = kit, stage = addStage(root, spec, kit), month = spec.view === "month", coloured = random.chance(0.75);
  const time = { hour: "numeric", minute: "2-digit", hour12: spec.clock === 12 };
  const week = {
    view: "timeGridWeek", duration: { days: spec.days }, date: toDate(spec, 0), allDaySlot: false, scrollTime: 0,
    slotMinTime: spec.hours[0] * 3600, slotMaxTime: spec.hours[1] * 3600, slotDuration: spec.snap * 60, slotLabelInterval: 3600,
    slotLabelFormat: spec.clock === 12 ? { hour: "numeric" } : time, eventTimeFormat: time, displayEventEnd: random.chance(0.7),
    dayHeaderFormat: { weekday: "short", day: "numeric", ...(kit.width / spec.days > 100 && random.chance(0.6) && { month: "short" }) },
  };
  if (!month && random.chance(0.4)) week.eventContent = ({ event }) => event.title;
  stage.classList.toggle("ec-dark", kit.dark);
  stage.style.fontSize = `${Math.min(kit.fontSize, 14)}px`;
  kit.add(root, "style", { textContent: ".ec .ec-toolbar { display: none } .ec .ec-main { overflow: hidden } .ec .ec-event { box-shadow: 0 0 0 1px var(--ec-bg-color) }" });
  const calendar = createCalendar(stage, [TimeGrid, DayGrid, Interaction], {
    ...(month ? { view: "dayGridMonth", date: toDate(spec, 14 * DAY) } : week),
    locale: "en-US", firstDay: toDate(spec, 0).getDay(), height: "100%", headerToolbar: { start: "", center: "", end: "" },
    editable: true, eventResizableFromStart: random.chance(0.7), dragScroll: false,
    events: spec.events.map(({ title, start, end, hue }, id) => ({
      id, title, start: toDate(spec, start), end: toDate(spec, end), allDay: month, classNames: [`event-${id}`],
      backgroundColor: coloured ? `hsl(${hue} 50% 44%)` : undefined,
    })),
  });
  await frame();
  if (month) kit.add(root, "style", { textContent: ".ec.ec-day-grid .ec-main { flex-grow: 1; grid-template-rows: max-content repeat(var(--ec-grid-rows), minmax(0, 1fr)) }" });
  else {
    const room = stage.clientHeight - stage.querySelector(".ec-header").offsetHeight - 3;
    calendar.setOption("slotHeight", Math.floor((room * spec.snap) / 60 / (spec.hours[1] - spec.hours[0])));
    calendar.setOption("height", "auto");
  }
  await frame();

  return () => ({
    model: spec.events.map((_, id) => calendar.getEventById(id)).map(({ start, end }) => [toMinutes(spec, start), toMinutes(spec, end)]),
    days: all(stage, ".ec-body .ec-day").map(kit.box),
    events: spec.events.map(({ title }, id) => {
      const parts = all(stage, `.event-${id}:not(.ec-preview)`);
      return describe(kit, spec, title, {
        element: parts[0], start: parts[0]?.querySelector(".ec-resizer.ec-start"), end: parts.at(-1)?.querySelector(".ec-resizer:not(.ec-start)"),
      });
    }),
  });
}
