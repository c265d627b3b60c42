import { Canvas, Ellipse, FabricImage, FabricText, Group, Polygon, Rect } from "fabric";
import { cornersOf, createStage, isRound, loadImage } from "./stage.js";

const CENTRED = { originX: "center", originY: "center", left: 0, top: 0 };

export default async function mount(root, spec, kit) {
  const { random } = kit, stage = await createStage(root, spec, kit);
  const canvas = new Canvas(kit.add(stage.layer, "canvas"), {
    width: stage.width, height: stage.height, selectionFullyContained: random.chance(0.3), preserveObjectStacking: random.chance(0.5),
    selectionDashArray: random.pick([[], [], [4, 3]]),
  });
  const controls = random.pick([{}, {}, { transparentCorners: false, cornerStyle: "circle", cornerSize: 9, cornerColor: "#2f80ed", borderColor: "#2f80ed" }]);
  const outlined = random.chance(0.5), radius = random.pick([0, 0, 4]);

  async function body(shape) {
    const [, , width, height] = shape.box;
    if (shape.photo) {
      const image = await loadImage(shape.photo), scale = Math.max(width / image.width, height / image.height);
      const crop = { width: width / scale, height: height / scale, cropX: (image.width - width / scale) / 2, cropY: (image.height - height / scale) / 2 };
      return new FabricImage(image, { ...CENTRED, ...crop, scaleX: scale, scaleY: scale });
    }
    const paint = { ...CENTRED, fill: shape.fill ?? stage.fill, stroke: stage.ink, strokeWidth: outlined || !shape.fill ? 1 : 0 };
    if (shape.corners) return new Polygon(cornersOf(shape).map(([x, y]) => ({ x, y })), paint);
    return isRound(shape) ? new Ellipse({ ...paint, rx: width / 2, ry: height / 2 }) : new Rect({ ...paint, width, height, rx: radius, ry: radius });
  }

  const objects = await Promise.all(spec.shapes.map(async (shape) => {
    const [x, y, w, h] = shape.box, parts = [await body(shape)];
    const text = { ...CENTRED, fontFamily: kit.font, fontSize: spec.fontSize, fill: shape.ink ?? stage.ink, textAlign: "center", lineHeight: 1.05 };
    if (shape.label) parts.push(new FabricText(shape.label, text));
    return new Group(parts, { ...CENTRED, ...controls, left: x + w / 2, top: y + h / 2, objectCaching: false });
  }));
  canvas.add(...objects);
  return () => {
    canvas.renderAll();
    return stage.report({
      boxes: objects.map((each) => {
        each.setCoords();
        const { left, top, width, height } = each.getBoundingRect();
        return [left, top, width, height];
      }),
      selected: canvas.getActiveObjects().map((each) => objects.indexOf(each)),
    });
  };
}
