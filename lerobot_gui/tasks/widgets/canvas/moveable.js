import Moveable from "moveable";
import Selecto from "selecto";
import { addFigure, createStage } from "./stage.js";

export default async function mount(root, spec, kit) {
  const { random } = kit, stage = await createStage(root, spec, kit), elements = [];
  const look = { stroke: stage.ink, strokeWidth: random.pick([0, 0, 1]), radius: random.pick([0, 5]) };
  for (const shape of spec.shapes) elements.push(await addFigure(stage, shape, kit, look));
  const moveable = new Moveable(stage.layer, {
    draggable: true, resizable: random.chance(0.7), origin: random.chance(0.5), renderDirections: ["nw", "ne", "sw", "se"],
  });
  const selecto = new Selecto({
    container: root, dragContainer: stage.layer, selectableTargets: elements, hitRate: random.pick([0, 0, 100]),
    selectByClick: true, selectFromInside: false,
  });
  let selected = [];

  const render = ({ target, cssText }) => (target.style.cssText += cssText);
  moveable.on("render", render).on("renderGroup", ({ events }) => events.forEach(render));
  // Moveable starts no gesture that has no listener.
  for (const name of ["drag", "dragGroup", "resize", "resizeGroup"]) moveable.on(name, () => {});
  selecto.on("dragStart", (event) => {
    const { target } = event.inputEvent;
    if (moveable.isMoveableElement(target) || selected.includes(target)) event.stop();
  });
  selecto.on("selectEnd", (event) => {
    selected = event.selected;
    if (event.isDragStartEnd) event.inputEvent.preventDefault();
    moveable.setState({ target: selected }, () => event.isDragStartEnd && moveable.dragStart(event.inputEvent));
  });

  return () => stage.report({
    boxes: elements.map(stage.boxOf),
    selected: selected.map((each) => elements.indexOf(each)),
  });
}
