import WinBox from "winbox/src/js/winbox.js";
import "winbox/dist/css/winbox.min.css";
import { addLines, dress, handlesOf, report } from "./shared.js";

const SIDES = ["n", "e", "s", "w", "ne", "se", "sw", "nw"];

export default async function mount(root, spec, kit) {
  const { random } = kit, small = kit.width < 400;
  dress(root, kit);
  root.classList.add("desk");
  kit.add(root, "style", { textContent: ".wb-title { font-family: var(--font) } .wb-body { background: var(--page); overflow: hidden }" });
  const options = {
    root, minwidth: spec.least, minheight: spec.least, header: small ? 22 : random.pick([26, 30, 35, 35]), border: random.pick([0, 0, 2, 4]),
    background: random.pick([undefined, "var(--accent)", "#3c4250", "linear-gradient(90deg, #ff00f0, #0050ff)"]),
    // Maximizing is off because WinBox tells a double click on the title by the clock.
    class: ["no-animation", "no-max", "no-full", ...(small || random.chance(0.5) ? ["no-min"] : []), ...(kit.width < 280 ? ["no-close"] : [])],
  };
  const panes = spec.panes.map((pane) => {
    const [x, y, width, height] = pane.box, box = new WinBox({ ...options, title: pane.title, x, y, width, height });
    addLines(box.body, pane, kit);
    return box.dom;
  });
  return () => report(root, kit, panes, (pane) => handlesOf(pane, SIDES, (side) => `.wb-${side}`), (pane) => pane.querySelector(".wb-title"));
}
