import jspreadsheet from "jspreadsheet-ce";
import "jspreadsheet-ce/dist/jspreadsheet.css";
import "jsuites/dist/jsuites.css";
import { area, cutTexts, lettered } from "./shared.js";

export default async function mount(root, spec, kit) {
  const holder = kit.style(kit.add(root, "div"), { "font-size": spec.fontSize, "vertical-align": "top" });
  const sheet = jspreadsheet(holder, {
    data: spec.cells,
    columns: spec.columns.map((column) => ({ ...column, type: "text", title: column.title || " " })),
    defaultRowHeight: spec.rowHeight, selectionCopy: spec.fill, autoIncrement: false, autoCasting: false, parseFormulas: false,
    columnSorting: false, columnResize: false, rowDrag: false, allowRenameColumn: false,
    allowInsertRow: false, allowInsertColumn: false, contextMenu: () => false,
  });
  sheet.colgroupContainer.firstChild.setAttribute("width", spec.gutter);
  if (!spec.gutter) sheet.hideIndex();
  kit.style(sheet.headerContainer, { height: spec.rowHeight, "line-height": "1em" });
  if (lettered(spec)) {
    for (const title of sheet.headers) title.style.textAlign = "center";
    for (const cell of sheet.records[spec.headingRow]) cell.style.fontWeight = "bold";
  }
  if (spec.selection) {
    const [top, left, bottom, right] = spec.selection;
    sheet.updateSelectionFromCoords(left, top, right, bottom);
  }

  const cut = cutTexts(spec, kit, 9);
  return () => {
    const [left, top, right, bottom] = sheet.selectedCell?.map(Number) ?? [];
    const selection = sheet.highlighted.length ? area(top, left, bottom, right) : null;
    return {
      model: { cells: sheet.getData().map((row) => row.map(String)), selection }, cut,
      rows: sheet.records.map(([first]) => kit.box(first)), columns: sheet.records[0].map(kit.box),
      handle: spec.fill && selection ? kit.box(sheet.corner) : null,
      editing: !!sheet.edition,
    };
  };
}
