import dragula from "dragula/dist/dragula.js";
import "dragula/dist/dragula.css";
import { drawItems, drawLists, idsIn, isVertical, locate, reporter } from "./page.js";
import { dress } from "./skin.js";

export default async function mount(root, spec, kit) {
  const rooms = drawLists(root, spec, kit), order = () => rooms.map(idsIn);
  dress(root, drawItems(rooms, spec, kit), spec, kit);
  let held;
  dragula(rooms, {
    direction: isVertical(spec) ? "vertical" : "horizontal",
    moves: (item, room, pressed) => Boolean(pressed.closest(".handle")),
    revertOnSpill: kit.random.chance(0.4),
    mirrorContainer: root,
  })
    .on("drag", (item) => (held = { id: Number(item.dataset.id), model: order() }))
    .on("dragend", () => (held = null));
  return reporter(root, rooms, spec, kit, true, () => ({ model: held?.model ?? order(), drop: held ? locate(order(), held.id) : null }));
}
