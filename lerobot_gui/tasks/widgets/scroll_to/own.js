// The browser's scrollbars, restyled as sites and desktops have them.
import { native } from "./native.js";
import { mountAreas } from "./shared.js";

const ARROWS = {
  "vertical:decrement": "5,3 8,7 2,7", "vertical:increment": "5,7 8,3 2,3",
  "horizontal:decrement": "3,5 7,8 7,2", "horizontal:increment": "7,5 3,8 3,2",
};

export default function mount(root, spec, kit) {
  const { random } = kit, thickness = random.pick([5, 6, 8, 8, 10, 12, 14, 16, 17]), least = random.int(18, 32);
  const roomy = spec.areas.every(({ box }) => box[3] > 130);
  const button = thickness >= 12 && roomy && random.chance(0.5) ? thickness : 0, bevelled = button && random.chance(0.5);
  const face = bevelled
    ? `background-color: ${kit.dark ? "#666" : "#d0d0d0"}; box-shadow: inset -1px -1px #333, inset 1px 1px #fffa`
    : `background: ${random.pick(["var(--dim)", "var(--dim)", "var(--accent)", "#888a"])} padding-box; border-radius: ${random.pick([0, 3, 9])}px;
       border: ${thickness >= 10 ? random.int(0, 3) : 0}px solid transparent`;
  const arrow = (points) => `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><polygon points='${points}' fill='${kit.dark ? "silver" : "dimgray"}'/></svg>")`;
  const buttons = `
    ::-webkit-scrollbar-button:single-button { display: block; width: ${button}px; height: ${button}px; background: center / 10px no-repeat; ${bevelled ? face : ""} }
    ${Object.entries(ARROWS).map(([kind, points]) => `::-webkit-scrollbar-button:single-button:${kind} { background-image: ${arrow(points)} }`).join("")}`;
  kit.add(root, "style", {
    textContent: `
      ::-webkit-scrollbar { width: ${thickness}px; height: ${thickness}px; background: ${random.pick(["#8882", "#8883", bevelled ? "#8884" : "transparent"])} }
      ::-webkit-scrollbar-corner { background: transparent }
      ::-webkit-scrollbar-thumb { ${face} }
      ::-webkit-scrollbar-thumb:vertical { min-height: ${least}px }
      ::-webkit-scrollbar-thumb:horizontal { min-width: ${least}px }
      ${button ? buttons : ""}`,
  });
  return mountAreas(root, spec, kit, (host, content, area) => native(host, area, () => ({ button, least })));
}
