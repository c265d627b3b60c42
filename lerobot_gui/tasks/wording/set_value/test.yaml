set:
- get {control} to read {value}
- adjust {control} until it's at exactly {value}
- '{value} is what I need on {control}.'
- 'New value for {control}: {value}'
- Can we try {control} at {value}?
turn:
- twist {control} round to {value}
- grab {control} and rotate it until it reads {value}
- I'd like {control} turned so it lands on {value}.
raise:
- bump the value of {control} by an extra {amount}
- We need {amount} more on {control} than there is now.
- Whatever {control} reads, increase it by {amount}.
lower:
- cut the value of {control} by {amount}
- At the moment {control} is {amount} too high; correct that.
- I want {amount} less on {control}.
about:
- eyeball {control} to {value} on the scale, give or take {tolerance}
- line {control} up with {value} on its scale, within {tolerance}
- Going by the scale, {control} should be near {value}; {tolerance} either way is fine.
share:
- position {control} {share} of the way from its start
- bring {control} to the point at {share} of its full travel
- Measured from the low end, {control} should sit at {share} of its range.
maximum:
- push {control} to the highest value it takes
- I want as much as {control} will allow.
minimum:
- bottom out the value of {control}
- take {control} to the least it allows
- The smallest possible setting is what I want for {control}.
all_the_way:
- keep moving {control} {direction} until it stops
- run {control} {direction} as far as it'll go
match:
- bring {control} to the same value as {other}
- read the value of {other} and set {control} to that
- Leave {other} where it is and make {control} agree with it.
span:
- make {control} run from {low} to {high}
- put the two handles of {control} on {low} and {high}
- For {control}, the lower limit is to be {low} and the upper limit {high}.
- Could you have {control} start at {low} and stop at {high}?
seek:
- scrub {control} to the {value} mark
- cue {control} up at {value}
- The part I'm after is at {value}, so take {control} there.
skip_ahead:
- jump {control} {amount} further on
- I want to be {amount} later in {control} than I am now.
skip_back:
- wind {control} back {amount}
- scrub {control} to {amount} earlier than it is now
- I missed something, so go back {amount} on {control}.
slider:
- slider
- slider control
- sliding control
range:
- range slider
- two-handle slider
- min-max slider
dial:
- knob
- dial
- rotary control
progress:
- scrubber
- playback bar
- seek bar
named:
- '{name}'
- the {name} {noun}
- the {noun} marked {name}
- the {noun} for {name}
only:
- the {noun}
- the one {noun} on screen
nth:
- the {ordinal} {noun} counting from the {side}
- the {noun} that comes {ordinal} from the {side}
outermost:
- the {noun} furthest to the {side}
- the {side}most {noun}
namesake:
- the {which} {name} {noun}
- the {which} {noun} of the two marked {name}
beside:
- the {noun} sitting just {relation} the {name} {other}
- the next {noun} {relation} the {other} marked {name}
reading:
- the {noun} that currently says {value}
- the {noun} presently showing {value}
at:
- the {noun} located around {point}
- the {noun} close to {point}
handle_at:
- the handle sitting near {point}
- the slider thumb around {point}
low_handle:
- the {side} thumb of {control}
- the handle for the minimum on {control}
- the lower-limit handle of {control}
high_handle:
- the {side} thumb of {control}
- the handle for the maximum on {control}
- the upper-limit handle of {control}
