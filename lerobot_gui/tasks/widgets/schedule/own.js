import { DAY, addStage, describe } from "./shared.js";
import grids, { clock } from "./own_grids.js";
import "./own.css";

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function paints(dark) {
  const tint = (hue) => ({ background: `hsl(${hue} ${dark ? "35% 26%" : "75% 89%"})`, color: `hsl(${hue} 55% ${dark ? 88 : 20}%)` });
  return [
    (hue) => ({ background: `hsl(${hue} 55% 38%)`, color: "white" }),
    (hue) => ({ background: `hsl(${hue} 65% 72%)`, color: "#111" }),
    (hue) => ({ ...tint(hue), "border-left": `3px solid hsl(${hue} 65% 50%)` }),
    (hue) => ({ ...tint(hue), border: `1px solid hsl(${hue} 55% 50%)` }),
    (hue) => ({ background: "var(--page)", color: "var(--ink)", border: `1.5px solid hsl(${hue} 60% 50%)` }),
  ];
}

export default async function mount(root, spec, kit) {
  const { random } = kit, stage = addStage(root, spec, kit), upright = spec.view === "week", timed = spec.snap < DAY;
  const look = {
    weekends: random.chance(0.5), weight: random.pick(["400", "600"]), header: random.pick(["none", "var(--panel)", "var(--wash)"]),
    minor: `1px ${random.pick(["solid", "dashed", "dotted"])} var(--line)`, paint: random.pick(paints(kit.dark)), radius: random.pick([0, 2, 4, 6, 9]),
    leavesCopy: random.chance(0.5), times: random.chance(0.75), timeFirst: random.chance(0.3), wraps: random.chance(0.6), grip: random.int(6, 8),
  };
  stage.className = random.pick(["marked", "hovered", "hovered", ""]);
  const put = (className, { x, y, width, height }) => kit.style(kit.add(stage, "div", { className }), { left: x, top: y, width, height });
  const cell = (box, textContent, style) => kit.style(Object.assign(put("cell", box), { textContent }), style);
  const grid = grids[spec.view](spec, stage.getBoundingClientRect(), cell, look, random);
  const events = spec.events.map((event) => ({ ...event })), timeAt = (mouse) => grid.timeAt(mouse.clientX, mouse.clientY - stage.offsetTop);
  let held = null;

  function drawEvent(event, className) {
    const parts = grid.boxes(event).map((box) => {
      const element = kit.style(put(`event ${upright ? "" : "flat"} ${className}`, box), { ...look.paint(event.hue), "border-radius": look.radius, "font-weight": look.weight });
      const title = kit.add(element, "div", { textContent: event.title });
      if (!look.wraps || box.height < 52) title.style.whiteSpace = "nowrap";
      if (timed && (look.times || className === "held") && box.height > 33) {
        const time = kit.add(element, "div", { className: "time", textContent: `${clock(spec, event.start, true)} – ${clock(spec, event.end, true)}` });
        if (look.timeFirst) element.prepend(time);
      }
      return element;
    });
    const addGrip = (element, grip, side) => kit.style(Object.assign(kit.add(element, "div", { className: "grip" }), { grip }), {
      [side]: 0, ...(upright ? { left: 0, width: "100%", height: look.grip - 1, cursor: "ns-resize" } : { top: 0, height: "100%", width: look.grip, cursor: "ew-resize" }),
    });
    for (const element of parts) element.event = event;
    return { element: parts[0], start: addGrip(parts[0], "start", upright ? "top" : "left"), end: addGrip(parts.at(-1), "end", upright ? "bottom" : "right") };
  }

  function freeLevel(span, others) {
    let level = 0;
    while (others.some((each) => each.level === level && each.start < span.end && span.start < each.end)) level++;
    return level;
  }

  function draw() {
    for (const element of stage.querySelectorAll(".event")) element.remove();
    for (const event of events) {
      if (event !== held?.event) event.parts = drawEvent(event, "");
      else if (look.leavesCopy && held.grip === "move") drawEvent(event, "left-behind");
    }
    if (held) held.event.parts = drawEvent({ ...held.event, ...held.span }, "held");
  }

  function dragged(time) {
    const { event: { start, end }, grip, from } = held, day = (each) => Math.floor(each / DAY) * DAY;
    const across = upright ? day(clamp(time, 0, spec.days * DAY - 1)) - day(from) : 0;
    const shift = Math.round((time - from - across) / spec.snap) * spec.snap;
    const [low, high] = timed ? spec.hours.map((hour) => day(start) + hour * 60) : [0, spec.days * DAY];
    if (grip === "start") return { start: clamp(start + shift, low, end - spec.snap), end };
    if (grip === "end") return { start, end: clamp(end + shift, start + spec.snap, high) };
    const moved = clamp(shift, low - start, high - end) + across;
    return { start: start + moved, end: end + moved };
  }

  stage.addEventListener("pointerdown", (mouse) => {
    const event = mouse.target.closest(".event")?.event;
    if (!event) return;
    held = { event, grip: mouse.target.grip ?? "move", from: timeAt(mouse), span: { start: event.start, end: event.end } };
    stage.setPointerCapture(mouse.pointerId);
  });
  stage.addEventListener("pointermove", (mouse) => {
    if (!held) return;
    const span = dragged(grid.timeAt(mouse.clientX, clamp(mouse.clientY - stage.offsetTop, 0, stage.offsetHeight)));
    held.span = { ...span, level: freeLevel(span, events.filter((each) => each !== held.event)) };
    draw();
  });
  stage.addEventListener("pointerup", () => {
    if (!held) return;
    Object.assign(held.event, held.span);
    held = null;
    draw();
  });
  for (const event of events.toSorted((one, other) => one.start - other.start)) event.level = freeLevel(event, events);
  draw();

  return () => ({
    model: events.map(({ start, end }) => [start, end]),
    days: grid.days.map((box) => kit.box({ ...box, y: box.y + stage.offsetTop })),
    events: events.map(({ title, parts }) => describe(kit, spec, title, parts)),
    preview: held && [held.span.start, held.span.end],
  });
}
