named:
- '{name}'
- the {kind} that goes by {name}
- the {name} {kind}
at_point:
- the {kind} sitting [around|close to] {point}
- whatever is at roughly {point}
- the {kind} you'll find near {point}
left_of:
- the {kind} just to the left of {other}
- the left-hand neighbour of {other}
- the {kind} that has {other} immediately on its right
right_of:
- the {kind} just to the right of {other}
- the right-hand neighbour of {other}
- the {kind} that has {other} immediately on its left
above:
- the {kind} sitting right above {other}
- whatever is one up from {other}
- the {kind} that has {other} directly beneath it
below:
- the {kind} sitting right underneath {other}
- whatever is one down from {other}
- the {kind} that has {other} directly above it
nth_clip:
- the {nth} clip along on {track}
- the clip that comes {nth} from the left on track {track}
- the {track} track's {nth} clip
