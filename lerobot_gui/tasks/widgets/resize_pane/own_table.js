import { addCells, dress, onDrag, report } from "./shared.js";
import "./own.css";

export default async function mount(root, spec, kit) {
  const { random } = kit;
  dress(root, kit);
  root.classList.add("table", random.pick(["lit", "unlit"]), random.pick(["marked", "bare", "bare"]));
  kit.style(root, { "--reach": random.pick([6, 8, 10]) });
  const headers = spec.panes.map((pane) => {
    const column = kit.style(kit.add(root, "div", { className: "column" }), { width: pane.width });
    const header = kit.add(column, "div", { className: "header" });
    kit.add(header, "div", { className: "title", textContent: pane.title });
    addCells(column, pane, kit);
    onDrag(kit.add(header, "div", { className: "edge" }), () => {
      const width = column.offsetWidth;
      return ({ x }) => kit.style(column, { width: Math.max(spec.least, Math.round(width + x)) });
    });
    return header;
  });
  return () => report(root, kit, headers, (header) => ({ e: header.querySelector(".edge") }));
}
