// Nothing moves until the drop. A line shows where it will be, and a drop far from every list cancels.
import { drawPage, followPointer, insertionLine, put, rectOf } from "./own.js";
import { distance, nearest, reporter } from "./page.js";

export default async function mount(root, spec, kit) {
  const { rooms, order } = drawPage(root, spec, kit), line = insertionLine(root, rooms, spec, kit);
  const reach = kit.random.int(15, 80), fades = kit.random.chance(0.6);
  kit.style(root, { "--ghost": String(kit.random(0.45, 0.8)) });
  let held, drop = null;
  followPointer(root, spec, kit, {
    ghostless: fades && kit.random.chance(0.25),
    start: (item) => (held = item).classList.toggle("faded", fades),
    move(x, y) {
      const away = (room) => distance(rectOf(room), x, y), at = nearest(rooms, away);
      line.hide();
      drop = away(rooms[at]) <= reach ? line.show(held, at, x, y) : null;
    },
    end() {
      if (drop) put(held, rooms[drop[0]], drop[1]);
      held.classList.remove("faded");
      line.hide();
      drop = null;
    },
  });
  return reporter(root, rooms, spec, kit, false, () => ({ model: order(), drop }));
}
