// The looks of the training pages.
import "./skin.css";

const LOOKS = {
  list: ["ruled", "outlined", "raised", "filled", "striped", "tinted", "plain"],
  tabs: ["outlined", "filled", "underlined", "folder", "pills", "tinted"],
  table: ["ruled", "outlined", "banded", "striped"],
  grid: ["outlined", "raised", "filled", "tinted", "pictured"],
  board: ["outlined", "raised", "tinted", "tagged", "ruled"],
};

export function dress(root, items, spec, { random, style }) {
  root.classList.add(random.pick(LOOKS[spec.kind]), random.pick(["dots", "dots", "bars", "ridges"]));
  if (spec.kind === "board" || random.chance(0.3)) root.classList.add(random.pick(["wells", "framed"]));
  const roomy = items.every((item) => item.offsetWidth > 140);
  if (roomy && spec.kind !== "table" && spec.kind !== "grid" && random.chance(0.4)) root.classList.add("swatches");
  if (spec.kind === "tabs" || random.chance(0.2)) random.pick(items).classList.add("current");
  style(root.firstChild, { "justify-content": random.pick(["start", "center"]) });
}
