// The form around the controls, which is the page's work whatever the library: labels, readouts and the report.
import "./form.css";

// `make(holder, control, show)` draws a control into the element at its box, and calls `show(stops)` when they change.
// It gives `stops()`, and `rail()`, which is a `line` or an `arc`. A pale track would vanish on a `tinted` form.
export async function drawForm(root, spec, kit, make, { tinted = false } = {}) {
  const { random } = kit;
  const part = (className, [left, top, width, height], textContent = "") =>
    kit.style(kit.add(root, "div", { className: `part ${className}`, textContent }), { left, top, width, height });
  kit.style(root, { "font-size": spec.fontSize, background: tinted && random.chance(0.4) ? "var(--panel)" : "none" });
  const cellLook = random.pick([{}, {}, { "box-shadow": "0 0 0 1px var(--line)" }, tinted ? { background: "var(--well)" } : {}]);
  const nameLook = random.pick([{}, {}, { "font-weight": "600" }, { color: "var(--dim)" }]);
  const valueLook = random.pick([{}, {}, { "font-weight": "600" }, { color: "var(--dim)" }]);
  for (const { cell: [x, y, w, h] } of spec.controls) {
    kit.style(part("", w > 3 * h ? [x - 3, y - 1, w + 6, h + 2] : [x, y - 2, w, h + 4]), { ...cellLook, "border-radius": "var(--radius)" });
  }

  const made = await Promise.all(spec.controls.map(async (control) => {
    const wraps = control.labelBox[3] > 2 * spec.fontSize;
    const name = kit.style(part(wraps ? "name wraps" : "name", control.labelBox, control.label), { ...nameLook, "text-align": spec.labelAlign });
    const value = control.readoutBox && kit.style(part("value", control.readoutBox), { ...valueLook, "text-align": spec.readoutAlign });
    if (control.playBox) part(random.pick(["play", "play", "play pause"]), control.playBox);
    const show = (stops) => {
      const text = stops.map((stop) => control.texts[stop]).join(" – ");
      if (value) value.textContent = control.kind === "progress" ? `${text} / ${control.texts.at(-1)}` : text;
    };
    show(control.stops);
    return { name, box: kit.box(rect(control.box)), ...(await make(part("", control.box), { ...control, steps: control.texts.length - 1 }, show)) };
  }));
  const isCut = (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + spec.fontSize / 2;
  return () => ({
    model: made.map(({ stops }) => stops()),
    controls: made.map(({ name, box, rail }) => ({ box, cut: isCut(name), ...rail() })),
  });
}

const rect = ([x, y, width, height]) => ({ x, y, width, height });
const scaled = (kit, width) => kit.box({ x: 0, y: 0, width })[2];

// For a handle of the size `grip`, whose centre stays `inset` from the ends of `track`.
export function line(kit, track, vertical, grip, inset = 0) {
  const [x, y, w, h] = kit.box(track), end = scaled(kit, inset);
  return { grip: scaled(kit, grip), line: vertical ? [x + w / 2, y + h - end, x + w / 2, y + end] : [x + end, y + h / 2, x + w - end, y + h / 2] };
}

export function arc(kit, dial, radius, grip) {
  const [x, y, w, h] = kit.box(dial);
  return { grip: scaled(kit, grip), arc: [x + w / 2, y + h / 2, scaled(kit, radius)] };
}

// The font size at which every value fits the middle of a dial.
export const middleFont = ({ texts, box }) => Math.min(22, box[2] / 4.5, (0.54 * box[2]) / (0.62 * Math.max(...texts.map((text) => text.length))));

export const drawHue = (kit) => `hsl(${kit.random.int(0, 359)} ${kit.random.int(45, 85)}% ${kit.dark ? 60 : 45}%)`;
