import interact from "interactjs";
import { drawPage } from "./page.js";

export default async function mount(root, spec, kit) {
  const page = drawPage(root, spec, kit);
  for (const { grip } of page.files) {
    interact(grip).draggable({
      onstart: () => grip.classList.add("lifted"),
      onmove: ({ pageX, pageY, x0, y0 }) => (grip.style.translate = `${pageX - x0}px ${pageY - y0}px`),
      onend() {
        grip.classList.remove("lifted");
        grip.style.translate = "";
      },
    });
  }
  for (const folder of page.folders) {
    interact(folder.cell).dropzone({
      overlap: "pointer",
      ondragenter: () => page.highlight(folder),
      ondragleave: () => folder.cell.classList.remove("over"),
      ondrop: ({ relatedTarget }) => page.move(page.files.find(({ grip }) => grip === relatedTarget), folder),
      ondropdeactivate: () => page.highlight(),
    });
  }
  return page.report;
}
