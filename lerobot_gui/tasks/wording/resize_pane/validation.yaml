wider:
- broaden {pane}
- There isn't enough room across {pane}, so widen it.
narrower:
- slim {pane} down horizontally
- I find {pane} too wide; can you narrow it?
taller:
- stretch {pane} vertically
- There isn't enough height in {pane}, so increase it.
shorter:
- squash {pane} vertically
- I find {pane} too tall; can you fix that?
grow_by:
- drag until {pane} is {amount} {comparative} than now
- Another {amount} of {dimension} is what {pane} needs.
- Could {pane} be {comparative} by {amount}?
shrink_by:
- get {pane} {amount} {comparative} than it is
- I want {amount} less {dimension} on {pane}.
set_size:
- get {pane} to measure {amount} in {dimension}
- resize {pane}, stopping when it's {amount} {adjective}
- 'Required {dimension} for {pane}: {amount}'
- The spec has {pane} at {amount} {adjective}, so make it that.
set_both:
- size {pane} to {width} pixels across and {height} high
- work a corner of {pane} until it measures {width} x {height} px
- 'Width {width}, height {height}, in pixels: that''s how I want {pane} resized.'
share:
- let {pane} have {share} of the split view's {dimension}
- move the divider until {pane} accounts for {share} of the combined {dimension}
- Out of the whole split's {dimension}, {share} should go to {pane}.
equal:
- balance {pane} and {other} so that they're equally {adjective}
match:
- give {pane} the {dimension} that {other} has
- Taking {other} as the model, change the {dimension} of {pane} to match.
nudge:
- haul {handle} {direction}
- take hold of {handle} and head {direction} with it
- I'd like {handle} further {direction} than it is.
move:
- scoot {handle} {amount} {direction}
- press on {handle}, travel {direction} for {amount}, and release
- From where it is, {handle} has to go {direction} by {amount}.
move_corner:
- take {handle} {across} {horizontal} and {along} {vertical}
- resize by pulling {handle} {vertical} {along} and {horizontal} {across}
- 'Grab: {handle}. Horizontal drag: {across} {horizontal}. Vertical drag: {along} {vertical}.'
pixels:
- '{number} pixels'
- '{number}px'
- '{number} screen pixels'
pane_noun:
- pane
- panel
- section
column_noun:
- column
- table column
window_noun:
- window
- floating window
- dialog
titled:
- the {noun} headed {title}
- the {title} {noun}
- '{title}'
outermost:
- the {noun} at the very {side}
- the {noun} farthest toward the {side}
counted:
- the {ordinal} {noun} starting from the {side}
- the {noun} that comes {ordinal} from the {side}
beside:
- the {noun} just {relation} {title}
- the adjoining {noun} {relation} the one headed {title}
pane_at:
- the {noun} sitting around {point}
- the {noun} that covers {point}
between:
- the line separating {first} from {second}
- the boundary where {first} meets {second}
edge_of:
- the {side} border of {pane}
- the edge along the {side} of {pane}
corner_of:
- the {corner} corner of {pane}
- the corner at the {corner} of {pane}
divider_at:
- the splitter around {point}
- the dividing bar close to {point}
edge_at:
- the border around {point}
- the edge that runs past {point}
corner_at:
- the window corner around {point}
- the corner close to {point}
