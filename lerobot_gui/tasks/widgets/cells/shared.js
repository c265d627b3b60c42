// What the adapters have in common. The spec and the state are described in __init__.py.

export const area = (row, column, otherRow, otherColumn) => [
  Math.min(row, otherRow), Math.min(column, otherColumn), Math.max(row, otherRow), Math.max(column, otherColumn),
];

export const lettered = (spec) => spec.headingRow !== null;

export const nextFrame = () => new Promise(requestAnimationFrame);

// `padding` is the px of a column that the library keeps free of text.
export function cutTexts(spec, kit, padding) {
  const pen = document.createElement("canvas").getContext("2d");
  const cut = (texts, bold) => {
    pen.font = `${bold ? "bold " : ""}${spec.fontSize}px ${kit.font}`;
    return texts.filter((text, at) => text && pen.measureText(text).width > spec.columns[at].width - padding);
  };
  const titles = lettered(spec) ? [] : spec.columns.map(({ title }) => title);
  return [...cut(titles, true), ...spec.cells.flatMap((texts, row) => cut(texts, row === spec.headingRow))];
}

// For libraries that take a title as markup.
export const escaped = (textContent) => Object.assign(document.createElement("div"), { textContent }).innerHTML;
