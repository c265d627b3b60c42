named:
- '{name}'
- the {kind} that goes by {name}
- the {name} {kind}
at_point:
- the {kind} sitting around {point}
- whatever is [close to|roughly at] {point}
- the {kind} you'll find near {point}
left_of:
- the {kind} just left of {other}
- the left-hand neighbour of {other}
- the {kind} that has {other} immediately on its right
right_of:
- the {kind} just right of {other}
- the right-hand neighbour of {other}
- the {kind} that has {other} immediately on its left
above:
- the {kind} one up from {other}
- whatever sits directly above {other}
- the {kind} that has {other} right beneath it
below:
- the {kind} one down from {other}
- whatever sits directly beneath {other}
- the {kind} that is just underneath {other}
nth_clip:
- the {nth} clip along {track}
- the clip that comes {nth} from the left on {track}
- the {nth} clip that {track} holds
