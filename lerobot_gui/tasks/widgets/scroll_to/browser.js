// Chromium's own scrollbars, as the standard properties leave them.
import { native } from "./native.js";
import { mountAreas } from "./shared.js";

export default function mount(root, spec, kit) {
  const look = {
    "scrollbar-width": kit.random.pick(["auto", "auto", "thin"]),
    "scrollbar-color": kit.random.pick(["auto", "auto", "auto", "var(--accent) var(--panel)", "var(--dim) transparent"]),
  };
  const style = (thickness) => ({ button: 1.2 * thickness, least: (17 / 15) * thickness });
  return mountAreas(root, spec, kit, (host, content, area) => native(kit.style(host, look), area, style));
}
