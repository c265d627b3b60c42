wider:
- stretch {pane} out sideways
- Things look cramped in {pane}; can it be wider?
narrower:
- slim {pane} down horizontally
- To my eye {pane} is too wide, so fix that.
taller:
- stretch {pane} vertically
- I need extra vertical room in {pane}.
shorter:
- squash {pane} down vertically
- Could {pane} be less tall?
grow_by:
- drag {pane} out until it's {amount} {comparative} than now
- Another {amount} of {dimension} for {pane}, please.
shrink_by:
- shave {amount} off the {dimension} of {pane}
- pull {pane} in so it ends up {amount} {comparative}
- The spec calls for {pane} to be {amount} {comparative} than this.
set_size:
- resize {pane} until it measures {amount} in {dimension}
- get {pane} to exactly {amount} {adjective}
- 'Target {dimension} for {pane}: {amount}.'
set_both:
- size {pane} to {width}x{height} px
- drag a corner of {pane} until it's {width} pixels across and {height} high
- I want {pane} at a height of {height} px and a width of {width} px.
share:
- let {pane} have {share} of the split view's total {dimension}
- move the divider until {pane} accounts for {share} of the overall {dimension}
- Of the whole split's {dimension}, {share} should go to {pane}.
equal:
- even out the {dimension} of {pane} and {other}
- shift the divider so {pane} and {other} come out equally {adjective}
- Can {pane} and {other} split their {dimension} fifty-fifty?
match:
- resize {pane} until it's just as {adjective} as {other}
- give {pane} the {dimension} that {other} has
- Using {other} as the reference, match the {dimension} of {pane} to it.
nudge:
- pull {handle} further {direction}
- take hold of {handle} and slide it {direction}
- I'd like {handle} moved {direction}; how far is up to you.
move:
- slide {handle} {direction} by {amount}
- press on {handle}, go {amount} {direction}, release
- From its present spot, {handle} needs to travel {amount} {direction}.
move_corner:
- pull {handle} {across} {horizontal} and {along} {vertical}
- resize by taking {handle} {vertical} {along} and {horizontal} {across}
- 'Drag {handle}. Horizontally: {across} {horizontal}. Vertically: {along} {vertical}.'
pixels:
- '{number}px'
- '{number} pixels'
- '{number} px'
pane_noun:
- pane
- panel
- section
column_noun:
- column
- table column
- col
window_noun:
- window
- floating window
- box
titled:
- the {title} {noun}
- the {noun} headed {title}
- '{title}'
outermost:
- the {noun} at the very {side}
- the {side}most {noun}
counted:
- the {ordinal} {noun} counting from the {side}
- the {noun} that comes {ordinal} from the {side}
beside:
- the {noun} sitting just {relation} {title}
- the adjoining {noun} {relation} {title}
pane_at:
- the {noun} lying around {point}
- the {noun} found near {point}
between:
- the line that separates {first} from {second}
- the splitter between {first} and {second}
- the boundary where {first} meets {second}
edge_of:
- the {side} border of {pane}
- the edge on the {side} side of {pane}
corner_of:
- the {corner} corner of {pane}
- the corner at the {corner} of {pane}
divider_at:
- the splitter near {point}
- the dividing line around {point}
edge_at:
- the border close to {point}
- the edge that runs past {point}
corner_at:
- the window corner near {point}
- the corner sitting around {point}
