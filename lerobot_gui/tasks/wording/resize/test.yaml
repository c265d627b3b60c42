to_percent:
- pull the {handle} of {element} until its {measure} is {percent}% of what it was
- scale {element} to {percent} percent, working from the {handle}
- grab {element} by the {handle} and take it to {percent}% of its present {measure}
- use the {handle} to bring {element} to {percent}%
- get {element} to {percent}% of its current {measure} via the {handle}
- press on the {handle} of {element} and release at {percent}% scale
- I want {element} at {percent}% of its current {measure}; use the {handle}.
- With the {handle}, could you resize {element} to {percent} per cent?
- 'Resize {element}. Handle: {handle}. New {measure}: {percent}% of the old.'
- Taking its present {measure} as 100%, {element} should come to {percent}%, by way of the {handle}.
- The {handle} is the one to drag, until {element} is {percent}% as big as now.
- For this layout {element} needs {percent}% of the {measure} it has, so drag its {handle}.
by_factor:
- multiply the {measure} of {element} by {factor} using its {handle}
- scale {element} {factor}x from the {handle}
- drag the {handle} until {element} has {factor} times its present {measure}
- apply a scale factor of {factor} to {element} with the {handle}
- take the {handle} of {element} and resize by a factor {factor}
- work the {handle} so {element} comes out {factor} times as big
- Factor {factor} on the {measure} of {element}, via the {handle}.
- Could {element} be {factor} times its current {measure}? Use the {handle}.
- By its {handle}, {element} is to be scaled by {factor}.
- The ratio of new to old {measure} for {element} should be {factor}; drag the {handle}.
- I'd like the {handle} of {element} dragged for a {factor}x resize.
- New {measure} = old x {factor} for {element}, by dragging the {handle}.
change:
- tug the {handle} of {element} until it's {change}
- get {element} {change} in {measure} with the {handle}
- use the {handle} to leave {element} {change} than it is now
- resize {element} from its {handle} so the {measure} ends up {change}
- make {element} come out {change}, dragging by the {handle}
- I think {element} should be {change}; the {handle} is the one to drag.
- Can you get the {measure} of {element} {change} via its {handle}?
- Using only the {handle}, make {element} {change}.
- 'Feedback on the slide: {element} {change}, from the {handle}.'
- Once you've dragged its {handle}, {element} ought to be {change} in {measure}.
- The client wants {element} {change}. Do it with the {handle}.
larger:
- '{percent}% bigger'
- '{percent} percent larger'
- larger by {percent}%
smaller:
- '{percent}% smaller'
- '{percent} percent smaller'
- smaller by {percent}%
