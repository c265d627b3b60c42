import "@awesome.me/webawesome/dist/components/slider/slider.js";
import "@awesome.me/webawesome/dist/styles/themes/default.css";
import { drawForm, line } from "./form.js";

const INSET = 12;

export default function mount(root, spec, kit) {
  const size = kit.random.pick([12, 14, 16]);
  document.documentElement.classList.add(kit.dark ? "wa-dark" : "wa-light");
  return drawForm(root, spec, kit, async (holder, { vertical, steps, stops, texts, ruler, box }, show) => {
    const range = stops.length > 1, slider = document.createElement("wa-slider");
    Object.assign(slider, { min: 0, max: steps, range, orientation: vertical ? "vertical" : "horizontal" });
    Object.assign(slider, range ? { minValue: stops[0], maxValue: stops[1] } : { value: stops[0] });
    kit.style(slider, { position: "absolute", left: 0, top: 0, "font-size": size, ...(!vertical && { width: box[2] - 2 * INSET }) });
    // Without a size of their own, the references are spread evenly and centred on their stops.
    const reference = vertical ? { height: 0, "align-items": "center", "padding-left": 4 } : { width: 0, "justify-content": "center" };
    for (const stop of ruler) {
      kit.style(kit.add(slider, "span", { slot: "reference", textContent: texts[stop] }), {
        ...reference, display: "flex", "white-space": "nowrap", "font-size": 0.85 * spec.fontSize, "font-family": "var(--font)",
      });
    }
    holder.append(slider);
    await slider.updateComplete;
    const track = slider.shadowRoot.querySelector("#track");
    if (vertical) kit.style(track, { height: box[3] - 2 * INSET });
    const { x, y, width, height } = track.getBoundingClientRect();
    kit.style(slider, { left: box[0] + (box[2] - width) / 2 - x, top: box[1] + (box[3] - height) / 2 - y });

    const read = () => (range ? [slider.minValue, slider.maxValue] : [slider.value]);
    slider.addEventListener("input", () => show(read()));
    const thumb = slider.shadowRoot.querySelector("[part~=thumb]");
    return { stops: read, rail: () => line(kit, track, vertical, thumb.offsetWidth) };
  });
}
