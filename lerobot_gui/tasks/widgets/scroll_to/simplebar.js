import SimpleBar from "simplebar";
import "simplebar/dist/simplebar.css";
import { boxes, mountAreas } from "./shared.js";

export default function mount(root, spec, kit) {
  const colour = kit.dark ? kit.random.pick(["white", "silver"]) : kit.random.pick(["black", "black", "var(--accent)"]);
  kit.add(root, "style", { textContent: `.simplebar-scrollbar::before { background: ${colour} }` });
  // A click on the track would scroll as an animation.
  const options = { autoHide: false, clickOnTrack: false, scrollbarMinSize: kit.random.pick([25, 25, 20, 36]) };
  return mountAreas(root, spec, kit, (host, content, { axis }) => {
    const bar = new SimpleBar(host, options), { scrollbar, track } = bar.axis[axis];
    return { viewport: bar.getScrollElement(), bar: () => boxes(scrollbar.el, track.el) };
  });
}
