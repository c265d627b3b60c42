select_cell:
- land the selection on {cell}
- click once in {cell}
- The only cell I want selected is {cell}.
- Can you put me on {cell}?
select_range:
- sweep over {range} to select that area
- The selection should cover {range} and nothing more.
- Sel {range}
select_between:
- select the whole rectangle cornered by {start} and {end}
- press on {start} and stretch the selection as far as {end}
- With {start} as one corner and {end} as the opposite one, select the block.
- I need every cell from {start} through {end} in the selection.
select_column:
- select the data in {column}, minus the header
- drag a selection from the first value of {column} to its last value
- For {column}, I want just the figures selected, no heading.
select_row:
- select the values along {row} but skip its label
- highlight the data of {row}, starting after the label cell
- Leaving the label out, could you select all the numbers in {row}?
select_column_part:
- run a selection down {column} from {top} through {bottom}
- select the stretch of {column} that starts at {top} and ends at {bottom}
- 'Only in {column}: select from {top} until {bottom}, both included.'
select_row_part:
- run a selection along {row} from {left} through {right}
- In {row}, the cells from {left} to {right} inclusive should be selected.
select_block:
- select the area where {top} through {bottom} overlap {left} through {right}
- highlight from {top} down to {bottom}, spanning {left} to {right}
- 'Selection wanted. Across: {left} to {right}. Down: {top} to {bottom}.'
select_sized:
- select a block {rows} rows tall and {columns} columns wide with {cell} at its top left
- mark out a selection of {columns} columns by {rows} rows whose upper left cell is {cell}
- Taking {cell} as the top-left corner, I need {rows} rows x {columns} columns selected.
fill_to:
- pull the fill handle of {source} {direction} until it reaches {end}
- repeat {source} as far as {end} using the little corner square
- I want what's in {source} filled {direction}, with {end} as the last stop.
- 'Fill handle: from {source} to {end} inclusive.'
fill_by:
- fill {source} {direction} into {count} more {units}
- take {source} by the fill handle and go {direction} another {count} {units}
- The next {count} {units} should repeat {source}, so drag the fill handle {direction}.
fill_range:
- populate {range} by dragging the fill handle of {source}
- extend {source} over {range} with the fill handle
- Could you drag-fill {range} with what is in {source}?
- Using the small square at the corner of {source}, fill {range}.
address:
- '{address}'
- cell {address}
- the {address} cell
range:
- '{first}:{last}'
- the {first}:{last} [range|area]
- cells {first} thru {last}
cell_headers:
- the {heading} figure for {label}
- the cell where {label} meets {heading}
- the {label} row's {heading} cell
cell_crossing:
- the cell where {row} runs into {column}
- the cell shared by {column} and {row}
- the cell on {row} under {column}
cell_content:
- the cell that reads {value}
- the cell with {value} written in it
- the {value} cell
cell_beside:
- the cell just {side} the one reading {value}
- the adjacent cell {side} the figure {value}
cell_ordinal:
- the {nth} value down under {heading}
- the {nth} data cell beneath the {heading} header
cell_selected:
- the cell that's already selected
- the cell I'm on now
- the currently active cell
cell_point:
- the cell lying around {point}
- the cell close to screen position {point}
row_number:
- row {number}
- the row numbered {number}
- row no. {number}
row_label:
- the {label} row
- the row that begins with {label}
- the row for {label}
column_letter:
- column {letter}
- col {letter}
- the column lettered {letter}
column_heading:
- the {heading} column
- the column with {heading} at the top
- the column titled {heading}
down:
- down
- downwards
- down the column
right:
- to the right
- rightwards
- along the row to the right
