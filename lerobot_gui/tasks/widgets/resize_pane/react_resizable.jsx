import { ResizableBox } from "react-resizable";
import "react-resizable/css/styles.css";
import { handlesOf, report } from "./shared.js";
import { Column, Pane, Title, render } from "./shared.jsx";

// A column's handle lies on the header's edge, as in the tables that are built with this library.
const CSS = `
  .header > .react-resizable-handle { inset: 0 -5px 0 auto; z-index: 1; width: 10px; height: auto; margin: 0; background: none; transform: none; }
  .window.react-resizable { position: absolute; }`;

export default async function mount(root, spec, kit) {
  kit.add(document.head, "style", { textContent: CSS + (kit.dark ? ".react-resizable-handle { filter: invert(1) }" : "") });
  const handles = kit.width < 280 ? ["se"] : kit.random.pick([["se"], ["se", "e", "s"], ["se", "e", "s"]]);
  const column = (pane, at) => (
    <Column key={at} pane={pane}>
      <ResizableBox className="header" width={pane.width} height={2 * kit.fontSize + 6} axis="x" resizeHandles={["e"]} minConstraints={[spec.least, 0]}>
        <div style={{ display: "grid", gridTemplateColumns: "100%", height: "100%" }}><Title pane={pane} /></div>
      </ResizableBox>
    </Column>
  );
  const box = ({ box: [left, top, width, height], ...pane }, at) => (
    <ResizableBox
      key={at} className="window" style={{ left, top }} width={width} height={height} resizeHandles={handles}
      minConstraints={[spec.least, spec.least]} maxConstraints={[kit.width - left, kit.height - top]}
    >
      <Pane pane={pane} />
    </ResizableBox>
  );
  await render(root, spec, kit, spec.panes.map(spec.layout === "table" ? column : box));
  const panes = [...root.querySelectorAll(".header, .window")];
  return () => report(root, kit, panes, (pane) => handlesOf(pane, ["e", "s", "se"], (side) => `.react-resizable-handle-${side}`));
}
