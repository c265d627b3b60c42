beside:
- slot {item} in {side} {other}
- pick up {item} and let go once it sits {side} {other}
- The right spot for {item} is {side} {other}.
- Could {item} go {side} {other} instead?
precede:
- tuck {item} in immediately before {other}
- move {item} so that {other} is the very next one after it
- I want {item} to come just ahead of {other}, nothing in between.
follow:
- make {item} the very next one after {other}
- drag {item} until it directly follows {other}
- Straight after {other} is where {item} belongs.
between:
- squeeze {item} in between {other} and {second}
- drop {item} into the gap that separates {other} from {second}
- Move {item} so the order reads {other}, then it, then {second}.
take_place:
- move {item} to where {other} is now and let the rest shuffle along
- insert {item} at the current position of {other}, shifting the others
- The spot held by {other} should go to {item}, with everything else making room.
swap:
- switch {item} around with {other}
- I've got {item} and {other} the wrong way round; fix that.
first:
- bump {item} to first place
- put {item} ahead of all the others
- The order should begin with {item}.
last:
- send {item} to the very end of the order
- put {item} after all the rest
- Nothing should come after {item}, so move it there.
edge:
- take {item} all the way to {edge}
- shove {item} to {edge}
position:
- reorder things so {item} lands in {place}
- drag {item} until it sits at {place}
- 'New location for {item}: {place}.'
shift:
- nudge {item} {amount} {direction}
- From where it is now, {item} has to go {amount} {direction}.
to_list:
- carry {item} over to {list}
- transfer {item} into {list}, anywhere is fine
- As of today {item} belongs in {list}.
to_list_edge:
- file {item} at {edge} of {list}
- bring {item} across to {list} and drop it at {edge}
- Over in {list}, at {edge}, is where I want {item}.
to_list_position:
- move {item} over to {list} so it ends up in {place}
- insert {item} at {place} in {list}
- 'Card to move: {item}. Destination: {list}, {place}.'
named:
- '{name}'
- the {noun} that says {name}
- '{name}'
- the {name} {noun}
named_nth:
- the {ordinal} of the two called {name}
- the {ordinal} {name} {noun}
named_in:
- the {name} {noun} that's currently in {title}
- the {name} that sits in {title}
nth:
- the {ordinal} {noun}
- the {noun} that's currently {ordinal}
nth_across:
- the {ordinal} {noun} counting from the left
- the {noun} that's {ordinal} from the left
nth_in:
- the {ordinal} {noun} listed in {title}
- the {noun} that's currently {ordinal} in {title}
neighbour:
- the {noun} that now sits just {side} {name}
- the {noun} currently found directly {side} {name}
at_point:
- the {noun} sitting around {point}
- the {noun} that's currently near {point}
list_named:
- '{name}'
- the {noun} headed {name}
- '{name}'
- the {name} {noun}
place:
- spot number {number}
- the {ordinal} spot
- 'position #{number}'
- '{ordinal} place'
one_place:
- a single place
- one spot
- 1 slot
places:
- '{number} spots'
- '{number} places'
- '{number} slots'
directly:
- immediately {side}
- just {side}
- directly {side}
before:
- before
- ahead of
after:
- after
- following
above:
- above
- higher than
below:
- below
- underneath
- beneath
left_of:
- to the left of
- on the left-hand side of
- left of
right_of:
- to the right of
- on the right-hand side of
- right of
top:
- the very top
- the top
- the upper end
bottom:
- the very bottom
- the bottom
- the lower end
left_end:
- the left-hand end
- the far left
- the leftmost spot
right_end:
- the right-hand end
- the far right
- the rightmost spot
up:
- up
- higher
- further up
down:
- down
- lower
- further down
left:
- to the left
- leftwards
- further left
right:
- to the right
- rightwards
- further right
earlier:
- earlier
- closer to the start
- towards the beginning
later:
- later
- closer to the end
- towards the end
