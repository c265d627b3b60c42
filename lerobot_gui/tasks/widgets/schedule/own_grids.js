// The grids of own.js. Each draws its lines and labels, and returns its days' boxes and where an event goes.
import { DAY, range, split, toDate } from "./shared.js";

const LINE = "1px solid var(--line)";
const say = (spec, day, options) => new Intl.DateTimeFormat("en-US", options).format(toDate(spec, day * DAY));
const dateOf = (spec, day) => toDate(spec, day * DAY).getDate();
const shade = (spec, look, day) => (look.weekends && toDate(spec, day * DAY).getDay() % 6 === 0 ? "var(--panel)" : "none");

export function clock(spec, time, brief) {
  const hour = Math.floor((time % DAY) / 60), minute = `:${String(time % 60).padStart(2, "0")}`;
  if (spec.clock === 24) return String(hour).padStart(2, "0") + minute;
  return `${hour % 12 || 12}${brief && minute === ":00" ? "" : minute} ${hour < 12 ? "AM" : "PM"}`;
}

function week(spec, { width, height }, cell, look, random) {
  const [from, to] = spec.hours, left = random.int(48, 60), top = spec.days > 1 ? random.int(36, 44) : 22;
  const days = split({ x: left, y: top, width: width - left - 1, height: height - top - 1 }, spec.days), hour = days[0].height / (to - from);
  const weekday = days[0].width > 115 && random.chance(0.4) ? "long" : "short";
  const heading = random.pick([(name, date) => `${name} ${date}`, (name, date) => `${date} ${name}`, ...(top > 30 ? [(name, date) => `${name.toUpperCase()}\n${date}`] : [])]);
  days.forEach((box, day) => {
    cell(box, "", { "border-left": LINE, "background": shade(spec, look, day) });
    cell({ ...box, y: 0, height: top }, heading(say(spec, day, { weekday }), dateOf(spec, day)), {
      "display": "grid", "place-content": "center", "text-align": "center", "white-space": "pre", "font-weight": look.weight, "background": look.header,
    });
  });
  const lift = random.pick([0, 8]), parts = spec.snap < 60 ? random.pick([2, 60 / spec.snap]) : 1;
  for (const at of range((to - from) * parts + 1)) {
    const y = top + (at * hour) / parts, full = at % parts === 0;
    cell({ x: full && !lift ? 0 : left, y, width, height: 1 }, "", { "border-top": full ? LINE : look.minor, "opacity": full ? "1" : "0.55" });
    if (full && at < (to - from) * parts) {
      cell({ x: 0, y: y - lift + 1, width: left - 5, height: 16 }, clock(spec, (from + at / parts) * 60, true), { "text-align": "right", "color": "var(--dim)" });
    }
  }
  const gap = random.int(2, 9);
  return {
    days,
    timeAt: (x, y) => Math.min(Math.max(Math.floor((x - left) / days[0].width), 0), spec.days - 1) * DAY + from * 60 + ((y - top) / hour) * 60,
    boxes({ start, end }) {
      const day = days[Math.floor(start / DAY)];
      return [{ x: day.x + 2, y: top + ((start % DAY) / 60 - from) * hour + 1, width: day.width - gap - 2, height: ((end - start) / 60) * hour - 1 }];
    },
  };
}

function month(spec, { width, height }, cell, look, random) {
  const top = random.int(22, 30), weeks = spec.days / 7, days = split({ x: 0, y: top, width: width - 1, height: height - top - 1 }, 7, weeks);
  const align = random.pick(["left", "right", "center"]), weekday = width > 700 && random.chance(0.4) ? "long" : "short";
  days.forEach((box, day) => {
    const foreign = toDate(spec, day * DAY).getMonth() + 1 !== spec.month;
    cell({ ...box, width: box.width + 1, height: box.height + 1 }, dateOf(spec, day), {
      "border": LINE, "padding": "2px 5px", "text-align": align, "background": shade(spec, look, day),
      "color": foreign ? "color-mix(in srgb, var(--dim) 55%, transparent)" : "var(--ink)",
    });
    if (day < 7) cell({ ...box, y: 0, height: top }, say(spec, day, { weekday }), { "text-align": align, "padding": "4px 5px", "font-weight": look.weight, "background": look.header });
  });
  const lane = Math.min(random.int(21, 28), (days[0].height - 22) / 2), index = (value, size, count) => Math.min(Math.max(Math.floor(value / size), 0), count - 1);
  return {
    days,
    timeAt: (x, y) => (index(y - top, days[0].height, weeks) * 7 + index(x, days[0].width, 7)) * DAY,
    boxes: ({ start, end, level }) => range(weeks).flatMap((row) => {
      const first = Math.max(start / DAY, 7 * row), last = Math.min(end / DAY, 7 * row + 7);
      if (first >= last) return [];
      return { x: days[first].x + 3, y: days[first].y + 21 + level * lane, width: (last - first) * days[0].width - 5, height: lane - 2 };
    }),
  };
}

function timeline(spec, { width, height }, cell, look, random) {
  const hourly = spec.snap < DAY, left = spec.rows[0] ? 100 : 0, top = random.int(36, 44), from = spec.hours[0] * 60;
  const area = { x: left, y: top, width: width - left - 1, height: height - top - 1 }, rows = split(area, 1, spec.rows.length);
  const columns = split(area, hourly ? spec.hours[1] - spec.hours[0] : spec.days), scale = columns[0].width / (hourly ? 60 : DAY);
  const weekday = random.pick([null, "narrow", columns[0].width > 36 ? "short" : "narrow"]), striped = random.chance(0.3);
  rows.forEach((box, row) => cell({ ...box, x: 0, width }, spec.rows[row], {
    "border-top": LINE, "line-height": `${box.height}px`, "padding-left": 6, "background": striped && row % 2 ? "var(--panel)" : "none",
  }));
  columns.forEach((box, at) => {
    cell(box, "", { "border-left": LINE, "background": hourly || striped ? "none" : shade(spec, look, at) });
    if (hourly) for (const part of split(box, 60 / spec.snap).slice(1)) cell(part, "", { "border-left": look.minor, "opacity": "0.55" });
    const text = hourly ? clock(spec, from + at * 60, true) : `${weekday ? `${say(spec, at, { weekday })}\n` : ""}${dateOf(spec, at)}`;
    cell({ ...box, y: 0, height: top }, text, {
      "display": "grid", "align-content": "end", "text-align": hourly ? "left" : "center", "white-space": "pre", "padding": 2,
      "border-left": LINE, "font-weight": look.weight, "background": look.header,
    });
  });
  const thick = Math.min(rows[0].height - 6, random.int(20, 40));
  return {
    days: split(area, spec.days),
    timeAt: (x) => from + (x - left) / scale,
    boxes: ({ start, end, row }) => [{ x: left + (start - from) * scale + 1, y: rows[row].y + (rows[row].height - thick) / 2, width: (end - start) * scale - 1, height: thick }],
  };
}

export default { week, month, timeline };
