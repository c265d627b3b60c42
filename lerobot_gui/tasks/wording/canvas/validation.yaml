move_by:
- displace {shape} by {offset} from where it sits
- Starting from its present spot, {shape} needs to travel {offset}.
- take hold of {shape}, go {offset}, and let go
- 'Object: {shape}. Shift: {offset}.'
move_into:
- get all of {shape} within the borders of {frame}
- park {shape} anywhere inside {frame}
- I'd like {frame} to contain {shape} completely, so drag it in.
- Can {shape} go inside {frame}, with nothing sticking out?
move_beside:
- find {other} and set {shape} down immediately {side} it
- The spot directly {side} {other} is where {shape} belongs.
- Could you bring {shape} over so it's sitting just {side} {other}?
move_next_to:
- make {shape} a near neighbour of {other} by moving the former
- Any side will do, but {shape} should come over right beside {other}.
connect:
- feed the output of {source} into {target}
- give {target} its input from {source}
- Data should flow out of {source} and into {target}, so wire that up.
- 'New link, output to input: {source} -> {target}'
select:
- sweep a selection around {shapes} and nothing else
- I need just {shapes} selected, with one drag around them.
band:
- pull a selection rectangle over {shapes} only
- select {shapes} by stretching a marquee around them
- With a rubber-band drag, get exactly {shapes} selected.
lasso:
- rope {shapes} into a selection with the lasso
- select only {shapes} by looping the lasso round them
- A freehand lasso selection of {shapes} is what I'm after.
line:
- rule a straight line that joins {source} and {target}
- start a plain line on {source} and finish it on {target}
- Between {source} and {target} I want one straight line, touching both.
arrow:
- point a new arrow at {target}, starting on {source}
- run an arrow out of {source} and onto {target}
- 'New arrow: tail on {source}, head on {target}.'
- Could you sketch a straight arrow leading from {source} to {target}?
box:
- outline {shapes} with a newly drawn rectangle
- draw a snug box that takes in {shapes} and nothing more
- Around {shapes}, I'd like a rectangle drawn.
- The diagram needs a new rectangle enclosing just {shapes}.
labelled:
- '{label}'
- the {kind} [that says|tagged] {label}
qualified:
- the {kind} version of {label}
- the {kind} that says {label}
- the {kind} with {label} written on it
of_kind:
- the {kind}
- the {kind} [shown|you can see]
largest:
- the biggest {kind} of the lot
- the {kind} that takes up the most room
- the largest-sized {kind}
smallest:
- the tiniest {kind}
- the {kind} that takes up the least room
- the littlest {kind}
leftmost:
- the {kind} closest to the left edge
- the farthest-left {kind}
rightmost:
- the {kind} closest to the right edge
- the farthest-right {kind}
topmost:
- the {kind} closest to the top edge
- the {kind} that sits highest up
bottommost:
- the {kind} closest to the bottom edge
- the {kind} that sits lowest down
counted:
- the {ordinal} {kind} as you come in from the {edge}
- the {kind} that is {ordinal} counting from the {edge}
nearest:
- the {kind} that is the shortest way from {other}
- the {kind} lying closest to {other}
at_point:
- the {kind} sitting around {point}
- the {kind} in the vicinity of {point}
frame:
- the frame headed {label}
- the framed area called {label}
- the {label} frame
every:
- all of the {kinds}
- the whole set of {kinds}
- all the {kinds} there are
pair:
- '{first} and {second}'
- '{first} plus {second}'
- '{first} and also {second}'
series:
- '{first}, {second}'
- '{first}, also {second}'
distance:
- '{amount} pixels {direction}'
- '{amount}px {direction}'
- '{amount} screen pixels {direction}'
left:
- leftwards
- toward the left
- left
right:
- rightwards
- toward the right
- right
up:
- upwards
- toward the top
- higher
down:
- downwards
- toward the bottom
- lower
left_of:
- left of
- on the left-hand side of
right_of:
- right of
- on the right-hand side of
above:
- above
- north of
- up from
below:
- beneath
- south of
- down from
