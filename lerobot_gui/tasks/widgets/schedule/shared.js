// What the adapters have in common: the spec's times as dates, the heading, and the geometry of the state.
import "./utc.js";

export const DAY = 1440;
export const toDate = (spec, minutes) => new Date(Date.parse(spec.first) + minutes * 60000);
export const toMinutes = (spec, date) => Math.round((+date - Date.parse(spec.first)) / 60000);
export const range = (count) => [...Array(count).keys()];
export const all = (parent, selector) => [...parent.querySelectorAll(selector)];
export const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
export const asMarkup = (text) => Object.assign(document.createElement("div"), { textContent: text }).innerHTML;

// Draws the heading, and returns the element below it.
export function addStage(root, spec, kit) {
  const top = spec.heading ? 26 : 0;
  kit.style(root, { "user-select": "none" });
  if (top) {
    kit.style(kit.add(root, "div", { textContent: spec.heading }), {
      "height": top, "line-height": `${top}px`, "padding": "0 8px", "font-size": kit.random.int(14, 18),
      "font-weight": kit.random.pick(["400", "600", "700"]), "text-align": kit.random.pick(["left", "left", "center"]),
    });
  }
  return kit.style(kit.add(root, "div"), { position: "relative", height: kit.height - top, overflow: "hidden" });
}

export function split({ x, y, width, height }, columns, rows = 1) {
  const [w, h] = [width / columns, height / rows];
  return range(columns * rows).map((at) => ({ x: x + (at % columns) * w, y: y + Math.floor(at / columns) * h, width: w, height: h }));
}

function isLegible(element, title) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), text = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode, at = node.data.lastIndexOf(title);
    if (at < 0) continue;
    text.setStart(node, at);
    text.setEnd(node, at + title.length);
    const { left, right, top, bottom, height } = text.getBoundingClientRect();
    for (let parent = node.parentElement; parent; parent = parent.parentElement) {
      const clip = parent.getBoundingClientRect(), style = getComputedStyle(parent);
      if (style.overflow === "visible" || style.display === "inline") continue;
      const padding = style.textOverflow === "ellipsis" ? parseFloat(style.paddingRight) : 0;
      if (left < clip.left - 0.5 || right > clip.right - padding + 0.05 || top < clip.top - 4 || bottom > clip.bottom + 4) return false;
    }
    return height > 0;
  }
  return false;
}

// An entry of the state's `events`, from the event's element and its handles, any of which may be missing.
export function describe(kit, spec, title, { element, start, end, label = element }) {
  if (!element) return { box: null, legible: false, move: null, start: null, end: null };
  const { x, y, width, height } = element.getBoundingClientRect(), side = spec.view === "week" ? "height" : "width";
  const [before, after] = [start, end].map((handle) => Math.min(8, handle?.getBoundingClientRect()[side] ?? 0));
  const move = spec.view === "week"
    ? { x, y: y + before, width, height: height - before - after }
    : { x: x + before, y, width: width - before - after, height };
  return {
    box: kit.box(element), legible: isLegible(label, title), move: kit.box(move),
    start: start ? kit.box(start) : null, end: end ? kit.box(end) : null,
  };
}

// For a library that starts a drag only after a few moves, and measures it from there: a drag's first long
// move is preceded by the short ones that a real mouse would have reported. `kind` is "mouse" or "pointer".
export function fillFirstMove(kind, pixels) {
  let press = null;
  addEventListener(`${kind}down`, (event) => (press = event), true);
  addEventListener(`${kind}up`, () => (press = null), true);
  addEventListener(`${kind}move`, (event) => {
    if (!press) return;
    const { clientX: x, clientY: y, target, pointerId, pointerType } = press, [dx, dy] = [event.clientX - x, event.clientY - y], length = Math.hypot(dx, dy);
    if (length <= pixels) return;
    press = null;
    for (let step = 1; step <= pixels; step++) {
      const place = { clientX: x + (dx * step) / length, clientY: y + (dy * step) / length };
      target.dispatchEvent(new event.constructor(event.type, { ...place, pointerId, pointerType, button: event.button, buttons: 1, bubbles: true, view: window }));
    }
  }, true);
}
