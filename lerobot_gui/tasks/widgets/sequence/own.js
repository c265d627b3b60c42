// Dragging with pointer events. A copy of the file, or the file itself, follows the pointer.
import { drawPage } from "./page.js";

const THRESHOLD = 4; // px before a press becomes a drag

export default async function mount(root, spec, kit) {
  const page = drawPage(root, spec, kit), copies = kit.random.chance(0.7);
  const folderAt = ({ x, y }) => {
    const under = document.elementsFromPoint(x, y);
    return page.folders.find(({ cell }) => under.includes(cell));
  };
  let held;

  function lift({ grip }) {
    const { x: left, y: top, width } = grip.getBoundingClientRect(), ghost = grip.parentNode.appendChild(grip.cloneNode(true));
    ghost.classList.add("lifted");
    kit.style(grip, { opacity: copies ? "0.45" : "0" });
    return kit.style(ghost, { position: "fixed", left, top, width });
  }

  for (const file of page.files) {
    file.grip.onpointerdown = ({ x, y, pointerId }) => {
      held = { file, x, y };
      root.setPointerCapture(pointerId);
    };
  }
  root.onpointermove = (event) => {
    if (!held) return;
    const across = event.x - held.x, down = event.y - held.y;
    if (!held.ghost && Math.hypot(across, down) < THRESHOLD) return;
    held.ghost ??= lift(held.file);
    held.ghost.style.translate = `${across}px ${down}px`;
    page.highlight(folderAt(event));
  };
  root.onpointerup = (event) => {
    if (held?.ghost) {
      const folder = folderAt(event);
      held.ghost.remove();
      held.file.grip.style.opacity = "";
      page.highlight();
      if (folder) page.move(held.file, folder);
    }
    held = null;
  };
  return page.report;
}
