// What the adapters have in common: the titled areas, their content, and the state.
import "./shared.css";

const CELL = 90;

// `scroller(host, content, area)` makes the content scroll within the host. It gives `viewport`, the element that
// scrolls, and `bar()`, the boxes of the thumb along the area's axis and of the track that it can cover.
export async function mountAreas(root, spec, kit, scroller) {
  const { random } = kit, parts = [];
  root.classList.add(`head-${random.pick(["plain", "bar", "tinted"])}`, `rules-${random.pick(["none", "lines", "zebra"])}`);
  kit.style(root, { "--corner": random.pick([0, 0, 3]), "--ground": `var(--${random.pick(["page", "page", "panel"])})` });
  for (const area of spec.areas) {
    const [left, top, width, height] = area.box, head = 2 * kit.fontSize - 2;
    const frame = kit.style(kit.add(root, "div", { className: "area" }), { left, top, width, height });
    kit.style(kit.add(frame, "div", { className: "title", textContent: area.title }), { "height": head, "line-height": head });
    const host = kit.style(kit.add(frame, "div"), { position: "relative", height: height - head - 2 });
    const content = kit.add(host, "div", { className: `content ${area.kind} ${area.axis}` });
    const entries = fill(content, area, kit);
    parts.push({ area, content, entries, ...(await scroller(host, content, area)) });
  }
  for (const part of parts) {
    const [offset, whole, shown] = KEYS[part.area.axis];
    part.viewport[offset] = Math.round(part.area.start * (part.viewport[whole] - part.viewport[shown]));
    part.spans = spansOf(part, kit);
  }
  await nextFrame();
  await nextFrame();
  return () => {
    const states = parts.map((part) => stateOf(part, kit));
    return { model: states.map(([offsets]) => offsets), areas: states.map(([, area]) => area) };
  };
}

export const KEYS = { x: ["scrollLeft", "scrollWidth", "clientWidth", "width"], y: ["scrollTop", "scrollHeight", "clientHeight", "height"] };
export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
export const boxes = (thumb, track) => ({ thumb: thumb.getBoundingClientRect(), track: track.getBoundingClientRect() });
const ratioOf = (kit) => kit.box({ x: 0, y: 0, width: 1 })[2];

function spansOf({ area: { axis }, content, entries }, kit) {
  const origin = content.getBoundingClientRect()[axis];
  return entries.map((entry) => {
    const box = entry.getBoundingClientRect(), start = box[axis] - origin;
    return [start, start + box[KEYS[axis][3]]].map((value) => Math.round(value * ratioOf(kit)));
  });
}

function stateOf({ area: { axis }, viewport, bar, spans }, kit) {
  const [offset, whole, shown, length] = KEYS[axis], ratio = ratioOf(kit);
  const { x, y } = viewport.getBoundingClientRect(), { thumb, track } = bar();
  return [
    [offset, KEYS[axis === "x" ? "y" : "x"][0]].map((key) => Math.round(viewport[key] * ratio)),
    {
      view: kit.box({ x, y, width: viewport.clientWidth, height: viewport.clientHeight }),
      thumb: kit.box(thumb),
      travel: (track[length] - thumb[length]) * ratio,
      range: Math.round((viewport[whole] - viewport[shown]) * ratio),
      entries: spans,
    },
  ];
}

// Gives what must be seen of each entry.
function fill(content, area, kit) {
  const { random } = kit, { axis, pitch, lanes, breadth, words } = area, [, , width, height] = area.box;
  const add = (parent, className, textContent = "") => kit.add(parent, "div", { className, textContent });
  const length = (pitch * area.entries.length) / lanes, line = Math.round(1.8 * kit.fontSize);
  kit.style(content, {
    "--pitch": pitch, "--lanes": `${lanes}`, "--line-height": line, "--inset": width < 150 ? 3 : 8,
    ...(axis === "y" ? { height: length, width: breadth ?? "100%" } : { width: length, height: breadth ?? height - 2 * kit.fontSize - 18 }),
  });
  const hue = random(0, 360), marked = width >= 150 && random.chance(0.5), colour = () => `hsl(${hue + random(0, 160)} 55% ${random(35, 70)}%)`;
  const values = [() => random.pick(words), () => `${random.int(1, 999)}.${random.int(10, 99)}`, () => `${random.int(1, 99)}%`];
  const cells = axis === "y" ? ((breadth ?? width) - 190) / CELL : ((breadth ?? height - 2 * kit.fontSize - 18) - line) / line;
  const draw = {
    list(entry, text) {
      if (marked) add(entry, "mark").style.background = colour();
      return add(entry, "name", text);
    },
    table(entry, text) {
      const name = add(entry, "name", text);
      for (let at = 0; at < Math.floor(cells); at++) add(entry, "cell", values[at % values.length]());
      return name;
    },
    document(entry, text) {
      const name = add(entry, "name", text), lines = Math.floor((pitch - 2.4 * kit.fontSize) / (1.25 * kit.fontSize));
      const prose = Array.from({ length: Math.ceil((lines * width) / 50) }, () => random.pick(words)).join(" ");
      add(entry, "prose", `${prose}.`).style.maxHeight = `${1.25 * lines}em`;
      return name;
    },
    gallery(entry, text) {
      add(entry, "picture").style.background = `linear-gradient(${random.int(0, 359)}deg, ${colour()} ${random.int(20, 70)}%, ${colour()} 0)`;
      add(entry, "name", text);
      return entry;
    },
  }[area.kind];
  return area.entries.map((text) => draw(add(content, "entry"), text));
}
