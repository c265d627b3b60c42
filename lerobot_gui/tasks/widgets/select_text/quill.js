import Quill from "quill";
import "quill/dist/quill.snow.css";
import { measure, runs, typography } from "./shared.js";

const TOOLS = [[{ list: "ordered" }, { list: "bullet" }], ["blockquote", "code-block"], [{ header: 1 }, { header: 2 }], ["clean"]];

export default async function mount(root, spec, kit) {
  kit.style(root, { display: "flex", "flex-direction": "column" });
  const holder = kit.style(kit.add(root, "div"), { ...(await typography(spec, kit)), flex: "1", "min-height": 0 });
  const toolbar = [["bold", "italic", "underline"], ...TOOLS.slice(0, Math.floor((kit.width - 130) / 75))];
  const quill = new Quill(holder, { theme: "snow", modules: { toolbar: spec.toolbar && toolbar } });
  kit.style(quill.root, { "padding": spec.padding, "line-height": `${spec.leading}`, "overflow": "hidden" });
  quill.root.spellcheck = false;
  const insert = ({ text, mark }) => ({ insert: text, attributes: mark && { [mark]: true } });
  quill.setContents(runs(spec).flatMap((line) => [...line.map(insert), { insert: "\n" }]));
  if (spec.selection) quill.setSelection(spec.selection[0], spec.selection[1] - spec.selection[0]);

  const contents = () => JSON.stringify(quill.getContents()), original = contents();
  return () => {
    const range = quill.getSelection();
    return {
      model: { selection: range && [range.index, range.index + range.length], edited: contents() !== original },
      view: kit.box(quill.root),
      rows: measure(quill.getLines().map((line) => line.domNode), kit),
    };
  };
}
