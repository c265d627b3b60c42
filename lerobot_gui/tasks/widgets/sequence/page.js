// The file manager that every implementation shows. Each adds its own dragging, and calls `move` on a drop.
import { iconPainter } from "./icons.js";
import "./page.css";

const KEPT = 6; // letters after an ellipsis in the middle

export function drawPage(root, spec, kit) {
  const { random } = kit, paint = iconPainter(kit), kept = random.pick([0, KEPT]), model = [];
  const add = (parent, className, textContent = "") => kit.add(parent, "div", { className, textContent });
  root.classList.add(random.pick(["washed", "filled", "ringed"]), random.pick(["plain", "striped", "ruled"]));
  kit.style(root, { "--row": spec.row, "--lines": `${spec.lines}` });
  add(root, "title", spec.title);
  const body = add(root, "body"), sidebar = spec.sidebar && kit.style(add(body, "sidebar"), { width: spec.sidebar });
  const grid = kit.style(add(body, `grid ${spec.view}`), {
    "grid-template": `repeat(${spec.grid[1]}, ${spec.cell[1]}px) / repeat(${spec.grid[0]}, ${spec.cell[0]}px)`,
  });
  const columns = spec.view === "details" ? Math.max(0, Math.floor(spec.cell[0] / kit.fontSize / 7) - 2) : 0;

  const items = spec.items.map(({ text, extension, aside, details }, id) => {
    const cell = add(aside ? sidebar : grid, `cell ${extension ? "file" : "folder"}`), grip = add(add(cell, "name"), "grip");
    paint(grip, extension, aside ? Math.round(1.25 * kit.fontSize) : spec.icon);
    const label = add(grip, "label", text);
    if (!aside) for (const detail of details.slice(0, columns)) add(cell, "detail", detail);
    cut(label, kept);
    cell.addEventListener("pointerdown", () => items.forEach((each) => each.cell.classList.toggle("selected", each.id === id)));
    return { id, cell, grip, label, isFile: Boolean(extension) };
  });

  const describe = ({ id, grip, label }) => (model.some(([file]) => file === id) ? null : { box: kit.box(grip), shown: label.textContent });
  return {
    files: items.filter((item) => item.isFile),
    folders: items.filter((item) => !item.isFile),
    highlight: (folder) => items.forEach((item) => item.cell.classList.toggle("over", item === folder)),
    move(file, folder) {
      model.push([file.id, folder.id]);
      kit.style(file.cell, spec.reflow ? { display: "none" } : { visibility: "hidden" });
    },
    report: () => ({ model, items: items.map(describe) }),
  };
}

// Cut here and not by CSS, so that the state can say what is left to read.
function cut(label, kept) {
  const text = label.textContent, end = text.length > 2 * kept ? text.slice(text.length - kept) : "";
  const overflows = () => label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 6;
  for (let length = text.length - end.length - 1; length > 0 && overflows(); length--) {
    label.textContent = `${text.slice(0, length)}…${end}`;
  }
}
