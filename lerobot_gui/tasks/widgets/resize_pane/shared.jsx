// What the React adapters have in common.
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { dress, nextFrame } from "./shared.js";

export async function render(root, spec, kit, children) {
  dress(root, kit);
  root.classList.add({ split: "split", table: "table", windows: "desk" }[spec.layout]);
  flushSync(() => createRoot(root).render(children));
  await nextFrame();
}

export const Title = ({ pane }) => <div className="title">{pane.title}</div>;

export const Pane = ({ pane }) => (
  <div className="pane" style={{ height: "100%" }}>
    <Title pane={pane} />
    <div className="lines">{pane.lines.map((line, at) => <div key={at}>{line}</div>)}</div>
  </div>
);

export const Column = ({ pane, children }) => (
  <div className="column">
    {children}
    {pane.lines.map((line, at) => <div className="cell" key={at}>{line}</div>)}
  </div>
);
