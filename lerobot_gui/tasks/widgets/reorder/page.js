// The markup and the report that all adapters share. None of the libraries draws items of its own.
import "./page.css";

export const isVertical = (spec) => spec.kind === "list" || spec.kind === "board";
export const itemsOf = (spec) => spec.lists.flatMap(({ items }) => items);
export const idsIn = (room) => [...room.children].map((element) => Number(element.dataset.id));

/** Draws the lists without their items, and returns the element that holds each one's. */
export function drawLists(root, spec, kit) {
  root.classList.add(spec.kind, `grip-${spec.grip ?? "none"}`);
  kit.style(root, { "--gap": spec.gap, "--row": spec.row });
  const lists = kit.add(root, "div", { className: "lists" });
  return spec.lists.map(({ title, size: [width, height] }) => {
    const list = kit.style(kit.add(lists, "div", { className: "group" }), { width });
    if (title) kit.add(list, "div", { className: "title", textContent: title });
    const room = kit.style(kit.add(list, "div", { className: "items" }), { width, "min-height": height });
    if (spec.page) kit.add(list, "div", { className: "page", textContent: spec.page });
    return room;
  });
}

export function fillItem(element, { id, text, size: [width, height], lines, details }, spec, kit) {
  const add = (parent, className, textContent = "") => kit.add(parent, "div", { className, textContent });
  element.dataset.id = id;
  kit.style(element, { width, height, "--hue": String(((text.codePointAt(0) + text.length) * 47) % 360) });
  const face = add(element, "face"), head = spec.kind === "table" ? add(face, "head") : face;
  (spec.grip ? add(head, "grip") : head).classList.add("handle");
  add(head, lines > 1 ? "text wraps" : "text", text);
  for (const detail of details) add(face, spec.kind === "table" ? "cell" : "detail", detail);
  return element;
}

export function drawItems(rooms, spec, kit) {
  return spec.lists.flatMap(({ items }, at) => items.map((item) => fillItem(kit.add(rooms[at], "div", { className: "item" }), item, spec, kit)));
}

/** [list, index] of an id. */
export function locate(order, id) {
  const at = order.findIndex((ids) => ids.includes(id));
  return [at, order[at].indexOf(id)];
}

export function distance({ left, top, right, bottom }, x, y) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

export function nearest(things, measure) {
  const measures = things.map(measure);
  return measures.indexOf(Math.min(...measures));
}

/** `read` gives `model` and `drop`. */
export function reporter(root, rooms, spec, kit, shifts, read) {
  const shown = [];
  return () => ({
    ...read(),
    shifts,
    lists: rooms.map((room) => ({ box: kit.box(room), title: room.previousSibling && kit.box(room.previousSibling) })),
    items: itemsOf(spec).map(({ id }) => {
      const element = root.querySelector(`.item[data-id="${id}"]`);
      return element && {
        box: kit.box(element),
        handle: kit.box(element.querySelector(".handle")),
        shown: (shown[id] ??= readableLetters(element.querySelector(".text"))),
      };
    }),
  });
}

function readableLetters(text) {
  const box = text.getBoundingClientRect(), range = new Range(), { length } = text.textContent;
  for (let at = 0; at < length; at++) {
    range.setStart(text.firstChild, at);
    range.setEnd(text.firstChild, at + 1);
    const { right, top, height } = range.getBoundingClientRect();
    if (right > box.right + 0.05 || top + height / 2 > box.bottom) return Math.max(0, at - 3); // the ellipsis hides some
  }
  return length;
}
