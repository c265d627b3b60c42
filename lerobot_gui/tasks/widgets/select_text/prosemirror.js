import { toggleMark } from "prosemirror-commands";
import { MenuItem, icons, menuBar } from "prosemirror-menu";
import "prosemirror-menu/style/menu.css";
import { Schema } from "prosemirror-model";
import { EditorState, TextSelection } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import "prosemirror-view/style/prosemirror.css";
import { measure, runs, typography } from "./shared.js";

const tagged = (tag) => ({ toDOM: () => [tag, 0], parseDOM: [{ tag }] });
const schema = new Schema({
  nodes: { doc: { content: "paragraph+" }, paragraph: { content: "text*", ...tagged("p") }, text: {} },
  marks: { bold: tagged("strong"), italic: tagged("em"), underline: tagged("u"), code: tagged("code") },
});

export default async function mount(root, spec, kit) {
  const leaf = ({ text, mark }) => schema.text(text, mark ? [schema.mark(mark)] : []);
  const doc = schema.node("doc", null, runs(spec).map((line) => schema.node("paragraph", null, line.map(leaf))));
  const tools = [["bold", "strong"], ["italic", "em"], ["code", "code"]].map(
    ([mark, icon]) => new MenuItem({ icon: icons[icon], run: toggleMark(schema.marks[mark]) }),
  );
  // The document's start counts as one position, and a line break as two.
  const position = (offset) => offset + spec.text.slice(0, offset).split("\n").length;
  const selection = spec.selection ? TextSelection.create(doc, ...spec.selection.map(position)) : undefined;
  const state = EditorState.create({ doc, selection, plugins: spec.toolbar ? [menuBar({ content: [tools] })] : [] });

  kit.style(root, { border: "2px solid rgba(0, 0, 0, 0.2)", "border-radius": 4, background: "white", color: "black" });
  kit.add(document.head, "style", {
    textContent: `#root, .ProseMirror-menubar-wrapper { display: flex; flex-direction: column; flex: 1; min-height: 0 }
      .ProseMirror { flex: 1; min-height: 0; overflow: clip; outline: none; padding: ${spec.padding}px }
      .ProseMirror p { margin: 0 0 ${spec.spacing}px }`,
  });
  const view = new EditorView(root, { state, attributes: { spellcheck: "false" } });
  kit.style(view.dom, await typography(spec, kit));
  if (spec.selection) view.focus();
  // ProseMirror counts clicks by the clock. This has it go by the event's own count.
  addEventListener("mousedown", ({ detail }) => (view.input.lastClick.time = detail > 1 ? Date.now() : 0), true);

  return () => {
    const { doc: now, selection: { $anchor, $head } } = view.state;
    return {
      model: {
        selection: [$anchor, $head].map((place) => Math.max(place.pos - place.index(0) - 1, 0)),
        edited: !now.eq(doc),
      },
      view: kit.box(view.dom),
      rows: measure(view.dom.children, kit),
    };
  };
}
