// The browser's own drag and drop. The system draws its drag image, so screenshots show only the highlight.
import { drawPage } from "./page.js";

export default async function mount(root, spec, kit) {
  const page = drawPage(root, spec, kit);
  let held;
  for (const file of page.files) {
    Object.assign(file.grip, {
      draggable: true,
      ondragstart({ dataTransfer }) {
        dataTransfer.effectAllowed = "move";
        dataTransfer.setData("application/x-file", file.id);
        (held = file).grip.classList.add("faded");
      },
      ondragend() {
        file.grip.classList.remove("faded");
        page.highlight();
        held = null;
      },
    });
  }
  for (const folder of page.folders) {
    const { cell } = folder;
    cell.ondragenter = cell.ondragover = (event) => {
      if (!held) return;
      event.preventDefault();
      page.highlight(folder);
    };
    cell.ondragleave = ({ relatedTarget }) => cell.contains(relatedTarget) || cell.classList.remove("over");
    cell.ondrop = (event) => {
      event.preventDefault();
      if (held) page.move(held, folder);
    };
  }
  return page.report;
}
