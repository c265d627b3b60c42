import { OverlayScrollbars } from "overlayscrollbars";
import "overlayscrollbars/overlayscrollbars.css";
import { boxes, mountAreas } from "./shared.js";

export default function mount(root, spec, kit) {
  kit.add(root, "style", { textContent: `#root .os-scrollbar { --os-size: ${kit.random.pick([10, 10, 12, 14])}px }` });
  const options = { scrollbars: { theme: kit.dark ? "os-theme-light" : "os-theme-dark", autoHide: "never" } };
  return mountAreas(root, spec, kit, (host, content, { axis }) => {
    const elements = OverlayScrollbars(host, options).elements();
    const { handle, track } = axis === "y" ? elements.scrollbarVertical : elements.scrollbarHorizontal;
    return { viewport: elements.viewport, bar: () => boxes(handle, track) };
  });
}
