reveal:
- scroll through {area} until you can see {entry}
- work {bar} until {entry} turns up
- get {entry} on screen by scrolling {area}
- Somewhere in {area} there's {entry}; scroll so it shows.
- Using {bar}, could you bring {entry} into sight?
reveal_alone:
- scroll until {entry} comes into sight
- hunt down {entry} with the scrollbar
- I can't see {entry} from here. Can you scroll to it?
- 'Expected after scrolling: {entry} is visible.'
reveal_towards:
- keep scrolling {area} {direction} until {entry} turns up
- ease {bar} {direction} and stop once {entry} shows
- You'll find {entry} further {direction} in {area}, so scroll there.
- Mouse down on {bar}, move {direction}, mouse up when {entry} is in view.
reveal_towards_alone:
- head {direction} with the scrollbar until {entry} appears
- uncover {entry} by scrolling {direction}
- Okay, scroll {direction}, keep going, till you see {entry}.
- To get {entry} in view, the scrollbar has to go {direction}.
to_end:
- run {bar} {direction} until it stops
- scroll {area} the whole way to {end}
- Right to {end} with {bar}, please.
to_end_alone:
- scroll {direction} until there's nothing more to scroll
- take the scrollbar clear to {end}
- Can you get me the whole way to {end} by scrolling?
- 'Scroll position wanted: fully at {end}.'
align:
- scroll {area} so that the view begins with {entry} at the {side}
- work {bar} until {entry} lines up with the {side} edge of the view
- After scrolling, {entry} should be showing at the very {side} of {area}.
- With {bar}, could you get {entry} to the {side} of what's visible?
centre:
- scroll {area} until {entry} sits midway in the view
- I'd like {area} scrolled so that {entry} is roughly central.
- The middle of the view should show {entry}, so drag {bar} accordingly.
share:
- park {bar} at {share} of the way {way}
- scroll {area} to the point that lies {share} of the way from the {origin}
- Measured from the {origin}, {bar} should end up {share} of the way along its track.
- The scroll position I want in {area} is {share} of the way through.
list_noun:
- list
- listing
- list box
table_noun:
- table
- data table
- data grid
document_noun:
- document
- write-up
- article
gallery_noun:
- gallery
- picture gallery
- photo browser
area_noun:
- scrolling pane
- panel
- scrollable region
top_end:
- the very top
- the upper end
bottom_end:
- the very bottom
- the lower end
left_end:
- the extreme left
- the left-hand end
right_end:
- the extreme right
- the right-hand end
titled:
- the {noun} headed {title}
- the {title} {noun}
- the {noun} that has {title} as its title
placed:
- the {place} {noun}
- the {noun} in the {place} position
the:
- the {noun}
- the {noun} on screen
area_at:
- the {noun} sitting around {point}
- the {noun} that covers {point}
bar_of:
- the {orientation} scroll handle of {area}
- the scrollbar belonging to {area}
- the scroll thumb in {area}
thumb_at:
- the scroll handle around {point}
- the scrollbar thumb now close to {point}
