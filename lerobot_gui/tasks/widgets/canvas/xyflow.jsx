import { ReactFlow, addEdge, useEdgesState, useNodesState } from "@xyflow/react";
import "@xyflow/react/dist/style.css";
import { createRoot } from "react-dom/client";
import { createStage } from "./stage.js";

export default async function mount(root, spec, kit) {
  const { random } = kit, stage = await createStage(root, spec, kit);
  const firstNodes = spec.shapes.map(({ box: [x, y, width, height], fill, ink, label }, at) => ({
    id: `${at}`, position: { x, y }, width, height, data: { label }, sourcePosition: "right", targetPosition: "left",
    style: { padding: 0, display: "grid", placeContent: "center", whiteSpace: "pre", fontSize: spec.fontSize, ...(fill && { background: fill, color: ink }) },
  }));
  const firstEdges = spec.links.map(([from, to]) => ({ id: `${from}-${to}`, source: `${from}`, target: `${to}` }));
  const type = random.pick(["default", "default", "smoothstep", "straight"]), port = random.int(8, 11);
  const options = {
    forceColorMode: kit.dark ? "dark" : "light", defaultEdgeOptions: { type }, connectionLineType: type,
    selectionOnDrag: true, selectionMode: random.pick(["full", "partial"]), style: { background: "none" },
    panOnDrag: false, zoomOnDoubleClick: false, connectOnClick: false, nodeDragThreshold: 0, connectionDragThreshold: 0,
    autoPanOnNodeDrag: false, autoPanOnConnect: false, autoPanOnSelection: false, autoPanOnNodeFocus: false,
  };
  kit.add(root, "style", {
    textContent: `.react-flow__handle { width: ${port}px; height: ${port}px }
      .react-flow__edge, .react-flow__edge *, .react-flow__attribution { pointer-events: none !important }`,
  });

  let current;
  function Flow({ onInit }) {
    const [nodes, , onNodesChange] = useNodesState(firstNodes), [edges, setEdges, onEdgesChange] = useEdgesState(firstEdges);
    current = { nodes, edges };
    const onConnect = (link) => setEdges((all) => addEdge(link, all));
    return <ReactFlow {...{ nodes, edges, onNodesChange, onEdgesChange, onConnect, onInit }} {...options} />;
  }
  await new Promise((resolve) => createRoot(stage.layer).render(<Flow onInit={resolve} />));
  while (!current.nodes.every(({ measured }) => measured)) await new Promise(requestAnimationFrame);

  return () => stage.report({
    boxes: current.nodes.map(({ position: { x, y }, width, height }) => [x, y, width, height]),
    links: current.edges.map(({ source, target }) => [Number(source), Number(target)]),
    selected: current.nodes.flatMap(({ selected }, at) => (selected ? [at] : [])),
    ports: current.nodes.map(({ id }) => ["target", "source"].map((end) => root.querySelector(`.${end}[data-nodeid="${id}"]`))),
  });
}
