import { draggable, dropTargetForElements } from "@atlaskit/pragmatic-drag-and-drop/element/adapter";
import { drawPage } from "./page.js";

export default async function mount(root, spec, kit) {
  const page = drawPage(root, spec, kit);
  for (const file of page.files) {
    draggable({
      element: file.grip,
      getInitialData: () => ({ file }),
      onDragStart: () => file.grip.classList.add("faded"),
      onDrop: () => file.grip.classList.remove("faded"),
    });
  }
  for (const folder of page.folders) {
    dropTargetForElements({
      element: folder.cell,
      onDragEnter: () => page.highlight(folder),
      onDragLeave: () => folder.cell.classList.remove("over"),
      onDrop({ source }) {
        page.highlight();
        page.move(source.data.file, folder);
      },
    });
  }
  return page.report;
}
