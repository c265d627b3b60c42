// What the adapters have in common: the panes' content, and the state.
import "./shared.css";

export const other = (axis) => (axis === "x" ? "y" : "x");

export function dress(root, kit) {
  const { random } = kit;
  root.classList.add(`head-${random.pick(["plain", "bar", "bar", "tinted", "ruled"])}`, `rules-${random.pick(["grid", "grid", "zebra", "head"])}`);
  kit.style(root, { "--pad": kit.width < 280 ? 2 : random.int(3, 8), "--weight": random.pick(["400", "600", "700"]), "--align": random.pick(["left", "left", "center"]) });
}

export function addLines(parent, pane, kit) {
  const body = kit.add(parent, "div", { className: "lines" });
  for (const textContent of pane.lines) kit.add(body, "div", { textContent });
}

export function fill(element, pane, kit) {
  element.classList.add("pane");
  kit.add(element, "div", { className: "title", textContent: pane.title });
  addLines(element, pane, kit);
  return element;
}

export function addCells(column, pane, kit) {
  for (const textContent of pane.lines) kit.add(column, "div", { className: "cell", textContent });
}

// The dividers that run along a pane's sides.
export function dividersOf(pane, dividers) {
  const box = pane.getBoundingClientRect(), found = {};
  for (const divider of dividers) {
    const { x, y, width, height } = divider.getBoundingClientRect();
    const [middle, reach, spans, sides] = height > width
      ? [x + width / 2, width / 2 + 3, y < box.top + 4 && y + height > box.bottom - 4, { w: box.left, e: box.right }]
      : [y + height / 2, height / 2 + 3, x < box.left + 4 && x + width > box.right - 4, { n: box.top, s: box.bottom }];
    for (const [side, at] of Object.entries(sides)) if (spans && Math.abs(at - middle) <= reach) found[side] = divider;
  }
  return found;
}

export function handlesOf(pane, sides, selector) {
  return Object.fromEntries(sides.map((side) => [side, pane.querySelector(selector(side))]).filter(([, handle]) => handle));
}

export function report(root, kit, panes, gripsOf, titleOf = (pane) => pane.querySelector(".title")) {
  const each = (read, closed) => panes.map((pane) => (pane?.isConnected ? read(pane) : closed));
  return {
    model: each((pane) => kit.box(pane).map(Math.round), [0, 0, 0, 0]),
    grips: each((pane) => Object.fromEntries(Object.entries(gripsOf(pane)).map(([side, grip]) => [side, kit.box(grip)])), {}),
    cut: each((pane) => isCut(titleOf(pane), pane), true),
    whole: kit.box(root),
  };
}

function isCut(title, pane) {
  return title.scrollWidth > title.clientWidth || title.getBoundingClientRect().right > pane.getBoundingClientRect().right + 1;
}

// Calls `begin` at a press on the handle, and what that returns with each displacement.
export function onDrag(handle, begin) {
  handle.addEventListener("pointerdown", (press) => {
    const move = begin();
    handle.setPointerCapture(press.pointerId);
    handle.classList.add("held");
    handle.onpointermove = (event) => move({ x: event.clientX - press.clientX, y: event.clientY - press.clientY });
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      handle.classList.remove("held");
    };
  });
}

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
