import $ from "./global_jquery.js";
import "round-slider";
import "round-slider/dist/roundslider.min.css";
import "./round_slider.css";
import { arc, drawForm, drawHue, middleFont } from "./form.js";

const MARGIN = 4;

// It would ignore a move of more than half a turn.
$.fn.roundSlider.prototype._handleDragDistance = null;

export default function mount(root, spec, kit) {
  const { random } = kit, share = random(0.07, 0.13);
  const look = {
    handleShape: random.pick(["round", "round", "dot", "square"]), lineCap: random.pick(["butt", "round"]), borderWidth: random.pick([0, 1]),
    pathColor: kit.dark ? "#555" : "#ddd", tooltipColor: "var(--ink)", ...(random.chance(0.6) && { rangeColor: drawHue(kit) }),
  };
  return drawForm(root, spec, kit, (holder, control, show) => {
    const { steps, stops, texts, sweep, box } = control, width = Math.round(share * box[2]), radius = Math.floor(box[2] / 2) - MARGIN;
    const element = kit.style(kit.add(holder, "div"), { margin: MARGIN, "font-size": middleFont(control) });
    const dial = $(element).roundSlider({
      ...look, svgMode: true, sliderType: "min-range", radius, width, handleSize: "+8", startAngle: 90 - sweep / 2, endAngle: `+${sweep}`,
      min: 0, max: steps, value: stops[0], animation: false, editableTooltip: false, keyboardAction: false,
      showTooltip: spec.readout === "attached", tooltipFormat: ({ value }) => texts[value], valueChange: ({ value }) => show([value]),
    }).data("roundSlider");
    return { stops: () => [Number(dial.getValue())], rail: () => arc(kit, element, radius - width / 2 - look.borderWidth, width + 6) };
  });
}
