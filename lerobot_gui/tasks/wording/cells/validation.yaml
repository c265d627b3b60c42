select_cell:
- make {cell} the active one with a single click
- I want the cell cursor sitting on {cell}.
- Just {cell} selected, please.
select_range:
- sweep over {range} to select exactly that
- get {range} highlighted and nothing else
- The selection should cover precisely {range}.
- Could you mark out {range} as the selection?
select_between:
- stretch a selection from {start} all the way to {end}
- select the block that has {start} in one corner and {end} in the opposite one
- Mouse down in {start}, mouse up in {end}, so that everything they span is selected.
- With {start} and {end} as opposite corners, highlight the whole rectangle.
select_column:
- highlight the data in {column}, minus its heading
- run a selection from the first value of {column} to its last
- For {column}, I need every value selected but not the header.
select_row:
- highlight the figures in {row}, skipping its label
- select all the values that follow the label in {row}, not the label itself
- Everything filled in along {row} should be selected, apart from the label.
select_column_part:
- highlight {column} only from {top} down through {bottom}
- select the stretch of {column} that begins at {top} and ends at {bottom}
- Staying in {column}, could you select from {top} to {bottom} inclusive?
select_row_part:
- highlight {row} only from {left} across through {right}
- select the stretch of {row} that begins at {left} and ends at {right}
- Staying in {row}, I need {left} to {right} selected, both included.
select_block:
- highlight where {top} through {bottom} meet {left} through {right}
- select a block running from {left} to {right} across and from {top} to {bottom} down
- 'Rows: {top} to {bottom}. Columns: {left} to {right}. Select that block, ends included.'
select_sized:
- mark out a selection {rows} rows tall and {columns} columns wide, with {cell} at its top left
- select {columns} columns by {rows} rows, going right and down from {cell} and counting it
- With {cell} as the upper left corner, I want {rows} rows and {columns} columns selected.
fill_to:
- pull the fill handle of {source} {direction} as far as {end}
- repeat {source} through {end} with the fill handle
- Using the little corner square, fill {source} {direction} and stop once {end} is filled.
- Every cell up to and including {end} should repeat {source}, so drag the fill handle.
fill_by:
- fill {source} {direction} over the next {count} {units}
- tug the fill handle of {source} {count} more {units} {direction}
- I need {source} repeated {direction} over another {count} {units}; use the fill handle.
fill_range:
- populate {range} from {source} by dragging the fill handle
- drag the corner square of {source} until the fill covers {range}
- Could {range} be filled with the contents of {source}, via the fill handle?
address:
- '{address}'
- cell {address}
- the cell addressed as {address}
range:
- '{first}:{last}'
- the {first}:{last} area
- the cells spanning {first} through {last}
cell_headers:
- the {heading} entry for {label}
- the cell that gives {heading} for {label}
- the cell across from {label} and under {heading}
cell_crossing:
- the cell where {row} runs into {column}
- the cell shared by {column} and {row}
cell_content:
- the cell that reads {value}
- the cell with {value} showing in it
cell_beside:
- the cell one step {side} {value}
- the adjoining cell {side} the figure {value}
cell_ordinal:
- the {nth} entry down under {heading}
- the value that comes {nth} beneath the {heading} heading
cell_selected:
- the cell that's already highlighted
- the presently active cell
cell_point:
- the cell sitting around {point}
- the cell in the vicinity of {point}
row_number:
- row {number}
- the row numbered {number}
- row no. {number}
row_label:
- the row that starts with {label}
- the row belonging to {label}
column_letter:
- column {letter}
- the column lettered {letter}
- col {letter}
column_heading:
- the column with {heading} at its head
- the column titled {heading}
down:
- downwards
- straight down
- toward the bottom
right:
- rightwards
- over to the right
- across to the right
