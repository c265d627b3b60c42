import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { defaultHighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, drawSelection, highlightActiveLineGutter, lineNumbers } from "@codemirror/view";
import { measure, typography } from "./shared.js";

export default async function mount(root, spec, kit) {
  const [anchor, head] = spec.selection ?? [0, 0];
  const theme = EditorView.theme({
    "&": { height: "100%", boxSizing: "border-box", border: "1px solid var(--line)" },
    ".cm-scroller": { ...(await typography(spec, kit)), overflow: "hidden" },
    ".cm-content": { padding: `${spec.padding}px 0` },
  });
  const view = new EditorView({
    parent: root,
    doc: spec.text,
    selection: { anchor, head },
    extensions: [
      theme,
      EditorView.lineWrapping,
      kit.dark ? oneDark : syntaxHighlighting(defaultHighlightStyle),
      { python, javascript }[spec.language]?.() ?? [],
      spec.numbers ? [lineNumbers(), highlightActiveLineGutter()] : [],
      kit.random(0, 1) < 0.7 ? drawSelection({ cursorBlinkRate: 0 }) : [],
    ],
  });
  if (spec.selection) view.focus();

  return () => {
    const { doc, selection: { main } } = view.state;
    return {
      model: { selection: [main.anchor, main.head], edited: doc.toString() !== spec.text },
      view: kit.box(view.scrollDOM),
      rows: measure(view.contentDOM.querySelectorAll(".cm-line"), kit),
    };
  };
}
