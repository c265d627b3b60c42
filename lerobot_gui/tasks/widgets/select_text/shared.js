// What the adapters share: fonts, styled runs, and the rows of characters that the state reports.
import cousine from "@fontsource/cousine/files/cousine-latin-400-normal.woff2";
import plex from "@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-400-normal.woff2";
import sourceCode from "@fontsource/source-code-pro/files/source-code-pro-latin-400-normal.woff2";

// The CSS for the text. The frame has no monospace font, and the system's differs from machine to machine.
export async function typography(spec, kit) {
  if (spec.monospace) {
    document.fonts.add(await new FontFace("Mono", `url("${kit.random.pick([cousine, plex, sourceCode])}")`).load());
  }
  return {
    "font-family": spec.monospace ? "Mono, var(--font)" : "var(--font)",
    "font-size": `${spec.fontSize}px`,
    "line-height": `${spec.leading}`,
  };
}

// For each line, its runs of {text, mark}.
export function runs({ text, marks }) {
  let start = 0;
  return text.split("\n").map((line) => {
    const end = start + line.length, made = [];
    for (const [from, to, mark] of marks.filter(([from]) => from >= start && from < end)) {
      made.push({ text: text.slice(start, from) }, { text: text.slice(from, to), mark });
      start = to;
    }
    made.push({ text: text.slice(start, end) });
    start = end + 1;
    return made.filter((run) => run.text);
  });
}

// Each character of a block, as [node, offset in the node].
export function* characters(block) {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    for (let at = 0; at < node.length; at++) if (node.data[at] !== "\ufeff") yield [node, at];
  }
}

// From one element for each line.
export function measure(blocks, kit) {
  const range = document.createRange();
  const box = ([node, at]) => {
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    const rects = [...range.getClientRects()];
    return rects.find((rect) => rect.width) ?? rects[0] ?? range.getBoundingClientRect();
  };
  return toRows([...blocks].map((block) => [...characters(block)].map(box)), kit);
}

// From each line's boxes, one for each character.
export function toRows(lines, kit) {
  const rows = [];
  let offset = 0;
  for (const boxes of lines) {
    let row;
    for (const [x, top, width, height] of boxes.map(kit.box)) {
      if (!row || top > row.top + row.height / 2) rows.push((row = { start: offset, top, height, edges: [x] }));
      row.edges.push(x + width);
      offset++;
    }
    offset++;
  }
  return rows;
}
