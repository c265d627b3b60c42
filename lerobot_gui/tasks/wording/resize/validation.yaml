to_percent:
- work the {handle} of {element} until its {measure} is {percent}% of what it is now
- take {element} to {percent}% of its present {measure}, using the {handle}
- grab {element} by the {handle} and scale it to {percent} percent
- use the {handle} to leave {element} at {percent}% of its current {measure}
- rescale {element} to {percent}% via its {handle}
- hold the {handle} of {element} and let go at {percent} per cent of the starting {measure}
- bring the {measure} of {element} to {percent}% with a drag of the {handle}
- I'd like {element} at {percent}% of its current {measure}; the {handle} is the one to drag.
- 'Object: {element}. Grip: {handle}. Scale to: {percent}%.'
- By its {handle}, could you resize {element} to {percent}% of the {measure} it has now?
- If {element} is at 100% now, drag its {handle} until it's at {percent}%.
- After a drag of the {handle}, {element} should have {percent}% of its old {measure}.
by_factor:
- drag the {handle} until {element} is {factor} times its present {measure}
- scale {element} {factor}x from its {handle}
- take hold of the {handle} on {element} and apply a scale factor of {factor}
- get {element} to {factor} times the {measure} it has now, by way of the {handle}
- use the {handle} of {element} for a resize by a factor of {factor}
- give {element} {factor} times its current {measure} by moving the {handle}
- New {measure} of {element} = old × {factor}. Use the {handle}.
- With the {handle}, {element} needs scaling by {factor}.
- Can you move the {handle} of {element} so that its {measure} changes by a factor of {factor}?
- The factor is {factor}, the object is {element}, and you drag its {handle}.
- I'll press on the {handle} of {element} and release at {factor} times the original {measure}.
change:
- move the {handle} so that {element} comes out {change}
- get {element} {change} in {measure} by dragging its {handle}
- use the {handle} to make the {measure} of {element} {change}
- grab the {handle} of {element} and stop when the thing is {change}
- adjust {element} at the {handle} until it's {change} than now
- leave {element} {change} with one drag of its {handle}
- resize {element} from the {handle}, ending up {change} in {measure}
- The slide would look better with {element} {change}, so drag its {handle}.
- Could {element} be {change} in {measure}? Do it with the {handle}.
- Using only the {handle}, I want {element} made {change}.
- 'Expected after dragging the {handle}: the {measure} of {element} is {change}.'
- Okay, {element}, take its {handle} and make it, uh, {change}.
larger:
- '{percent} percent bigger'
- bigger by {percent}%
- '{percent} per cent larger'
smaller:
- '{percent} percent smaller'
- smaller by {percent}%
- '{percent} pct smaller'
