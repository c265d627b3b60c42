# A slot for one thing holds a singular noun phrase: a bare name ('Budget 12'), or one with its article ('the red
# circle', 'the node at (412, 300)'). A slot for several holds a list of those, or 'all the red shapes'. The tool
# that is needed is always active already, so no template asks for a tool to be picked.
move_by:
  says: Move the shape on the canvas from where it is by this offset. Never to a position, and never resize or copy it.
  slots:
    shape: One thing
    offset: "An amount with its unit and direction, or two joined by 'and': '40 pixels to the left', '25 px up and 90 px right'"
move_into:
  says: Move the shape so that it lies wholly inside a frame, which is a titled area of the canvas. Anywhere inside will do.
  slots: {shape: One thing, frame: "A noun phrase: 'the Archive frame', 'the frame at (412, 300)'"}
move_beside:
  says: >-
    Move the shape so that it lies close to the other on this side, roughly in line with it and not overlapping.
    Every template must say that it is close (directly, just, immediately or the like). The other stays where it is.
  slots:
    shape: One thing, which moves
    side: "A preposition that goes right before the other: 'to the left of', 'above'"
    other: One thing, which stays
move_next_to:
  says: Move the shape so that it lies close beside the other, on any side, not overlapping. The other stays where it is.
  slots: {shape: "One thing, which moves", other: "One thing, which stays"}
connect:
  says: >-
    In a node editor, make a link from the source's output port (on its right) to the target's input port (on its
    left). The direction must be plain. No node moves.
  slots: {source: One node, target: One node}
select:
  says: >-
    Select these shapes and no others, by one drag around them. It does not say whether the outline is a rectangle
    or a free loop. Nothing is moved, grouped or drawn.
  slots: {shapes: Two or more things}
band:
  says: Select these shapes and no others with a rectangular selection (a rubber band). It must be plain that this selects, and draws nothing.
  slots: {shapes: Two or more things}
lasso:
  says: Select these shapes and no others with a free-hand lasso. It must be plain that this selects, and draws nothing.
  slots: {shapes: Two or more things}
line:
  says: Draw one straight line with one end on each of the two shapes. Its direction does not matter. Not an arrow.
  slots: {source: One thing, target: One thing}
arrow:
  says: Draw one straight arrow whose tail is on the source and whose head is on the target.
  slots: {source: One thing, target: One thing}
box:
  says: Draw one new rectangle that fits around the shape or shapes and takes in no other. It is a drawing, not a selection.
  slots: {shapes: "One thing or several, so no verb or pronoun may agree with it"}

labelled:
  says: The thing that bears this label. In about half of the templates, the label alone.
  slots: {label: Its name, kind: "'shape', 'node' or 'object'"}
  optional: [kind]
  fragment: true
qualified:
  says: Of several things with this label, the one of this kind. With its article.
  slots: {label: Its name, kind: "A singular noun, perhaps with a colour: 'oval', 'red node'"}
  fragment: true
of_kind:
  says: The one thing of this kind, with the definite article and nothing that narrows it further.
  slots: &kind {kind: "A singular noun, perhaps with a colour: 'circle', 'red star', 'blue node', 'shape', 'photo'"}
  fragment: true
largest: {says: "The largest of two or more of this kind, with its article.", slots: *kind, fragment: true}
smallest: {says: "The smallest of two or more of this kind, with its article.", slots: *kind, fragment: true}
leftmost: {says: "Of two or more of this kind, the one furthest left, with its article.", slots: *kind, fragment: true}
rightmost: {says: "Of two or more of this kind, the one furthest right, with its article.", slots: *kind, fragment: true}
topmost: {says: "Of two or more of this kind, the one highest on the screen (not in front), with its article.", slots: *kind, fragment: true}
bottommost: {says: "Of two or more of this kind, the one lowest on the screen (not behind), with its article.", slots: *kind, fragment: true}
counted:
  says: The thing at this place among those of its kind, counted from this edge of the canvas. With its article.
  slots: {kind: "A singular noun: 'red star'", ordinal: "'second'", edge: "'left', 'right', 'top' or 'bottom'"}
  fragment: true
nearest:
  says: Of two or more of this kind, the one that now lies nearest to the other thing. With its article.
  slots: {kind: "A singular noun: 'red star'", other: One thing}
  fragment: true
at_point:
  says: The thing at or near a rough point of the screenshot, with its article.
  slots: {kind: "A singular noun: 'shape', 'circle', 'node', 'frame'", point: "'(412, 300)'"}
  fragment: true
frame:
  says: The frame, a titled rectangular area of the canvas, that has this title.
  slots: {label: Its title}
  fragment: true
every:
  says: All of the two or more things of this kind. It does not say how many.
  slots: {kinds: "A plural noun: 'circles', 'red shapes'"}
  fragment: true
pair:
  says: The end of a list of things or of offsets; the two slots in this order, joined by a word for 'and'.
  slots: {first: "One item, or several with commas", second: The last item}
  fragment: true
series:
  says: The start of a list that goes on; the two slots in this order, with a comma between them.
  slots: {first: "One item, or several with commas", second: The next item}
  fragment: true
distance:
  says: An offset in pixels. It starts with the amount, names the unit, and can follow both 'move it' and 'by'.
  slots: {amount: "A whole number: '40'", direction: "An adverb: 'to the left', 'up'"}
  fragment: true
left: {says: "Leftward, as an adverb after an amount.", fragment: true}
right: {says: "Rightward, as an adverb after an amount.", fragment: true}
up: {says: "Upward, as an adverb after an amount.", fragment: true}
down: {says: "Downward, as an adverb after an amount.", fragment: true}
left_of: {says: "A preposition for the left side of what follows. It can follow 'directly'.", fragment: true}
right_of: {says: "A preposition for the right side of what follows. It can follow 'directly'.", fragment: true}
above: {says: "A preposition for higher on the screen than what follows, never covering it. It can follow 'directly'.", fragment: true}
below: {says: "A preposition for lower on the screen than what follows, never behind it. It can follow 'directly'.", fragment: true}
