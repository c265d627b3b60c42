import Drawflow from "drawflow";
import "drawflow/dist/drawflow.min.css";
import "./drawflow.css";
import { createStage } from "./stage.js";

export default async function mount(root, spec, kit) {
  const { random, style } = kit, stage = await createStage(root, spec, kit);
  const container = style(kit.add(stage.layer, "div"), { width: "100%", height: "100%" });
  const themed = random.chance(0.6);
  container.classList.toggle("themed", themed);
  style(container, { "--port": kit.width < 260 ? 10 : random.int(11, themed ? 16 : 20), "--fill": stage.fill, "--text": stage.ink });
  const editor = new Drawflow(container);
  editor.curvature = random.pick([0.5, 0.5, 0.3, 0]);
  editor.force_first_input = random.chance(0.4);
  editor.start();
  // Drawflow listens on its container alone, and would hold on to a drag that is released elsewhere.
  document.addEventListener("mouseup", (event) => container.contains(event.target) || editor.dragEnd(event), true);

  const ids = spec.shapes.map(({ box: [x, y] }) => editor.addNode("node", 1, 1, x, y, "", {}, ""));
  const nodes = spec.shapes.map(({ box: [, , width, height], fill, ink, label }, at) => {
    const node = style(container.querySelector(`#node-${ids[at]}`), { width, height, ...(fill && { background: fill, color: ink }) });
    node.querySelector(".drawflow_content_node").textContent = label;
    return node;
  });
  for (const [from, to] of spec.links) editor.addConnection(ids[from], ids[to], "output_1", "input_1");

  return () => {
    const data = ids.map((id) => editor.getNodeFromId(id));
    return stage.report({
      boxes: nodes.map(stage.boxOf), // Drawflow's own positions run one mouse event ahead of what it shows
      links: data.flatMap(({ outputs }, at) => outputs.output_1.connections.map(({ node }) => [at, ids.indexOf(Number(node))])),
      ports: nodes.map((node) => [node.querySelector(".input"), node.querySelector(".output")]),
    });
  };
}
