// The others make room while the item is held.
import { drawPage, followPointer, put, rectOf } from "./own.js";
import { distance, nearest, reporter } from "./page.js";

export default async function mount(root, spec, kit) {
  const { rooms, order } = drawPage(root, spec, kit), placeholder = kit.random.pick(["faded", "hollow", "hollow", "dashed"]);
  let held;
  followPointer(root, spec, kit, {
    start(item) {
      held = { item, model: order(), slots: rooms.map((room) => slotsFor(item, room)) };
      item.classList.add(placeholder);
    },
    move(x, y) {
      const at = nearest(rooms, (room) => distance(rectOf(room), x, y));
      held.drop = [at, nearest(held.slots[at], (slot) => distance(slot, x, y))];
      put(held.item, rooms[at], held.drop[1]);
    },
    end() {
      held.item.classList.remove(placeholder);
      held = null;
    },
  });
  return reporter(root, rooms, spec, kit, true, () => ({ model: held?.model ?? order(), drop: held?.drop ?? null }));
}

/** For each index, where the pointer selects it: over the item that has it, or in another list, where the item would lie. */
function slotsFor(item, room) {
  const boxes = [...room.children].map(rectOf), { x, y, width } = rectOf(room);
  if (item.parentNode === room) return boxes;
  return [y, ...boxes.map(({ bottom }) => bottom)].map((top) => new DOMRect(x, top + item.offsetHeight / 2, width, 0));
}
