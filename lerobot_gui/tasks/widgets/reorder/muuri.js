import Muuri from "muuri";
import { drawItems, drawLists, locate, reporter } from "./page.js";
import "./muuri.css";

export default async function mount(root, spec, kit) {
  const rooms = drawLists(root, spec, kit);
  drawItems(rooms, spec, kit);
  root.classList.add(kit.random.pick(["bold", "soft"]));
  Muuri.defaultPacker = new Muuri.Packer(0); // without workers, a layout is done at once
  const options = {
    layoutDuration: 0,
    layoutOnResize: false,
    dragEnabled: true,
    dragHandle: ".handle",
    dragContainer: root,
    dragAxis: (kit.random.chance(0.5) && { list: "y", tabs: "x", table: "x" }[spec.kind]) || "xy",
    dragSort: () => grids,
    dragSortHeuristics: { sortInterval: 0, minDragDistance: 0, minBounceBackAngle: 0 },
    dragRelease: { duration: 0 },
    dragPlaceholder: { enabled: kit.random.chance(0.6) },
  };
  const grids = rooms.map((room) => new Muuri(room, options));
  const idOf = (item) => Number(item.getElement().dataset.id), order = () => grids.map((grid) => grid.getItems().map(idOf));
  let held;
  for (const grid of grids) {
    grid.on("dragInit", (item) => (held = { id: idOf(item), model: order() })).on("dragEnd", () => (held = null));
  }
  const report = reporter(root, rooms, spec, kit, true, () => ({ model: held?.model ?? order(), drop: held ? locate(order(), held.id) : null }));
  return async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame); // it sorts in one, and lays out in the next
    return report();
  };
}
