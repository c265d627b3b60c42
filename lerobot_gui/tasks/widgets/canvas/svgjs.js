import { SVG } from "@svgdotjs/svg.js";
import "@svgdotjs/svg.draggable.js";
import "@svgdotjs/svg.draw.js";
import { LEAST_DRAG, cornersOf, createStage, isRound, loadImage } from "./stage.js";

export default async function mount(root, spec, kit) {
  const { random } = kit, stage = await createStage(root, spec, kit);
  const svg = SVG().addTo(stage.layer).size(stage.width, stage.height), outline = random.pick([0, 1, 2]);
  await Promise.all(spec.shapes.map(({ photo }) => photo && loadImage(photo)));
  const bodies = spec.shapes.map((shape) => {
    const [x, y, w, h] = shape.box, group = svg.group();
    const body = shape.photo ? group.image().attr({ href: shape.photo, preserveAspectRatio: "xMidYMid slice" }).size(w, h)
      : shape.corners ? group.polygon(cornersOf(shape)) : isRound(shape) ? group.ellipse(w, h) : group.rect(w, h);
    body.move(x, y).attr({ fill: shape.fill ?? stage.fill, stroke: stage.ink, "stroke-width": shape.fill ? outline : 1 });
    if (shape.label) {
      group.text(shape.label).font({ family: kit.font, size: spec.fontSize, anchor: "middle", leading: 1.2 }).fill(shape.ink ?? stage.ink).center(x + w / 2, y + h / 2);
    }
    group.draggable();
    return body;
  });

  const pen = { color: random.pick([stage.ink, "#ff0066", "#1e88e5"]), width: random.pick([2, 3]) };
  const head = svg.marker(5, 5, (marker) => marker.path("M0 0L5 2.5L0 5z").fill(pen.color));
  const drawn = [];
  let drawing = null;
  // In the capture phase, so that with a drawing tool a press never reaches a draggable shape.
  stage.layer.addEventListener("mousedown", (event) => {
    if (stage.tool === "pointer") return;
    event.stopPropagation();
    const element = (stage.tool === "box" ? svg.rect() : svg.line()).fill("none").stroke(pen).attr("pointer-events", "none");
    if (stage.tool === "arrow") element.marker("end", head);
    element.draw(event, { drawCircles: false });
    drawing = { tool: stage.tool, element };
  }, true);
  addEventListener("mouseup", (event) => {
    if (!drawing) return;
    const { element } = drawing;
    element.draw("stop", event);
    if (Math.hypot(element.width(), element.height()) < LEAST_DRAG) element.remove();
    else drawn.push(drawing);
    drawing = null;
  });

  return () => stage.report({
    boxes: bodies.map((each) => each.bbox()).map(({ x, y, w, h }) => [x, y, w, h]),
    drawn: drawn.map(({ tool, element }) => {
      const { x, y, x2, y2 } = element.bbox(), [start, end] = tool === "box" ? [[x, y], [x2, y2]] : element.array();
      return { tool, start, end };
    }),
  });
}
