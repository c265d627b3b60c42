import { Allotment } from "allotment";
import "allotment/dist/style.css";
import { dividersOf, nextFrame, report } from "./shared.js";
import { Pane, render } from "./shared.jsx";

export default async function mount(root, spec, kit) {
  kit.style(root, { "--separator-border": kit.random.pick(["rgba(128, 128, 128, .35)", "var(--dim)"]) });
  const divide = (parts, vertical, draw) => (
    <Allotment vertical={vertical} minSize={spec.least} defaultSizes={parts.map(({ share }) => share * (vertical ? kit.height : kit.width))}>
      {parts.map((part, at) => <Allotment.Pane key={at} minSize={spec.least}>{draw(part)}</Allotment.Pane>)}
    </Allotment>
  );
  const leaf = ({ pane }) => <Pane pane={spec.panes[pane]} />;
  const group = ({ members }) => (members[1] ? divide(members, spec.axis === "x", leaf) : leaf(members[0]));
  await render(root, spec, kit, divide(spec.groups, spec.axis === "y", group));
  const panes = [...root.querySelectorAll(".pane")], sashes = () => root.querySelectorAll(".sash");
  while (sashes().length < panes.length - 1) await nextFrame();
  await nextFrame();
  return () => report(root, kit, panes, (pane) => dividersOf(pane, sashes()));
}
