import $ from "./global_jquery.js";
import "ion-rangeslider";
import "ion-rangeslider/css/ion.rangeSlider.css";
import { drawForm, line } from "./form.js";

export default function mount(root, spec, kit) {
  const skin = kit.random.pick(["flat", "big", "modern", "sharp", "round", "square"]);
  const attached = spec.readout === "attached", showsEnds = attached && kit.random.chance(0.6);
  return drawForm(root, spec, kit, (holder, { steps, stops, texts, ruler, box }, show) => {
    const shifted = kit.style(kit.add(holder, "div"), { position: "relative", "pointer-events": "none" });
    const slider = $(kit.add(shifted, "input")).ionRangeSlider({
      skin, type: stops.length > 1 ? "double" : "single", min: 0, max: steps, from: stops[0], to: stops[1],
      prettify: (stop) => texts[stop], hide_from_to: !attached, hide_min_max: !showsEnds, force_edges: true,
      grid: ruler.length > 0, grid_num: Math.max(1, ruler.length - 1), keyboard: false,
    }).data("ionRangeSlider");
    const [track, handle] = [".irs-line", ".irs-handle"].map((selector) => holder.querySelector(selector));
    const middle = (element) => element.getBoundingClientRect().top + element.getBoundingClientRect().height / 2;
    kit.style(shifted, { top: Math.round(box[1] + box[3] / 2 - (middle(track) + middle(handle)) / 2) });
    $(holder).find(".irs").css("font-family", "var(--font)");
    // Its empty top reaches over the row above.
    $(holder).find(".irs-line, .irs-bar, .irs-handle, .irs-single, .irs-from, .irs-to").css("pointer-events", "auto");

    const read = () => [slider.result.from, slider.result.to].slice(0, stops.length);
    // After a click on the track, it would redraw on a timer.
    for (const type of ["mousedown", "mousemove", "mouseup"]) {
      window.addEventListener(type, () => {
        slider.drawHandles();
        show(read());
      });
    }
    return {
      stops: read,
      rail() {
        const { x, width } = holder.getBoundingClientRect(), size = handle.offsetWidth;
        return line(kit, { x, width, y: middle(handle) }, false, Math.min(size, handle.offsetHeight), size / 2);
      },
    };
  });
}
