import * as ScrollArea from "@radix-ui/react-scroll-area";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import "./radix.css";
import { mountAreas, nextFrame } from "./shared.js";

const PADDING = 2;
const ORIENTATIONS = { x: "horizontal", y: "vertical" };

export default function mount(root, spec, kit) {
  kit.style(root, { "--bar": kit.random.pick([6, 6, 8, 10]), "--thumb": kit.random.pick(["#84828e", "var(--dim)"]) });
  return mountAreas(root, spec, kit, async (host, content, { axis, breadth }) => {
    const axes = breadth ? ["x", "y"] : [axis];
    content.remove();
    flushSync(() => createRoot(host).render(
      <ScrollArea.Root className="radix-root" type="always">
        <ScrollArea.Viewport className="radix-viewport"><div ref={(element) => element?.append(content)} /></ScrollArea.Viewport>
        {axes.map((each) => (
          <ScrollArea.Scrollbar key={each} className="radix-bar" orientation={ORIENTATIONS[each]}>
            <ScrollArea.Thumb className="radix-thumb" />
          </ScrollArea.Scrollbar>
        ))}
        <ScrollArea.Corner />
      </ScrollArea.Root>,
    ));
    while (host.querySelectorAll(".radix-thumb").length < axes.length) await nextFrame();
    const track = host.querySelector(`.radix-bar[data-orientation="${ORIENTATIONS[axis]}"]`);
    return {
      viewport: host.querySelector(".radix-viewport"),
      bar: () => ({
        thumb: track.firstElementChild.getBoundingClientRect(),
        track: { width: track.clientWidth - 2 * PADDING, height: track.clientHeight - 2 * PADDING },
      }),
    };
  });
}
