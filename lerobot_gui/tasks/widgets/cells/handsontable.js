import Handsontable from "handsontable/dist/handsontable.full.js";
import "handsontable/dist/handsontable.full.css";
import { area, cutTexts, escaped, nextFrame } from "./shared.js";

const ALIGN = { left: "htLeft", center: "htCenter", right: "htRight" };

export default async function mount(root, spec, kit) {
  const holder = kit.style(kit.add(root, "div"), { "font-size": spec.fontSize, color: "#000" });
  const table = new Handsontable(holder, {
    data: spec.cells,
    colHeaders: spec.columns.map(({ title }) => escaped(title)), columnHeaderHeight: spec.rowHeight,
    colWidths: spec.columns.map(({ width }) => width), rowHeights: spec.rowHeight,
    columns: spec.columns.map(({ align }) => ({ className: `${ALIGN[align]} htMiddle` })),
    rowHeaders: spec.gutter > 0, rowHeaderWidth: spec.gutter, wordWrap: false,
    fillHandle: spec.fill && { autoInsertRow: false },
    editor: false, // it opens on two clicks within a time
    outsideClickDeselects: false, dragToScroll: false, renderAllRows: true, selectionMode: "range",
    afterRenderer: (cell, row) => (cell.style.fontWeight = row === spec.headingRow ? "bold" : ""),
  });
  if (spec.selection) table.selectCell(...spec.selection, false, false);
  await nextFrame();

  const cut = cutTexts(spec, kit, 10);
  return () => {
    const selected = table.getSelectedLast();
    const corner = [...holder.querySelectorAll(".ht_master .wtBorder.corner")].find((each) => each.offsetWidth);
    return {
      model: { cells: table.getData().map((row) => row.map((text) => text ?? "")), selection: selected ? area(...selected) : null }, cut,
      rows: spec.cells.map((_, row) => kit.box(table.getCell(row, 0))),
      columns: spec.columns.map((_, column) => kit.box(table.getCell(0, column))),
      handle: corner ? kit.box(corner) : null,
    };
  };
}
