import { CompactSelection, DataEditor, GridCellKind } from "@glideapps/glide-data-grid";
import "@glideapps/glide-data-grid/dist/index.css";
import { createRef } from "react";
import { render } from "react-dom";
import { cutTexts, nextFrame } from "./shared.js";

const DARK = {
  accentColor: "#8c96ff", accentLight: "rgba(202, 206, 255, 0.253)", accentFg: "#000000",
  textDark: "#ffffff", textMedium: "#b8b8b8", textLight: "#a0a0a0", textHeader: "#a1a1a1", textHeaderSelected: "#000000",
  bgCell: "#16161b", bgCellMedium: "#202027", bgHeader: "#212121", bgHeaderHasFocus: "#474747", bgHeaderHovered: "#404040",
  borderColor: "rgba(225, 225, 225, 0.2)",
};
const INSET = 2, REACH = 5; // px from the last cell's corner to the handle, and around it

export default async function mount(root, spec, kit) {
  const { cells, columns } = spec, grid = createRef(), font = `${spec.fontSize}px`;
  const theme = { ...(kit.dark && DARK), fontFamily: kit.font, baseFontStyle: font, markerFontStyle: font, headerFontStyle: `600 ${font}` };
  let chosen = { columns: CompactSelection.empty(), rows: CompactSelection.empty() };
  if (spec.selection) {
    const [y, x, bottom, right] = spec.selection;
    chosen.current = { cell: [x, y], range: { x, y, width: right - x + 1, height: bottom - y + 1 }, rangeStack: [] };
  }

  const content = ([column, row]) => ({
    kind: GridCellKind.Text, data: cells[row][column], displayData: cells[row][column], allowOverlay: false,
    contentAlign: columns[column].align, themeOverride: row === spec.headingRow ? { baseFontStyle: `600 ${font}` } : undefined,
  });
  const draw = () => render(
    <DataEditor
      ref={grid} width={kit.width} height={kit.height} theme={theme}
      columns={columns} rows={cells.length} rowHeight={spec.rowHeight} headerHeight={spec.rowHeight}
      rowMarkers={spec.gutter ? "clickable-number" : "none"} rowMarkerWidth={spec.gutter}
      rowSelect="single" columnSelect="single" fillHandle={spec.fill} minColumnWidth={20}
      getCellContent={content} getCellsForSelection gridSelection={chosen}
      onGridSelectionChange={(next) => draw((chosen = next))}
      onCellEdited={([column, row], { data }) => (cells[row][column] = data)}
    />,
    root,
  );
  draw();
  while (!root.querySelector("canvas")?.offsetWidth || !grid.current.getBounds(0, 0)?.width) await nextFrame();
  await nextFrame();

  function selection() {
    const [row, column, range] = [chosen.rows.first(), chosen.columns.first(), chosen.current?.range];
    if (range) return [range.y, range.x, range.y + range.height - 1, range.x + range.width - 1];
    if (row !== undefined) return [row, 0, row, columns.length - 1];
    return column === undefined ? null : [0, column, cells.length - 1, column];
  }

  function handle([, , bottom, right]) {
    const { x, y, width, height } = grid.current.getBounds(right, bottom);
    return kit.box({ x: x + width - INSET - REACH, y: y + height - INSET - REACH, width: 2 * REACH, height: 2 * REACH });
  }

  const cut = cutTexts(spec, kit, 11);
  return () => ({
    model: { cells, selection: selection() }, cut,
    rows: cells.map((_, row) => kit.box(grid.current.getBounds(0, row))),
    columns: columns.map((_, column) => kit.box(grid.current.getBounds(column, 0))),
    handle: spec.fill && chosen.current ? handle(selection()) : null,
    anchor: chosen.current?.cell.toReversed(),
  });
}
