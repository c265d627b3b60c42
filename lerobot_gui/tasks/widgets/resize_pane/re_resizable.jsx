import { Resizable } from "re-resizable";
import { handlesOf, report } from "./shared.js";
import { Column, Pane, Title, render } from "./shared.jsx";

// The library does not move a box, so only its right and bottom sides are offered.
const HANDLES = { right: "grip-e", bottom: "grip-s", bottomRight: "grip-se" };

export default async function mount(root, spec, kit) {
  const common = { minWidth: spec.least, handleClasses: HANDLES };
  const column = (pane, at) => (
    <Column key={at} pane={pane}>
      <Resizable {...common} className="header" defaultSize={{ width: pane.width }} enable={{ right: true }} handleStyles={{ right: { zIndex: 1 } }}>
        <Title pane={pane} />
      </Resizable>
    </Column>
  );
  const box = ({ box: [left, top, width, height], ...pane }, at) => (
    <Resizable
      {...common} key={at} className="window" style={{ position: "absolute", left, top }} defaultSize={{ width, height }}
      minHeight={spec.least} bounds="parent" enable={{ right: true, bottom: true, bottomRight: true }}
    >
      <Pane pane={pane} />
    </Resizable>
  );
  await render(root, spec, kit, spec.panes.map(spec.layout === "table" ? column : box));
  const panes = [...root.querySelectorAll(".header, .window")];
  return () => report(root, kit, panes, (pane) => handlesOf(pane, ["e", "s", "se"], (side) => `.grip-${side}`));
}
