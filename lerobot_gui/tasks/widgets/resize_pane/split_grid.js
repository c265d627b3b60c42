import Split from "split-grid";
import { dividersOf, dress, fill, other, report } from "./shared.js";

export default async function mount(root, spec, kit) {
  const { random } = kit, panes = [], gutters = [];
  dress(root, kit);
  const thickness = random.pick(kit.width < 280 ? [4, 5] : [3, 4, 5, 6, 8, 10]);
  const colour = `var(--${random.pick(["line", "line", "dim", "accent"])})`;

  function divide(grid, axis, parts, draw) {
    const [along, across] = axis === "x" ? ["column", "row"] : ["row", "column"], tracks = [];
    kit.style(grid, {
      "display": "grid", "grid-auto-flow": along, "min-width": 0, "min-height": 0,
      [`grid-template-${along}s`]: parts.map(({ share }) => `${parts.length * share}fr`).join(` ${thickness}px `),
      [`grid-template-${across}s`]: "100%",
    });
    parts.forEach((part, at) => {
      if (at) tracks.push({ track: 2 * at - 1, element: kit.style(kit.add(grid, "div"), { background: colour }) });
      draw(kit.add(grid, "div"), part);
    });
    gutters.push(...tracks.map(({ element }) => element));
    Split({ [`${along}Gutters`]: tracks, minSize: spec.least, snapOffset: 0 });
  }

  divide(kit.style(kit.add(root, "div"), { height: "100%" }), spec.axis, spec.groups, (group, { members }) => {
    divide(group, other(spec.axis), members, (element, { pane }) => (panes[pane] = fill(element, spec.panes[pane], kit)));
  });
  return () => report(root, kit, panes, (pane) => dividersOf(pane, gutters));
}
