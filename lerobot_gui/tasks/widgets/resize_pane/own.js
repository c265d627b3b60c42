// Split panes and windows in many styles. Some windows have only the browser's own resize corner.
import { clamp, dividersOf, dress, fill, onDrag, other, report } from "./shared.js";
import "./own.css";

const NATIVE_CORNER = 14;

export default async function mount(root, spec, kit) {
  dress(root, kit);
  return (spec.layout === "split" ? mountSplit : mountWindows)(root, spec, kit);
}

function mountSplit(root, spec, kit) {
  const { random } = kit, panes = [], dividers = [];
  const thickness = random.pick(kit.width < 280 ? [1, 2, 4] : [1, 1, 1, 2, 3, 4, 5, 6, 8, 10]);
  root.classList.add(thickness > 3 ? random.pick(["knob", "dots", "bare"]) : "bare", random.pick(["lit", "unlit"]));
  kit.style(root, {
    "--thickness": thickness,
    "--overhang": Math.min(0, (thickness - random.int(5, 9)) / 2),
    "--divider": `var(--${random.pick(thickness > 2 ? ["line", "line", "wash"] : ["line", "dim"])})`,
  });

  function divide(line, axis, parts, draw) {
    line.classList.add("line", axis);
    const elements = [], size = (element) => element.getBoundingClientRect()[axis === "x" ? "width" : "height"];
    parts.forEach((part, at) => {
      if (at) {
        const divider = kit.add(kit.add(line, "div", { className: "divider" }), "div", { className: "reach" });
        dividers.push(divider);
        onDrag(divider, () => {
          const sizes = elements.map(size);
          return (moved) => {
            const by = clamp(Math.round(moved[axis]), spec.least - sizes[at - 1], sizes[at] - spec.least);
            elements.forEach((each, index) => (each.style.flexGrow = sizes[index] + by * ((index === at - 1) - (index === at))));
          };
        });
      }
      elements.push(kit.style(kit.add(line, "div"), { flex: `${100 * part.share} 1 0` }));
      draw(elements[at], part);
    });
  }

  divide(kit.style(kit.add(root, "div"), { height: "100%" }), spec.axis, spec.groups, (group, { members }) => {
    divide(group, other(spec.axis), members, (element, { pane }) => {
      panes[pane] = kit.style(fill(element, spec.panes[pane], kit), { background: `var(--${random.pick(["page", "page", "panel"])})` });
    });
  });
  return () => report(root, kit, panes, (pane) => dividersOf(pane, dividers));
}

function mountWindows(root, spec, kit) {
  const { random } = kit, corner = random.pick(["native", "hatched", "hatched", "dotted", "bare"]);
  const look = { "border-radius": corner === "native" ? 0 : random.pick([0, 0, 3, 6]), "box-shadow": random.pick(["none", "0 2px 8px #0005"]) };
  root.classList.add("desk", corner);
  const grips = new Map();
  let front = 0;
  const panes = spec.panes.map((pane) => {
    const [left, top, width, height] = pane.box;
    const element = kit.style(kit.add(root, "div", { className: "window" }), { left, top, width, height, "z-index": "0", ...look });
    fill(kit.add(element, "div"), pane, kit);
    element.addEventListener("pointerdown", () => (element.style.zIndex = ++front));
    const pull = (handle, sides) => onDrag(handle, () => follow(element, sides, spec.least, kit));
    pull(element.querySelector(".title"), "");
    if (corner === "native") {
      kit.style(element, {
        "resize": "both", "overflow": "hidden", "min-width": spec.least, "min-height": spec.least,
        "max-width": kit.width - left, "max-height": kit.height - top,
      });
      return element;
    }
    grips.set(element, Object.fromEntries(["n", "e", "s", "w", "ne", "se", "sw", "nw"].map((sides) => {
      const handle = kit.add(element, "div", { className: `edge ${[...sides].join(" ")} ${sides[1] ? "corner" : ""}` });
      pull(handle, sides);
      return [sides, handle];
    })));
    return element;
  });
  return () => report(root, kit, panes, (pane) => grips.get(pane) ?? nativeCorner(pane));
}

// With no sides, the window moves.
function follow(element, sides, least, kit) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return (moved) => {
    const x = Math.round(moved.x), y = Math.round(moved.y);
    if (!sides) return kit.style(element, { left: left + x, top: top + y });
    const w = sides.includes("w") ? clamp(left + x, 0, right - least) : left;
    const e = sides.includes("e") ? clamp(right + x, left + least, kit.width) : right;
    const n = sides.includes("n") ? clamp(top + y, 0, bottom - least) : top;
    const s = sides.includes("s") ? clamp(bottom + y, top + least, kit.height) : bottom;
    kit.style(element, { left: w, top: n, width: e - w, height: s - n });
  };
}

function nativeCorner(pane) {
  const { right, bottom } = pane.getBoundingClientRect();
  return { se: { x: right - NATIVE_CORNER, y: bottom - NATIVE_CORNER, width: NATIVE_CORNER - 2, height: NATIVE_CORNER - 2 } };
}
