import PerfectScrollbar from "perfect-scrollbar";
import "perfect-scrollbar/css/perfect-scrollbar.css";
import { boxes, mountAreas } from "./shared.js";

export default function mount(root, spec, kit) {
  // By default the rails show only under the pointer, and for a second after scrolling.
  kit.add(root, "style", { textContent: `.ps__rail-x, .ps__rail-y { opacity: ${kit.random.pick([0.6, 0.9, 1])} !important }` });
  const options = { minScrollbarLength: kit.random.pick([20, 30, 40]), handlers: ["click-rail", "drag-thumb"] };
  return mountAreas(root, spec, kit, (host, content, { axis }) => {
    new PerfectScrollbar(host, options);
    return { viewport: host, bar: () => boxes(host.querySelector(`.ps__thumb-${axis}`), host.querySelector(`.ps__rail-${axis}`)) };
  });
}
