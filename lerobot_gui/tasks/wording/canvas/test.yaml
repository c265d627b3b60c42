move_by:
- scoot {shape} {offset}
- shift {shape} by {offset} from where it sits
- grab {shape}, travel {offset}, and let go
- The layout would work better with {shape} moved {offset}.
- 'Translate {shape}: {offset}.'
move_into:
- tuck {shape} completely inside {frame}
- drag {shape} over until {frame} fully contains it
- The place for {shape} is within {frame}, with nothing sticking out.
- Can {shape} go inside {frame}?
move_beside:
- park {shape} just {side} {other}
- bring {shape} over so it sits immediately {side} {other}
- I'd like {shape} directly {side} {other}, without overlap.
- Keeping {other} still, get {shape} immediately {side} it.
move_next_to:
- bring {shape} up close to {other}, on any side
- set {shape} down alongside {other} without covering it
- It doesn't matter which side, but {shape} should be moved right next to {other}.
connect:
- wire the output of {source} into {target}
- pull a link from {source} over to the input of {target}
- The input of {target} should come from {source}.
- 'New edge: out of {source}, into {target}.'
select:
- round up {shapes} in one selection drag
- drag around {shapes} so only they are selected
- The selection should consist of {shapes}, nothing else.
- Could you get {shapes} selected in one go?
band:
- pull a selection rectangle over just {shapes}
- With a rubber band, select {shapes} and no others.
lasso:
- catch {shapes} in a lasso selection
- select {shapes} by looping the lasso round them
- A freehand selection of {shapes} is what I'm after.
line:
- run a straight line between {source} and {target}
- join {source} and {target} with a plain line
- There should be a straight line with one end on {source} and the other on {target}.
arrow:
- draw an arrow that leaves {source} and lands on {target}
- 'Arrow needed: tail on {source}, head on {target}.'
- Can you show with an arrow that {source} leads to {target}?
box:
- enclose {shapes} in a newly drawn rectangle
- sketch a box that just fits round {shapes}
- I need a rectangle drawn around {shapes}, with nothing else inside.
- Around {shapes}, please to draw one rectangle.
labelled:
- '{label}'
- the {kind} that says {label}
- '{label}'
- the {label} {kind}
qualified:
- the {kind} that says {label}
- the {kind} with {label} written on it
- the {label} {kind}
of_kind:
- the {kind}
- the {kind} on the canvas
largest:
- the biggest {kind}
- the {kind} that's largest in size
smallest:
- the tiniest {kind}
- the {kind} that's smallest in size
leftmost:
- the {kind} farthest to the left
- the left-most {kind}
rightmost:
- the {kind} farthest to the right
- the right-most {kind}
topmost:
- the {kind} highest up
- the {kind} nearest the top edge
bottommost:
- the {kind} lowest down
- the {kind} nearest the bottom edge
counted:
- the {ordinal} {kind} counting from the {edge}
- the {kind} that comes {ordinal} from the {edge} edge
nearest:
- the {kind} that lies closest to {other}
- the {kind} least far from {other}
at_point:
- the {kind} sitting around {point}
- the {kind} found near {point}
frame:
- the {label} frame
- the frame headed {label}
- the area titled {label}
every:
- all of the {kinds}
- all the {kinds} there are
- the whole set of {kinds}
pair:
- '{first} and {second}'
- '{first} plus {second}'
- '{first} & {second}'
series:
- '{first}, {second}'
- '{first}, also {second}'
distance:
- '{amount}px {direction}'
- '{amount} pixels {direction}'
- '{amount} screen pixels {direction}'
left:
- to the left
- leftwards
- further left
right:
- to the right
- rightwards
- further right
up:
- up
- higher
- towards the top
down:
- down
- lower
- towards the bottom
left_of:
- to the left of
- on the left-hand side of
- left of
right_of:
- to the right of
- on the right-hand side of
- right of
above:
- above
- north of
below:
- below
- south of
- beneath
