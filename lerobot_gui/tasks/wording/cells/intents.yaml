select_cell:
  says: >-
    Make this one cell of a spreadsheet or table the selection, as a single click does. Nothing is edited,
    opened, copied or double-clicked.
  slots: {cell: "A noun phrase for one cell: 'B3', 'cell B3', 'the cell containing 4,120'"}
select_range:
  says: Select exactly the cells of this range, in place of any other selection. Nothing is changed or moved.
  slots: {range: "A noun phrase for two or more cells, which may be singular or plural: 'B3:D7', 'cells B3 to D7'"}
select_between:
  says: >-
    Select the rectangle of cells that has these two cells as its opposite corners, both included; never the
    two cells alone, and nothing is moved. Either may be the upper or the left one, and they may share a row
    or a column, so no direction is stated.
  slots:
    start: "A noun phrase for one cell: 'B3', 'the cell containing 4,120'"
    end: The same, for the other corner
select_column:
  says: >-
    Select all the values of this column of the table, from the first to the last. It must speak of the
    values, data or the like, or leave the heading out in so many words: the heading and any empty cells
    below the table are not wanted.
  slots: {column: "A noun phrase: 'column C', 'the Price column'"}
select_row:
  says: >-
    Select all the values of this row of the table, from the first to the last. It must make plain that the
    row's label, which is the cell to their left, is left out. Empty cells beyond the table are not wanted.
  slots: {row: "A noun phrase: 'row 5', 'the Maple row'"}
select_column_part:
  says: Select the cells of one column from an upper row to a lower row, both included.
  slots:
    column: "A noun phrase: 'column C', 'the Price column'"
    top: "A noun phrase for the upper row: 'row 5', 'the Maple row'"
    bottom: The same, for the lower row
select_row_part:
  says: Select the cells of one row from a column to another further right, both included.
  slots:
    row: "A noun phrase: 'row 5', 'the Maple row'"
    left: "A noun phrase for the left column: 'column C', 'the Price column'"
    right: The same, for the right column
select_block:
  says: Select the cells that lie both in a run of rows and in a run of columns. All four ends are included.
  slots:
    top: "A noun phrase for the upper row: 'row 5', 'the Maple row'"
    bottom: The same, for the lower row
    left: "A noun phrase for the left column: 'column C', 'the Price column'"
    right: The same, for the right column
select_sized:
  says: >-
    Select a block of so many rows and so many columns whose top left cell is this one. The cell counts in
    both numbers. It must be plain which number is which, and that the block lies below and to the right.
  slots:
    cell: "A noun phrase for one cell: 'B3', 'the cell containing 4,120'"
    rows: "A number of two or more, without its noun: '4', 'four'"
    columns: The same
fill_to:
  says: >-
    Drag the fill handle of the source, the small square at the corner of a selection, so that the source is
    repeated in every cell up to and including the end. The source may or may not be selected yet, so neither
    is stated as a fact. No series, formula, clipboard or move is implied; it is never a mere selection.
  slots:
    source: "A noun phrase for a cell, or a few in a line, singular or plural: 'B3', 'the selected cell', 'cells B3 to D3'"
    direction: "An adverb or adverbial: 'down', 'across', 'to the right'"
    end: "A noun phrase for the last cell, row or column that is filled: 'B9', 'the Maple row', 'column F'"
  optional: [direction]
fill_by:
  says: >-
    As fill_to, but over so many further cells, rows or columns. The count leaves out the source itself, and
    must not read as a total.
  slots:
    source: As in fill_to
    direction: As in fill_to
    count: "A number of two or more: '4', 'four'"
    units: "A plural noun: 'rows', 'columns' or 'cells'"
fill_range:
  says: >-
    As fill_to, but names the cells that are to be filled. They adjoin the source, below it or to its right,
    and do not include it. No direction is stated.
  slots:
    source: As in fill_to
    range: "A noun phrase for two or more cells, singular or plural: 'B4:B9', 'cells B4 to B9'"
address:
  says: A noun phrase for the cell with this address. Often the address alone.
  slots: {address: "'B3'"}
  fragment: true
range:
  says: A noun phrase for the whole range between two addresses. Most often they are joined by a colon.
  slots: {first: "The top left address: 'B3'", last: "The bottom right address: 'D7'"}
  fragment: true
cell_headers:
  says: A singular noun phrase for the cell in the row with this label and the column with this heading.
  slots: {label: "The row's label: 'Maple'", heading: "The column's heading: 'Price'"}
  fragment: true
cell_crossing:
  says: A singular noun phrase for the cell that lies in both this row and this column.
  slots: {row: "A noun phrase: 'row 5', 'the Maple row'", column: "A noun phrase: 'column C', 'the Price column'"}
  fragment: true
cell_content:
  says: A singular noun phrase for the cell that shows this text, which may be a figure or a name.
  slots: {value: "'4,120', 'Maple'"}
  fragment: true
cell_beside:
  says: A singular noun phrase for the cell that directly adjoins, on this side, the cell with this figure.
  slots: {side: "'above', 'below', 'to the left of' or 'to the right of'", value: "'4,120'"}
  fragment: true
cell_ordinal:
  says: A singular noun phrase for the nth value from the top under this heading. The heading is not counted.
  slots: {nth: "'third', '3rd'", heading: "'Price'"}
  fragment: true
cell_selected:
  says: A singular noun phrase for the one cell that is selected at the start.
  fragment: true
cell_point:
  says: A singular noun phrase for the cell at about this point of the screen.
  slots: {point: "'(412, 300)'"}
  fragment: true
row_number:
  says: A singular noun phrase for the row with this number in the grid's margin. Never an ordinal.
  slots: {number: "'5'"}
  fragment: true
row_label:
  says: A singular noun phrase for the row with this label in its first cell. It says that it is a row.
  slots: {label: "'Maple'"}
  fragment: true
column_letter:
  says: A singular noun phrase for the column with this letter.
  slots: {letter: "'C'"}
  fragment: true
column_heading:
  says: A singular noun phrase for the column with this heading. It says that it is a column.
  slots: {heading: "'Price'"}
  fragment: true
down:
  says: An adverb or adverbial for the downward direction, which can follow a verb of movement or its object.
  fragment: true
right:
  says: The same, for along the row to the right.
  fragment: true
