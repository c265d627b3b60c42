import { DAY, addStage, describe, fillFirstMove, frame, split, toDate, toMinutes } from "./shared.js";
import { DataSet, Timeline } from "vis-timeline/standalone";

export default async function mount(root, spec, kit) {
  const stage = addStage(root, spec, kit), hourly = spec.snap < DAY, coloured = kit.random.chance(0.5);
  const text = (textContent) => Object.assign(document.createElement("span"), { textContent });
  const spanOf = ({ start, end }) => [toMinutes(spec, start), toMinutes(spec, end)];
  const items = new DataSet(spec.events.map(({ start, end, row, hue }, id) => ({
    id, group: row, content: "", start: toDate(spec, start), end: toDate(spec, end), className: `event-${id}`,
    style: coloured ? `background-color: hsl(${hue} 70% 86%); border-color: hsl(${hue} 50% 55%)` : "",
  })));
  const [start, end] = [spec.hours[0] * 60, (spec.days - 1) * DAY + spec.hours[1] * 60].map((time) => toDate(spec, time));
  let preview = null;
  fillFirstMove("pointer", 7);
  stage.style.fontSize = `${Math.min(kit.fontSize, 14)}px`;
  if (!spec.rows[0]) kit.add(root, "style", { textContent: "#root .vis-labelset .vis-inner { padding: 0 }" });
  await new Promise((onInitialDrawComplete) => new Timeline(stage, items, spec.rows.map((label, id) => ({ id, content: text(label) })), {
    start, end, onInitialDrawComplete, locale: "en", moveable: false, zoomable: false, showCurrentTime: false, stack: false,
    orientation: kit.random.pick(["top", "top", "bottom"]), margin: { item: 8, axis: 4 }, groupHeightMode: "fixed",
    timeAxis: { scale: hourly ? "hour" : "day", step: 1 }, format: { minorLabels: { hour: spec.clock === 24 ? "HH:mm" : "h A" } },
    editable: { updateTime: true }, itemsAlwaysDraggable: { item: true, range: true },
    template: ({ id }) => text(spec.events[id].title),
    snap: (date) => toDate(spec, Math.round(toMinutes(spec, date) / spec.snap) * spec.snap),
    onMoving(item, accept) {
      preview = spanOf(item);
      accept(item);
    },
    onMove(item, accept) {
      preview = null;
      accept(item);
    },
  }));
  await frame();

  return () => {
    const { x, y, width, height } = stage.querySelector(".vis-panel.vis-center").getBoundingClientRect();
    return {
      model: spec.events.map((_, id) => spanOf(items.get(id))),
      days: split({ x: x + 1, y, width: width - 2, height }, spec.days).map(kit.box),
      events: spec.events.map(({ title }, id) => {
        const element = stage.querySelector(`.event-${id}`);
        return describe(kit, spec, title, { element, start: element?.querySelector(".vis-drag-left"), end: element?.querySelector(".vis-drag-right") });
      }),
      preview,
    };
  };
}
