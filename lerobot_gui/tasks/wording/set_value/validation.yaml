set:
- get {control} reading exactly {value}
- work {control} until it's on {value}
- The figure I need on {control} is {value}.
- 'Required setting for {control}: {value}'
- land {control} on {value}
turn:
- keep rotating {control} until it says {value}
- A turn of {control} to {value}, please.
raise:
- boost {control} by {amount}
- Whatever {control} is at now, I want {amount} more.
lower:
- cut {control} by {amount}
- Whatever {control} is at now, I want {amount} less.
about:
- eyeball {control} to {value} on its scale, give or take {tolerance}
- go by the scale markings and get {control} within {tolerance} of {value}
- Judging from the scale, {control} should sit at {value}; {tolerance} either way is fine.
share:
- position {control} at {share} of its full travel
- leave {control} {share} of the way from its start to its end
- Measured from the low end, {control} should stand at {share} of its whole range.
maximum:
- max {control} out
- take {control} to the greatest value it allows
- I want the largest possible setting on {control}.
minimum:
- take {control} to the least value it allows
- reduce {control} until it can't be reduced any more
- I want the smallest possible setting on {control}.
all_the_way:
- run {control} {direction} until it stops
- keep moving {control} {direction} for as long as it will go
- As far {direction} as possible with {control}, please.
match:
- read off {other} and set {control} to that
- Leaving {other} alone, could you make {control} agree with it?
span:
- make {control} run from {low} up to {high}
- For {control}, the lower limit should be {low} and the upper one {high}.
seek:
- scrub {control} until the time reads {value}
- The moment I need on {control} is {value}.
skip_ahead:
- jump {control} on by {amount}
- scrub {control} to {amount} later than it is now
- I'd like {control} {amount} further along.
skip_back:
- wind {control} back by {amount}
- I missed something, so {control} has to go back {amount}.
slider:
- slider
- sliding control
- slider bar
range:
- two-handled slider
- range selector
- min-max slider
dial:
- rotary knob
- dial
- rotary control
progress:
- scrub bar
- playback bar
- position bar
named:
- '{name}'
- the {noun} for {name}
- the {noun} marked {name}
only:
- the {noun}
- the one {noun} on screen
nth:
- the {ordinal} {noun} starting from the {side}
- the {noun} that comes {ordinal} from the {side}
outermost:
- the {noun} closest to the {side}
- the {noun} farthest toward the {side}
namesake:
- the {which} {noun} of the two called {name}
- the {which} {name} {noun}
beside:
- the {noun} just {relation} the {name} {other}
- the neighbouring {noun} {relation} the {other} marked {name}
reading:
- the {noun} that shows {value} at the moment
- the {noun} whose present reading is {value}
at:
- the {noun} sitting around {point}
- the {noun} in the vicinity of {point}
handle_at:
- the slider thumb around {point}
- the grip that sits near {point}
low_handle:
- the {side} thumb of {control}
- the low-value handle on {control}
high_handle:
- the {side} thumb of {control}
- the high-value handle on {control}
