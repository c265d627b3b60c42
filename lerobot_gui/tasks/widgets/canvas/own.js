import { LEAST_DRAG, addFigure, addSvg, createStage, placed } from "./stage.js";

const spanned = ([ax, ay], [bx, by]) => [Math.min(ax, bx), Math.min(ay, by), Math.abs(ax - bx), Math.abs(ay - by)];
const outline = ([x, y, w, h]) => `M${x} ${y}h${w}v${h}h${-w}z`;
const touches = ([x, y, w, h], [a, b, c, d]) => x < a + c && a < x + w && y < b + d && b < y + h;
const covers = ([x, y, w, h], [a, b, c, d]) => x <= a && y <= b && a + c <= x + w && b + d <= y + h;
const WIRES = [
  (a, b) => `M${a}L${b}`,
  (a, b) => `M${a}C${a[0] + 50} ${a[1]} ${b[0] - 50} ${b[1]} ${b}`,
  (a, b) => `M${a}h12V${(a[1] + b[1]) / 2}H${b[0] - 12}V${b[1]}H${b[0]}`,
];
const DRAWINGS = {
  line: (start, end) => `M${start}L${end}`,
  box: (start, end) => outline(spanned(start, end)),
  arrow(start, end) {
    const angle = Math.atan2(start[1] - end[1], start[0] - end[0]);
    const barb = (turn) => [end[0] + 13 * Math.cos(angle + turn), end[1] + 13 * Math.sin(angle + turn)];
    return `M${start}L${end}M${barb(0.45)}L${end}L${barb(-0.45)}`;
  },
};

export default async function mount(root, spec, kit) {
  const { random, style, add } = kit, stage = await createStage(root, spec, kit), { layer } = stage;
  const sheet = () => style(addSvg(layer, "svg"), { ...placed([0, 0, stage.width, stage.height]), "pointer-events": "none", fill: "none" });
  const look = { stroke: random.pick([stage.ink, "#0008", "#888"]), strokeWidth: random.pick([0, 1, 1.5, 2.5]), radius: random.pick([0, 0, 4, 8]) };
  if (kit.dark && look.stroke === "#0008") look.stroke = "#fff8";
  const wires = style(addSvg(sheet(), "path"), { stroke: random.pick(["var(--dim)", "var(--accent)"]), "stroke-width": random(1.2, 3) });
  const elements = [];
  for (const shape of spec.shapes) elements.push(await addFigure(stage, shape, kit, look));
  const top = sheet(), wire = random.pick(WIRES), catches = random.pick([touches, covers]);
  const pen = style(addSvg(top, "path"), { stroke: random.pick([stage.ink, "var(--accent)", "#e5322d"]), "stroke-width": random(1.5, 4) });
  const marquee = style(addSvg(top, "path"), {
    stroke: random.pick(["var(--accent)", stage.ink]), "stroke-width": random.pick([1, 1.5]), "stroke-dasharray": random.pick(["none", "4 3"]),
    fill: "var(--accent)", "fill-opacity": random.pick(["0", "0.12", "0.25"]),
  });
  const highlight = `${random.pick([1, 2, 2])}px ${random.pick(["solid", "dashed"])} var(--accent)`;
  const size = random.int(9, 13), port = {
    background: random.pick(["var(--accent)", "var(--dim)", "var(--page)"]), border: `1.5px solid ${stage.ink}`, "border-radius": random.pick(["50%", "50%", "2px"]),
  };
  const ports = spec.shapes.flatMap(({ form, box: [, , w, h] }, at) => form !== "node" ? [] : [
    [0, w].map((x) => style(add(elements[at], "div"), { ...placed([x - size / 2, (h - size) / 2, size, size]), ...port })),
  ]);

  const boxes = spec.shapes.map(({ box }) => [...box]), links = [...spec.links], drawn = [];
  const portAt = (at, side) => [boxes[at][0] + side * boxes[at][2], boxes[at][1] + boxes[at][3] / 2];
  let selected = [], gesture = null;
  const where = (test) => boxes.flatMap((box, at) => (test(box, at) ? [at] : []));

  // Each begins at a press, and gives what follows the pointer and what happens at the release.
  const gestures = {
    move(start, at) {
      if (!selected.includes(at)) selected = [at];
      const before = selected.map((each) => [each, ...boxes[each]]);
      return { move: ([x, y]) => before.forEach(([each, left, top, w, h]) => (boxes[each] = [left + x - start[0], top + y - start[1], w, h])) };
    },
    connect: (start, from, side) => ({
      wire: (end) => (side ? wire(portAt(from, 1), end) : wire(end, portAt(from, 0))),
      finish(end) {
        const [to] = where((_, at) => at !== from && Math.hypot(...portAt(at, 1 - side).map((value, axis) => value - end[axis])) <= size + 2);
        const link = side ? [from, to] : [to, from];
        if (to !== undefined && !links.some((each) => `${each}` === `${link}`)) links.push(link);
      },
    }),
    band(start) {
      selected = [];
      return { marquee: (end) => outline(spanned(start, end)), finish: (end) => (selected = where((box) => catches(spanned(start, end), box))) };
    },
    lasso(start) {
      const trail = [start], path = () => `M${trail.join("L")}`;
      selected = [];
      return {
        trail, marquee: path, move: (point) => trail.push(point),
        finish: () => (selected = where(([x, y, w, h]) => marquee.isPointInFill(Object.assign(top.createSVGPoint(), { x: x + w / 2, y: y + h / 2 })))),
      };
    },
    draw: (start, tool) => ({
      pen: (end) => DRAWINGS[tool](start, end),
      finish: (end) => Math.hypot(end[0] - start[0], end[1] - start[1]) >= LEAST_DRAG && drawn.push({ tool, start, end }),
    }),
  };

  function render(point) {
    const live = (part) => gesture?.[part]?.(point) ?? "";
    elements.forEach((element, at) => style(element, { ...placed(boxes[at]), outline: selected.includes(at) ? highlight : "none", "outline-offset": 2 }));
    wires.setAttribute("d", links.map(([from, to]) => wire(portAt(from, 1), portAt(to, 0))).join("") + live("wire"));
    pen.setAttribute("d", drawn.map(({ tool, start, end }) => DRAWINGS[tool](start, end)).join("") + live("pen"));
    marquee.setAttribute("d", live("marquee"));
  }

  layer.onpointerdown = (event) => {
    const start = stage.pointOf(event), at = elements.findIndex((each) => each.contains(event.target));
    const side = ports[at]?.indexOf(event.target) ?? -1;
    if (stage.tool in DRAWINGS) gesture = gestures.draw(start, stage.tool);
    else if (stage.tool === "lasso") gesture = gestures.lasso(start);
    else gesture = side >= 0 ? gestures.connect(start, at, side) : at >= 0 ? gestures.move(start, at) : gestures.band(start);
    layer.setPointerCapture(event.pointerId);
    render(start);
  };
  layer.onpointermove = (event) => {
    gesture?.move?.(stage.pointOf(event));
    render(stage.pointOf(event));
  };
  layer.onpointerup = (event) => {
    gesture?.finish?.(stage.pointOf(event));
    gesture = null;
    render();
  };
  render();
  return () => stage.report({ boxes, links, drawn, selected, ports, trail: gesture?.trail });
}
