import * as dockview from "dockview-core";
import "dockview-core/dist/styles/dockview.css";
import { addLines, dividersOf, dress, nextFrame, report } from "./shared.js";

export default async function mount(root, spec, kit) {
  dress(root, kit);
  const api = dockview.createDockview(kit.style(kit.add(root, "div"), { height: "100%" }), {
    theme: kit.dark ? kit.random.pick([dockview.themeDark, dockview.themeAbyss, dockview.themeDracula]) : dockview.themeLight,
    disableDnd: true,
    disableFloatingGroups: true,
    createComponent({ id }) {
      const element = document.createElement("div");
      return { element, init: () => addLines(element, spec.panes[id], kit) };
    },
  });
  const [along, across] = spec.axis === "x" ? [kit.width, kit.height] : [kit.height, kit.width];
  const leaf = ({ pane, share }) => ({ type: "leaf", size: share * across, data: { id: `group${pane}`, views: [`${pane}`], activeView: `${pane}` } });
  const branch = ({ share, members }) => ({ ...(members[1] ? { type: "branch", data: members.map(leaf) } : leaf(members[0])), size: Math.round(share * along) });
  const limits = { minimumWidth: spec.least, minimumHeight: spec.least };
  api.layout(kit.width, kit.height);
  api.fromJSON({
    grid: {
      root: { type: "branch", size: across, data: spec.groups.map(branch) },
      width: kit.width, height: kit.height, orientation: spec.axis === "x" ? "HORIZONTAL" : "VERTICAL",
    },
    panels: Object.fromEntries(spec.panes.map(({ title }, id) => [id, { id: `${id}`, contentComponent: "lines", title, ...limits }])),
  });
  await nextFrame();
  const panes = spec.panes.map((_, id) => api.getPanel(`${id}`).group.element);
  const sashes = (pane) => dividersOf(pane, root.querySelectorAll(".dv-sash"));
  return () => report(root, kit, panes, sashes, (pane) => pane.querySelector(".dv-tabs-container"));
}
