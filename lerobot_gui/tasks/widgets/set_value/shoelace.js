import "@shoelace-style/shoelace/dist/components/range/range.js";
import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/themes/dark.css";
import { drawForm, line } from "./form.js";

export default function mount(root, spec, kit) {
  const { random } = kit, thumb = random.pick([16, 20, 20, 22]);
  const look = {
    "--thumb-size": thumb, "--track-height": random.pick([4, 6, 6, 8]), "--tooltip-offset": 4, flex: "1", "min-width": 0,
    ...(random.chance(0.6) && { "--track-color-active": "var(--sl-color-primary-600)" }),
  };
  root.classList.add(kit.dark ? "sl-theme-dark" : "sl-theme-light");
  kit.style(root, { "--sl-transition-fast": "0s", "--sl-tooltip-font-family": "var(--font)" });
  return drawForm(root, spec, kit, async (holder, { steps, stops, texts }, show) => {
    kit.style(holder, { display: "flex", "align-items": "center" });
    const range = kit.style(kit.add(holder, "sl-range", {
      min: 0, max: steps, value: stops[0], tooltip: spec.readout === "dragging" ? "top" : "none", tooltipFormatter: (stop) => texts[stop],
    }), look);
    await range.updateComplete;
    if (range.output) kit.style(range.output, { "white-space": "nowrap" });
    range.addEventListener("sl-input", () => show([range.value]));
    return { stops: () => [range.value], rail: () => line(kit, range.input, false, thumb, thumb / 2) };
  });
}
