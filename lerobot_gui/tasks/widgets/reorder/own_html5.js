// The browser's own drag and drop. The system draws its drag image, so screenshots show only the line.
import { drawPage, insertionLine, put } from "./own.js";
import { reporter } from "./page.js";

export default async function mount(root, spec, kit) {
  const { rooms, items, order } = drawPage(root, spec, kit), line = insertionLine(root, rooms, spec, kit);
  let held, drop = null;
  function clear() {
    line.hide();
    drop = null;
  }
  for (const item of items) {
    Object.assign(item.querySelector(".handle"), {
      draggable: true,
      ondragstart({ dataTransfer }) {
        dataTransfer.effectAllowed = "move";
        dataTransfer.setData("application/x-item", item.dataset.id);
        (held = item).classList.add("faded");
      },
      ondragend() {
        item.classList.remove("faded");
        held = null;
        clear();
      },
    });
  }
  rooms.forEach((room, at) => {
    const group = spec.kind === "tabs" ? room : room.parentNode;
    group.ondragenter = group.ondragover = (event) => {
      if (!held) return;
      event.preventDefault();
      drop = line.show(held, at, event.x, event.y);
    };
    group.ondragleave = ({ relatedTarget }) => group.contains(relatedTarget) || drop?.[0] !== at || clear();
    group.ondrop = (event) => {
      event.preventDefault();
      if (held) put(held, room, line.show(held, at, event.x, event.y)[1]);
      clear();
    };
  });
  return reporter(root, rooms, spec, kit, false, () => ({ model: order(), drop }));
}
