import { drawForm, drawHue, line } from "./form.js";

const THUMB = 16;

export default function mount(root, spec, kit) {
  const accent = kit.random.pick(["auto", "auto", "var(--accent)", drawHue(kit), null]);
  return drawForm(root, spec, kit, (holder, { vertical, steps, stops }, show) => {
    const input = kit.add(holder, "input", { type: "range", min: 0, max: steps, value: stops[0] });
    kit.style(input, { display: "block", width: "100%", height: "100%", margin: 0, "accent-color": accent ?? drawHue(kit) });
    if (vertical) kit.style(input, { "writing-mode": "vertical-lr", direction: "rtl" });
    input.oninput = () => show([input.valueAsNumber]);
    return { stops: () => [input.valueAsNumber], rail: () => line(kit, input, vertical, THUMB, THUMB / 2) };
  }, { tinted: true });
}
