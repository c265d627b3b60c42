import { drawForm, drawHue } from "./form.js";
import { dialMaker } from "./own_dial.js";
import { sliderMaker } from "./own_slider.js";
import "./own.css";

export default function mount(root, spec, kit) {
  const shared = kit.random.pick(["var(--accent)", "var(--accent)", drawHue(kit), "var(--dim)", null]);
  const [dial, slider, progress] = [dialMaker(spec, kit), sliderMaker(spec, kit, false), sliderMaker(spec, kit, true)];
  return drawForm(root, spec, kit, (holder, control, show) => {
    holder.classList.add("own");
    return ({ dial, progress }[control.kind] ?? slider)(holder, control, show, shared ?? drawHue(kit));
  }, { tinted: true });
}
