// The browser's own selection, in paragraphs that are editable or not.
import { characters, measure, runs, typography } from "./shared.js";

const TAGS = { bold: "b", italic: "i", underline: "u" };
const HIGHLIGHTS = ["background: var(--accent); color: white", "background: #ffe27a; color: black", "background: #8885"];

export default async function mount(root, spec, kit) {
  const { random } = kit;
  const page = kit.style(kit.add(root, "div", { contentEditable: spec.editable, spellcheck: false }), {
    ...(await typography(spec, kit)),
    "box-sizing": "border-box", "height": "100%", "overflow": "clip", "padding": spec.padding,
    "white-space": "pre-wrap", "overflow-wrap": "break-word", "outline": "none",
    "background": random.pick(["var(--page)", "var(--well)", "var(--panel)", kit.dark ? "#1b1d22" : "#fffdf5"]),
    "border": `1px solid ${random.pick(["var(--line)", "var(--line)", "var(--dim)", "transparent"])}`,
    "border-radius": random.pick(["0", "var(--radius)"]),
    "text-align": spec.monospace ? "left" : random.pick(["left", "left", "left", "left", "left", "justify", "center"]),
  });
  if (random(0, 1) < 0.35) kit.add(document.head, "style", { textContent: `::selection { ${random.pick(HIGHLIGHTS)} }` });
  const blocks = runs(spec).map((line) => {
    const block = kit.style(kit.add(page, "p"), { margin: `0 0 ${spec.spacing}px` });
    for (const { text, mark } of line) kit.add(block, TAGS[mark] ?? "span", { textContent: text });
    if (!line.length) kit.add(block, "br");
    return block;
  });

  if (spec.selection) {
    const places = blocks.flatMap((block) => [...characters(block), [block, block.childNodes.length]]);
    if (spec.editable) page.focus();
    getSelection().setBaseAndExtent(...spec.selection.flatMap((offset) => places[offset]));
  }

  function offsetOf(node, at) {
    let offset = 0;
    for (const block of page.children) {
      const range = document.createRange();
      range.selectNodeContents(block);
      const side = range.comparePoint(node, at);
      if (side < 0) return offset;
      if (side === 0) {
        range.setEnd(node, at);
        return offset + range.toString().length;
      }
      offset += block.textContent.length + 1;
    }
    return offset - 1;
  }

  const original = page.innerHTML;
  return () => {
    const { anchorNode, anchorOffset, focusNode, focusOffset } = getSelection();
    const ends = anchorNode && [offsetOf(anchorNode, anchorOffset), offsetOf(focusNode, focusOffset)];
    return {
      model: { selection: ends && (spec.editable || ends[0] !== ends[1]) ? ends : null, edited: page.innerHTML !== original },
      view: kit.box(page),
      rows: measure(page.children, kit),
    };
  };
}
