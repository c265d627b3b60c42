import { dia, shapes } from "@joint/core";
import { cornersOf, createStage, isRound, loadImage } from "./stage.js";

const { Rectangle, Ellipse, Polygon, Image, Link } = shapes.standard;
const portOf = (magnet) => magnet?.getAttribute("port-group");

export default async function mount(root, spec, kit) {
  const { random } = kit, stage = await createStage(root, spec, kit);
  const graph = new dia.Graph({}, { cellNamespace: shapes }), connector = { name: random.pick(["normal", "smooth"]) };
  const newLink = (properties) => new Link({ ...properties, connector, z: -1, attrs: { line: { stroke: stage.ink }, root: { pointerEvents: "none" }, wrapper: { pointerEvents: "none" } } });
  const paper = new dia.Paper({
    el: kit.add(stage.layer, "div"), model: graph, cellViewNamespace: shapes, width: stage.width, height: stage.height,
    gridSize: 1, linkPinning: false, multiLinks: false, snapLinks: { radius: 14 }, interactive: { linkMove: false },
    defaultLink() {
      if (stage.tool === "pointer") return newLink();
      const link = newLink({ tool: stage.tool }).connector("normal");
      return stage.tool === "line" ? link.removeAttr("line/targetMarker") : link;
    },
    validateMagnet: (_, magnet) => portOf(magnet) === (stage.tool === "pointer" ? "output" : null),
    validateConnection: (from, _, to, magnet) => from !== to && portOf(magnet) === (stage.tool === "pointer" ? "input" : null),
  });
  const r = kit.width < 260 ? 5 : random.int(6, 8), rx = random.pick([0, 0, 5]);
  const group = (position, magnet, fill) => ({ position, attrs: { circle: { r, magnet, fill, stroke: stage.ink } } });
  const ports = {
    groups: { input: group("left", "passive", "#023047"), output: group("right", true, "#e6a502") },
    items: [{ id: "input", group: "input" }, { id: "output", group: "output" }],
  };

  await Promise.all(spec.shapes.map(({ photo }) => photo && loadImage(photo)));
  const elements = spec.shapes.map((shape) => {
    const [x, y, width, height] = shape.box, place = { position: { x, y }, size: { width, height } };
    if (shape.photo) return new Image({ ...place, attrs: { image: { magnet: true, href: shape.photo, preserveAspectRatio: "xMidYMid slice" } } });
    const body = { magnet: true, fill: shape.fill ?? stage.fill, stroke: stage.ink };
    const label = { pointerEvents: "none", text: shape.label, fill: shape.ink ?? stage.ink, fontFamily: kit.font, fontSize: spec.fontSize };
    if (shape.corners) return new Polygon({ ...place, attrs: { label, body: { ...body, points: cornersOf(shape).join(" ") } } });
    if (isRound(shape)) return new Ellipse({ ...place, attrs: { label, body } });
    return new Rectangle({ ...place, attrs: { label, body: { ...body, rx } }, ...(shape.form === "node" && { ports }) });
  });
  graph.addCells(elements);
  graph.addCells(spec.links.map(([from, to]) => newLink({ source: { id: elements[from].id, port: "output" }, target: { id: elements[to].id, port: "input" } })));

  const endsOf = (link) => [link.getSourceElement(), link.getTargetElement()];
  const finished = () => graph.getLinks().filter((link) => endsOf(link).every(Boolean));
  return () => stage.report({
    boxes: elements.map((each) => each.getBBox()).map(({ x, y, width, height }) => [x, y, width, height]),
    links: finished().filter((link) => !link.has("tool")).map((link) => endsOf(link).map((each) => elements.indexOf(each))),
    drawn: finished().filter((link) => link.has("tool")).map((link) => {
      const [start, end] = endsOf(link).map((each) => each.getBBox().center()).map(({ x, y }) => [x, y]);
      return { tool: link.get("tool"), start, end };
    }),
    ports: elements.filter((each) => each.hasPorts()).map((each) => ["input", "output"].map((id) => each.findView(paper).findPortNode(id))),
  });
}
