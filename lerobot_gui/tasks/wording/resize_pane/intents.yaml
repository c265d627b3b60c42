# A {pane} is a pane of a split view, a table's column or a window. A whole template must fit all three, so it
# names none of them itself, and says nothing of which edge is to be dragged unless a slot does.
wider:
  says: Make it clearly wider, by any amount. No amount is implied, not even a small or a large one. Its height stays.
  slots: &pane {pane: "A noun phrase, singular: 'the Inbox pane', 'the column at (412, 300)'"}
narrower:
  says: Make it clearly narrower, by any amount. No amount is implied. Its height stays.
  slots: *pane
taller:
  says: Make it clearly taller, by any amount. No amount is implied. Its width stays.
  slots: *pane
shorter:
  says: Make it clearly less tall, by any amount. No amount is implied. Its width stays.
  slots: *pane
grow_by:
  says: >-
    Increase its width or its height BY the amount. Every template says which of the two, with {comparative} or
    {dimension}.
  slots:
    pane: A noun phrase, as above
    amount: "A length with its unit: '40 px'"
    comparative: "'wider' or 'taller'"
    dimension: "'width' or 'height'"
  optional: [comparative, dimension]
shrink_by:
  says: >-
    Decrease its width or its height BY the amount. Every template says which of the two, with {comparative} or
    {dimension}.
  slots:
    pane: A noun phrase, as above
    amount: "A length with its unit: '40 px'"
    comparative: "'narrower' or 'shorter'"
    dimension: "'width' or 'height'"
  optional: [comparative, dimension]
set_size:
  says: >-
    Bring its width or its height TO the amount. It may have to grow or to shrink, so neither is implied. Every
    template has {adjective} or {dimension}.
  slots:
    pane: A noun phrase, as above
    amount: "A length with its unit: '240 px'"
    adjective: "'wide' or 'tall'"
    dimension: "'width' or 'height'"
  optional: [adjective, dimension]
set_both:
  says: >-
    Bring a window to this width and this height, in pixels, without moving it elsewhere. Neither growing nor
    shrinking is implied. It may speak of a corner, but not of which.
  slots: {pane: "A noun phrase: 'the Notes window'", width: "A bare number: '320'", height: "A bare number: '185'"}
share:
  says: >-
    Resize a pane of a split view so that it takes this share of the width or height of the whole split view (not
    of the screen, nor of its present size). Neither growing nor shrinking is implied. It may speak of a divider.
  slots:
    pane: "A noun phrase: 'the Inbox pane'"
    share: "Fits before 'of the': '35%', 'half', 'two thirds', 'a quarter'"
    dimension: "'width' or 'height'"
equal:
  says: >-
    Two panes on either side of one divider are to have the same width, or the same height. Both change. Their
    order says nothing of where they lie. Every template has {adjective} or {dimension}.
  slots:
    pane: "A noun phrase: 'the Inbox pane'"
    other: The same, for the other pane
    adjective: "'wide' or 'tall'"
    dimension: "'width' or 'height'"
  optional: [adjective, dimension]
match:
  says: >-
    Resize {pane}, a column or a window, to the width or height that {other} has. It must be plain that {pane} is the
    one to change. They need not be neighbours, and neither growing nor shrinking is implied. Every template has
    {adjective} or {dimension}.
  slots:
    pane: "A noun phrase: 'the Price column'"
    other: The same, for the one that stays as it is
    adjective: "'wide' or 'tall'"
    dimension: "'width' or 'height'"
  optional: [adjective, dimension]
nudge:
  says: Drag a divider or an edge clearly in the direction, by any distance. No distance is implied.
  slots:
    handle: "A noun phrase: 'the divider between the A pane and the B pane', 'the top edge of the Notes window'"
    direction: "A bare adverb: 'left', 'right', 'up' or 'down'"
move:
  says: Drag a divider or an edge by this distance in the direction. Neither growing nor shrinking is implied.
  slots:
    handle: A noun phrase, as for `nudge`
    amount: "A length with its unit: '40 px'"
    direction: "A bare adverb: 'left', 'right', 'up' or 'down'"
move_corner:
  says: >-
    Resize a window by dragging its corner {across} in the direction {horizontal} and {along} in the direction
    {vertical}. Neither growing nor shrinking is implied.
  slots:
    handle: "A noun phrase: 'the bottom-right corner of the Notes window', 'the corner at (412, 300)'"
    across: "A length with its unit: '40 px'"
    horizontal: "'left' or 'right'"
    along: "A length with its unit: '25 px'"
    vertical: "'up' or 'down'"

pixels:
  says: A length in pixels, with its unit.
  slots: {number: "A whole number above 10: '40'"}
  fragment: true
pane_noun:
  says: A bare singular noun for one part of a split view.
  fragment: true
column_noun:
  says: A bare singular noun for a table's column.
  fragment: true
window_noun:
  says: A bare singular noun for a small window or resizable box with a title bar.
  fragment: true
titled:
  says: A noun phrase for the pane, column or window that shows this title.
  slots: {title: "The title: 'Inbox'", noun: "A bare noun: 'pane', 'column', 'window'"}
  optional: [noun]
  fragment: true
outermost:
  says: A noun phrase for the pane or column at this end of a row or a stack of two or more.
  slots: {noun: A bare noun, side: "'left', 'right', 'top' or 'bottom'"}
  fragment: true
counted:
  says: A noun phrase for the pane or column at this place, counted from this side.
  slots: {ordinal: "'third'", noun: A bare noun, side: "'left', 'right', 'top' or 'bottom'"}
  fragment: true
beside:
  says: A noun phrase for the pane or column that lies right next to the one with this title.
  slots:
    noun: A bare noun
    relation: "'to the left of', 'to the right of', 'above' or 'below'"
    title: "The neighbour's title: 'Inbox'"
  fragment: true
pane_at:
  says: A noun phrase for the pane, column or window at a rough point of the screenshot.
  slots: {noun: A bare noun, point: "'(412, 300)'"}
  fragment: true
between:
  says: A noun phrase for the line that parts two panes or two columns, upright or level. They come in any order.
  slots: {first: "A noun phrase: 'the Inbox pane'", second: The same for the other}
  fragment: true
edge_of:
  says: A noun phrase for this edge of a pane, a column or a window.
  slots: {side: "'left', 'right', 'top' or 'bottom'", pane: "A noun phrase: 'the Inbox pane'"}
  fragment: true
corner_of:
  says: A noun phrase for this corner of a window.
  slots: {corner: "'bottom-right', 'top-left' and so on", pane: "A noun phrase: 'the Notes window'"}
  fragment: true
divider_at:
  says: A noun phrase for the divider of a split view at a rough point.
  slots: {point: "'(412, 300)'"}
  fragment: true
edge_at:
  says: A noun phrase for the edge at a rough point. It fits both a column's edge and a window's.
  slots: {point: "'(412, 300)'"}
  fragment: true
corner_at:
  says: A noun phrase for a window's corner at a rough point.
  slots: {point: "'(412, 300)'"}
  fragment: true
