beside:
- pick up {item} and set it down {side} {other}
- The place for {item} is {side} {other}, so drag it there.
- Could {item} sit {side} {other} instead?
precede:
- squeeze {item} in just ahead of {other}
- Immediately before {other} is where I want {item}.
follow:
- move {item} so that it's the very next one after {other}
- Once you've moved it, {item} should directly follow {other}.
between:
- wedge {item} between {other} and {second}
- The order should go {other}, {item}, {second}, with only the middle one dragged.
take_place:
- move {item} to the spot {other} holds now, letting the rest shift
- insert {item} at the current position of {other}, which shuffles along
- Where {other} is now, I want {item}, with the others making room.
swap:
- have {item} and {other} trade spots
- Looks like {item} and {other} are the wrong way round; switch them.
first:
- let {item} lead the order
- Nothing should come before {item}, so move it.
last:
- let {item} bring up the rear
- put {item} after all the others
- Nothing should come after {item}, so move it.
edge:
- haul {item} all the way to {edge}
- reorder things by sending {item} to {edge}
- I'd rather have {item} at {edge}.
position:
- get {item} into {place}
- drag {item} until it lands in {place}
- 'Expected after the move: {item} is in {place}.'
shift:
- bump {item} {amount} {direction}
- shuffle {item} {direction} by {amount}
- From where it is, {item} needs to go {amount} {direction}.
to_list:
- refile {item} under {list}
- take {item} out of its list and drop it anywhere in {list}
- As of today {item} belongs in {list}; can you move it?
to_list_edge:
- carry {item} across to {edge} of {list}
- move {item} into {list}, right at {edge}
- Over in {list}, at {edge}, is where {item} should go.
to_list_position:
- transfer {item} to {list} so that it lands in {place}
- give {item} a new home in {list}, at {place}
- 'Card: {item}. New list: {list}. Goes in: {place}.'
named:
- '{name}'
- the {noun} [that reads|that goes by] {name}
named_nth:
- the {ordinal} of the two called {name}
- the {name} {noun} that comes {ordinal}
named_in:
- the {name} {noun} that {title} holds
- '{name} (the one now in {title})'
nth:
- the {noun} that currently comes {ordinal}
- the {ordinal} {noun}
nth_across:
- the {ordinal} {noun} starting from the left
- the {noun} now {ordinal} from the left-hand side
nth_in:
- the {noun} that currently comes {ordinal} in {title}
- the {ordinal} {noun} listed under {title}
neighbour:
- the {noun} that currently sits just {side} {name}
- the {noun} which is now immediately {side} {name}
at_point:
- the {noun} sitting around {point}
- the {noun} that's now near {point}
list_named:
- '{name}'
- the {noun} [headed|titled] {name}
place:
- spot {number}
- the {ordinal} spot
- position no. {number}
one_place:
- a single spot
- one step
- one slot
places:
- '{number} spots'
- '{number} steps'
- '{number} slots'
directly:
- just {side}
- immediately {side}
before:
- ahead of
- before
after:
- following
- after
above:
- above
- up above
below:
- beneath
- underneath
left_of:
- left of
- on the left-hand side of
right_of:
- right of
- on the right-hand side of
top:
- the very top
- the upper end
bottom:
- the very bottom
- the lower end
left_end:
- the left-hand end
- the extreme left
right_end:
- the right-hand end
- the extreme right
up:
- upwards
- higher
down:
- downwards
- lower
left:
- leftwards
- toward the left
right:
- rightwards
- toward the right
earlier:
- closer to the start
- earlier in the order
later:
- closer to the end
- later in the order
