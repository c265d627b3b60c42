// What surrounds every library's canvas: the toolbar, the paper and its frames, and the form of the state.

const ICONS = {
  pointer: "M6 3v16l4.5-4 3 6.5 2.5-1.2-3-6.3h6z",
  lasso: "M7 16C1 13 2 4 12 4s11 12 0 12c-3 0-7-2-7 1s4 1 2 5",
  line: "M4 20L20 4",
  arrow: "M4 20L20 4M11 4h9v9",
  box: "M3 5h18v14H3z",
};
const NAMES = { pointer: ["Select", "Pointer"], lasso: ["Lasso"], line: ["Line"], arrow: ["Arrow"], box: ["Rectangle", "Box"] };
export const LEAST_DRAG = 4;

export function addSvg(parent, tag, attributes = {}) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const isRound = ({ form }) => form === "circle" || form === "oval";
export const cornersOf = ({ corners, box: [, , w, h] }) => corners.map(([x, y]) => [x * w, y * h]);
export const placed = ([left, top, width, height]) => ({ position: "absolute", "box-sizing": "border-box", left, top, width, height });

// `layer` covers the paper, and is the library's to fill.
export async function createStage(root, spec, kit) {
  const { add, style } = kit, width = kit.width, height = kit.height - spec.bar;
  style(root, { "user-select": "none", "font-size": spec.fontSize });
  const paper = style(add(root, "div"), { ...placed([0, spec.bar, width, height]), overflow: "hidden" });
  await drawPaper(paper, spec, kit);
  const frames = drawFrames(paper, spec, kit);
  const exact = (value) => Math.round(value * 100) / 100;
  const box = ([x, y, w = 0, h = 0]) => kit.box({ x: exact(x), y: exact(y) + spec.bar, width: exact(w), height: exact(h) });
  const point = (at) => box(at).slice(0, 2);
  const stage = {
    width, height, tool: spec.tool, layer: style(add(paper, "div"), placed([0, 0, width, height])),
    fill: kit.dark ? "#33373e" : "#ffffff", ink: kit.dark ? "#eeeeee" : "#222222",
    pointOf: (event) => [event.clientX, event.clientY - spec.bar],
    boxOf(element) {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y - spec.bar, width, height];
    },
    // Everything but `ports`, which are elements, is in the paper's pixels.
    report: ({ boxes, links = [], drawn = [], selected = [], ports = [], trail = [] }) => {
      selected = [...selected].sort((a, b) => a - b);
      return {
        model: {
          tool: stage.tool, boxes: boxes.map(box), selected: spec.selects ? selected : [],
          links: [...links].sort((a, b) => a[0] - b[0] || a[1] - b[1]),
          drawn: drawn.map(({ tool, start, end }) => ({ tool, start: point(start), end: point(end) })),
        },
        selected, paper: kit.box(paper), frames: frames.map((each) => kit.box(each)), trail: trail.map(point),
        ports: ports.map(([input, output]) => ({ input: kit.box(input), output: kit.box(output) })),
      };
    },
  };
  if (spec.bar) drawToolbar(root, stage, spec, kit);
  style(add(root, "div"), { position: "absolute", inset: 0, border: "1px solid var(--line)", "pointer-events": "none", "z-index": "9999" });
  return stage;
}

async function drawPaper(paper, spec, { add, style, random, dark }) {
  const step = random.int(12, 32), faint = dark ? "#ffffff1c" : "#00000016";
  const patterns = {
    plain: "none",
    dots: `radial-gradient(${dark ? "#fff5" : "#0005"} 1px, transparent 1.3px)`,
    grid: `linear-gradient(${faint} 1px, transparent 0), linear-gradient(90deg, ${faint} 1px, transparent 0)`,
  };
  style(paper, { "background-color": random.pick(["var(--page)", "var(--well)", dark ? "#17181b" : "#fff"]) });
  if (spec.paper in patterns) return style(paper, { "background-image": patterns[spec.paper], "background-size": `${step}px ${step}px` });
  const image = add(paper, "img", { src: spec.paper });
  await style(image, { width: "100%", height: "100%", "object-fit": "cover", opacity: `${random(0.45, 0.9)}` }).decode();
}

function drawFrames(paper, spec, { add, style, random }) {
  const look = {
    border: `${random.pick([1, 2])}px ${random.pick(["solid", "dashed"])} var(--dim)`, "border-radius": random.pick([0, 4, 10]),
    background: `color-mix(in srgb, var(${random.pick(["--panel", "--page", "--well"])}) 85%, transparent)`, overflow: "hidden",
  };
  const title = {
    padding: "1px 5px", "white-space": "pre", "text-align": random.pick(["left", "center"]),
    background: random.pick(["none", "var(--line)"]),
  };
  return spec.frames.map(({ label, box }) => {
    const frame = style(add(paper, "div"), { ...placed(box), ...look });
    style(add(frame, "div", { textContent: label }), title);
    return frame;
  });
}

function drawToolbar(root, stage, spec, { add, style, random, width }) {
  const bar = style(add(root, "div"), {
    ...placed([0, 0, width, spec.bar]), display: "flex", gap: random.int(1, 5), padding: 3, background: "var(--panel)",
    "border-bottom": "1px solid var(--line)", "justify-content": random.pick(["start", "start", "center"]),
  });
  const named = width > 560 && random.chance(0.6), size = Math.min(spec.bar - 10, 22);
  const active = random.pick([
    { background: "var(--accent)", color: "#fff", "box-shadow": "none" },
    { background: "var(--wash)", color: "var(--ink)", "box-shadow": "inset 0 0 0 2px var(--accent)" },
  ]);
  const buttons = spec.tools.map((tool) => {
    const button = style(add(bar, "div"), { display: "flex", "align-items": "center", gap: 4, padding: "0 5px", "border-radius": "var(--radius)" });
    const icon = addSvg(button, "svg", { viewBox: "0 0 24 24", width: size, height: size });
    addSvg(icon, "path", { d: ICONS[tool], fill: "none", stroke: "currentColor", "stroke-width": 1.8, "stroke-linejoin": "round" });
    if (named) button.append(random.pick(NAMES[tool]));
    button.onclick = () => choose(tool);
    return button;
  });
  const choose = (tool) => {
    stage.tool = tool;
    buttons.forEach((button, at) => style(button, spec.tools[at] === tool ? active : { background: "none", color: "var(--ink)", "box-shadow": "none" }));
  };
  choose(spec.tool);
}

// A shape as an element, for the libraries that work on any element.
export async function addFigure(stage, shape, { add, style }, { stroke, strokeWidth, radius }) {
  const [, , w, h] = shape.box;
  const element = style(add(stage.layer, "div"), { ...placed(shape.box), color: shape.ink ?? stage.ink });
  const fill = { position: "absolute", inset: 0, width: "100%", height: "100%", "pointer-events": "none" };
  if (shape.photo) await style(add(element, "img", { src: shape.photo }), { ...fill, "object-fit": "cover", outline: "2px solid #fff", "outline-offset": -2 }).decode();
  else {
    const svg = style(addSvg(element, "svg", { viewBox: `0 0 ${w} ${h}`, preserveAspectRatio: "none" }), { ...fill, overflow: "visible" });
    const paint = { fill: shape.fill ?? stage.fill, stroke, "stroke-width": shape.fill ? strokeWidth : strokeWidth || 1 };
    if (shape.corners) addSvg(svg, "polygon", { ...paint, points: cornersOf(shape).join(" ") });
    else if (isRound(shape)) addSvg(svg, "ellipse", { ...paint, cx: w / 2, cy: h / 2, rx: w / 2, ry: h / 2 });
    else addSvg(svg, "rect", { ...paint, width: w, height: h, rx: Math.min(radius, h / 6) });
  }
  style(add(element, "div", { textContent: shape.label }), { ...fill, display: "grid", "place-content": "center", "white-space": "pre", "text-align": "center" });
  return element;
}

export async function loadImage(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
