import $ from "./global_jquery.js";
import "jquery-knob";
import { arc, drawForm, drawHue, middleFont } from "./form.js";

export default function mount(root, spec, kit) {
  const { random } = kit, thickness = random(0.18, 0.35);
  const look = { thickness, cursor: random.chance(0.3) && 12, lineCap: random.pick(["butt", "butt", "round"]), bgColor: kit.dark ? "#555" : "#dcdcdc" };
  const colour = random.pick(["#87ceeb", drawHue(kit), drawHue(kit), null]);
  return drawForm(root, spec, kit, (holder, control, show) => {
    const { steps, texts, sweep, box: [, , size] } = control;
    let [stop] = control.stops;
    const input = kit.add(holder, "input", { value: texts[stop] });
    $(input).knob({
      ...look, fgColor: colour ?? drawHue(kit), width: size, height: size, min: 0, max: steps, angleOffset: -sweep / 2, angleArc: sweep,
      displayInput: spec.readout === "attached", format: (value) => texts[Math.round(value)],
      parse: (value) => (typeof value === "number" ? value : texts.indexOf(value)),
      draw() {
        stop = Math.round(this.cv);
        show([stop]);
      },
    });
    // The field in the middle is for typing, and would swallow a press on the ring beside it.
    kit.style(input, { font: `bold ${middleFont(control)}px var(--font)`, color: "var(--ink)", "pointer-events": "none" });
    return { stops: () => [stop], rail: () => arc(kit, holder.querySelector("canvas"), (size / 2) * (1 - thickness / 2), 0.16 * size) };
  });
}
