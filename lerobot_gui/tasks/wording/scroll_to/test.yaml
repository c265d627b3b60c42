reveal:
- scroll through {area} until {entry} turns up
- work {bar} until you can see {entry}
- bring {entry} on screen by scrolling {area}
- I can't see {entry}; scroll {area} to it.
- Somewhere in {area} is {entry}. Get it into view.
reveal_alone:
- scroll until {entry} shows up
- get {entry} on screen with the scrollbar
- Can you scroll me to {entry}?
- Since {entry} is out of sight, the next step is to scroll it into view.
reveal_towards:
- keep scrolling {area} {direction} till {entry} appears
- pull {bar} {direction} far enough to show {entry}
- You'll find {entry} further {direction} in {area}; scroll there.
- Take {bar} {direction} and stop when {entry} is visible.
reveal_towards_alone:
- scroll on {direction} till you hit {entry}
- slide the scrollbar {direction} to uncover {entry}
- I need to see {entry}, which is further {direction}.
- Scroll {direction}, stop at {entry}.
to_end:
- scroll {area} clear to {end}
- run {bar} {direction} until it won't go any further
- drag {bar} the whole way to {end}
- I want {area} scrolled as far {direction} as it goes.
- All the way to {end} of {area}, please.
to_end_alone:
- scroll the entire way to {end}
- keep scrolling {direction} until there's no more
- Take me all the way to {end}.
- As far {direction} as it scrolls, please.
align:
- scroll {area} so the view begins with {entry} at the {side}
- drag {bar} until {entry} lines up with the {side} of the view
- By scrolling {area}, get {entry} to show at the {side} edge.
- I'd like {entry} to be the first thing visible at the {side}, so scroll {area} accordingly.
centre:
- scroll {area} till {entry} is roughly mid-view
- use {bar} to centre the view on {entry}
- For my screenshot, {area} should be scrolled with {entry} about in the middle.
- Could you drag {bar} so {entry} shows near the center?
share:
- scroll {area} to the point {share} of the way {way}
- position {bar} at {share} of the way from the {origin}
- The scroll position of {area} should end up {share} of the way through.
- Measured from the {origin}, {bar} belongs at {share} of its full travel.
list_noun:
- list
- listing
- list box
table_noun:
- table
- data table
document_noun:
- document
- doc
- article
gallery_noun:
- gallery
- picture gallery
- photo browser
area_noun:
- panel
- scroll area
- pane
top_end:
- the very top
- the top
- the upper end
bottom_end:
- the very bottom
- the bottom
- the lower end
left_end:
- the far left
- the leftmost end
- the extreme left
right_end:
- the far right
- the rightmost end
- the extreme right
titled:
- the {title} {noun}
- the {noun} headed {title}
- the panel titled {title}
placed:
- the {place} {noun}
- the {noun} in the {place} position
the:
- the {noun}
- the {noun} on screen
area_at:
- the {noun} lying around {point}
- the {noun} found near {point}
bar_of:
- the {orientation} scroll bar on {area}
- the scroll thumb belonging to {area}
- the scrollbar for {area}
thumb_at:
- the scroll thumb sitting near {point}
- the scrollbar handle now around {point}
