// What our own three pages share. They differ in how a drag is shown and where it lands.
import { distance, drawItems, drawLists, idsIn, isVertical, nearest } from "./page.js";
import { dress } from "./skin.js";

export const rectOf = (element) => element.getBoundingClientRect();

export function drawPage(root, spec, kit) {
  const rooms = drawLists(root, spec, kit), items = drawItems(rooms, spec, kit);
  dress(root, items, spec, kit);
  if (spec.kind === "tabs" && items.every((item) => item.offsetWidth > 90) && kit.random.chance(0.6)) {
    for (const item of items) kit.add(item.firstChild, "div", { className: "close", textContent: "×", onclick: () => item.remove() });
  }
  return { rooms, items, order: () => rooms.map(idsIn) };
}

export function put(item, room, index) {
  room.insertBefore(item, [...room.children].filter((each) => each !== item)[index] ?? null);
}

/** Calls `start(item)` once a press on a handle has moved, then `move(x, y)` and `end()`. A copy follows the pointer. */
export function followPointer(root, spec, kit, { start, move, end, ghostless = false }) {
  const { random } = kit, slack = random.int(1, 5), short = random.chance(0.5);
  const railed = spec.kind !== "grid" && spec.kind !== "board" && random.chance(0.5);
  const tilt = spec.kind === "board" && random.chance(0.4) ? "3deg" : "0deg";
  let held;
  root.addEventListener("pointerdown", ({ target, x, y, pointerId }) => {
    if (!target.closest(".handle") || target.closest(".close")) return;
    const item = target.closest(".item");
    held = { item, x, y, box: rectOf(item) };
    root.setPointerCapture(pointerId);
  });
  root.addEventListener("pointermove", ({ x, y }) => {
    if (!held || (!held.ghost && Math.hypot(x - held.x, y - held.y) < slack)) return;
    if (!held.ghost) {
      held.ghost = root.appendChild(held.item.cloneNode(true));
      held.ghost.classList.add("ghost");
      held.ghost.classList.toggle("short", short);
      held.ghost.hidden = ghostless;
      start(held.item);
    }
    const left = held.box.x + (railed && isVertical(spec) ? 0 : x - held.x);
    const top = held.box.y + (railed && !isVertical(spec) ? 0 : y - held.y);
    kit.style(held.ghost, { left, top, rotate: tilt });
    move(x, y);
  });
  root.addEventListener("pointerup", () => {
    if (held?.ghost) {
      held.ghost.remove();
      end();
    }
    held = null;
  });
}

/** A line in the gap nearest to the pointer. `show` returns the [list, index] that it stands for. */
export function insertionLine(root, rooms, spec, kit) {
  const { random } = kit, width = random.int(2, 4), vertical = isVertical(spec);
  const mark = kit.add(root, "div", { className: random.chance(0.3) ? "mark knob" : "mark", hidden: true });
  kit.style(mark, { "--mark": random.pick(["var(--accent)", "var(--accent)", "var(--ink)"]) });
  return {
    hide: () => void (mark.hidden = true),
    show(item, at, x, y) {
      const children = [...rooms[at].children], boxes = children.map(rectOf);
      const over = nearest(boxes, (box) => distance(box, x, y)), box = boxes[over] ?? rectOf(rooms[at]);
      const after = over >= 0 && (vertical ? y > box.y + box.height / 2 : x > box.x + box.width / 2);
      mark.hidden = false;
      kit.style(mark, vertical
        ? { left: box.x, top: (after ? box.bottom : box.y) - width / 2, width: box.width, height: width }
        : { left: (after ? box.right : box.x) - width / 2, top: box.y, width, height: box.height });
      return [at, children.slice(0, Math.max(0, over) + after).filter((each) => each !== item).length];
    },
  };
}
