// Version 1.45 takes a press just left of a line for one at its end, so an older one is pinned.
import ace from "ace-builds/src-noconflict/ace";
import "ace-builds/src-noconflict/mode-javascript";
import "ace-builds/src-noconflict/mode-python";
import "ace-builds/src-noconflict/theme-chrome";
import "ace-builds/src-noconflict/theme-dracula";
import "ace-builds/src-noconflict/theme-monokai";
import "ace-builds/src-noconflict/theme-tomorrow_night";
import "ace-builds/src-noconflict/theme-xcode";
import { toRows, typography } from "./shared.js";

export default async function mount(root, spec, kit) {
  const holder = kit.style(kit.add(root, "div"), { ...(await typography(spec, kit)), height: "100%" });
  const theme = kit.random.pick(kit.dark ? ["monokai", "dracula", "tomorrow_night"] : ["textmate", "chrome", "xcode"]);
  const editor = ace.edit(holder, {
    useWorker: false, value: spec.text, theme: `ace/theme/${theme}`, mode: `ace/mode/${spec.language ?? "text"}`,
    wrap: true, indentedSoftWrap: false, showGutter: spec.numbers, showFoldWidgets: false, showPrintMargin: false,
    dragDelay: 0, highlightSelectedWord: false, highlightActiveLine: kit.random(0, 1) < 0.7,
  });
  const { session, renderer, selection, $mouseHandler: mouse } = editor, { doc } = session;
  renderer.$cursorLayer.setBlinking(false);
  if (spec.selection) {
    const [start, end] = spec.selection.map((offset) => doc.indexToPosition(offset));
    selection.setRange({ start, end });
    editor.focus();
  }
  editor.resize(true);
  // Ace follows a drag on a timer. This has it follow every move as well.
  addEventListener("mousemove", () => mouse.isMousePressed && mouse.state?.startsWith("select") && mouse[mouse.state]());

  const boxes = (line, row) => [...line].map((character, column) => {
    const { pageX: x, pageY: y } = renderer.textToScreenCoordinates(row, column);
    return { x, y, width: session.$getStringScreenWidth(character)[0] * renderer.characterWidth, height: renderer.lineHeight };
  });
  return () => ({
    model: {
      selection: [selection.getAnchor(), selection.getCursor()].map((position) => doc.positionToIndex(position)),
      edited: editor.getValue() !== spec.text,
    },
    view: kit.box(renderer.scroller),
    rows: toRows(doc.getAllLines().map(boxes), kit),
  });
}
