import { DAY, addStage, asMarkup, describe, frame, split, toDate, toMinutes } from "./shared.js";
import Gantt from "frappe-gantt";
import "./frappe_gantt.css";

const LEAD = [-0.3, 0.3]; // a bar moves only once the pointer has gone a whole day

export default async function mount(root, spec, kit) {
  const { random } = kit, stage = addStage(root, spec, kit), coloured = random.chance(0.7), progress = random.chance(0.5);
  const column = Math.floor(kit.width / spec.days), iso = (time) => toDate(spec, time).toISOString().slice(0, 10);
  const row = Math.min(52, Math.floor((stage.clientHeight - 76) / spec.rows.length)), bar = Math.min(30, Math.round(row * random(0.6, 0.75)));
  const margins = [Math.min(...spec.events.map(({ start }) => start)), spec.days * DAY - DAY - Math.max(...spec.events.map(({ end }) => end))];
  const tasks = spec.events.map(({ title, start, end, hue }, at) => ({
    id: `task${at}`, name: asMarkup(title), start: iso(start), end: iso(end - DAY), progress: progress ? random.int(0, 100) : 0,
    ...(coloured && { color: `hsl(${hue} 70% 84%)`, color_progress: `hsl(${hue} 60% 72%)` }),
  }));
  kit.style(stage, { width: column * spec.days });
  const gantt = new Gantt(stage, tasks, {
    view_modes: [{ ...Gantt.VIEW_MODE.DAY, padding: margins.map((each) => `${Math.max(0, each / DAY)}d`) }],
    column_width: column, bar_height: bar, padding: row - bar, bar_corner_radius: random.pick([0, 3, 3, 8]), upper_header_height: 30,
    container_height: stage.clientHeight, lines: random.pick(["both", "both", "vertical"]), readonly_progress: true,
    infinite_padding: false, popup: false, today_button: false, scroll_to: "start",
  });
  for (const each of stage.querySelectorAll("animate")) each.remove(); // bars would grow into place
  for (const each of gantt.bars) {
    const update = each.update_bar_position.bind(each); // it takes x = 0, the first day, for no x at all
    each.update_bar_position = (place) => update(place.x === 0 ? { ...place, x: 0.01 } : place);
  }
  await frame();
  const barOf = ({ id }) => gantt.get_bar(id);

  return () => {
    const { x, y, height } = gantt.$svg.getBoundingClientRect();
    return {
      model: tasks.map(barOf).map((each) => each.compute_start_end_date())
        .map((dates) => [toMinutes(spec, dates.new_start_date), toMinutes(spec, dates.new_end_date)]),
      days: split({ x, y, width: column * spec.days, height }, spec.days).map(kit.box),
      events: tasks.map(barOf).map(({ $bar, group }, at) => describe(kit, spec, spec.events[at].title, {
        element: $bar, label: group, start: group.querySelector(".handle.left"), end: group.querySelector(".handle.right"),
      })),
      lead: { move: LEAD, start: LEAD, end: LEAD },
    };
  };
}
