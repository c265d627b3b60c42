# One item (a row, tab, table column or card) is dragged to another place, and the others shift. A template
# does not know which kind it is, nor whether the order runs down or across, unless its intent says so. It never
# names a grip, since only some items have one. Nothing is copied, replaced, merged, nested or sorted.
beside:
  says: >-
    Move the item so that it is the other's neighbour on that side. The other stays. The template adds no word
    such as "directly" before the side, which brings its own.
  slots:
    item: &item A noun phrase for the item to move, such as 'Budget', 'the third tab' or 'the row at (412, 300)'
    side: A preposition that takes the other as its object, such as 'above' or 'directly to the left of'
    other: &other A noun phrase for another item, in the same forms as the item
precede:
  says: >-
    Move the item so that it comes immediately before the other. The template says that they are to be
    adjacent, and has no word of direction (up, left).
  slots: {item: *item, other: *other}
follow:
  says: >-
    Move the item so that it comes immediately after the other. The template says that they are to be
    adjacent, and has no word of direction (down, right).
  slots: {item: *item, other: *other}
between:
  says: Move the item between two others, which are neighbours now.
  slots: {item: *item, other: *other, second: A noun phrase for the item that now follows the other}
take_place:
  says: >-
    Move the item to the position that the other has now, while the other and the rest shift to make room. It
    must not read as a swap, or as replacing or removing the other.
  slots: {item: *item, other: *other}
swap:
  says: Exchange the places of two items, which are neighbours. Either may be dragged.
  slots: {item: *item, other: *other}
first:
  says: Move the item to the first place among those it is with. No word of direction (top, left).
  slots: {item: *item}
last:
  says: Move the item to the last place among those it is with. No word of direction (bottom, right).
  slots: {item: *item}
edge:
  says: Move the item to that end of those it is with.
  slots:
    item: *item
    edge: A noun phrase with its article, such as 'the top' or 'the far left'
position:
  says: Move the item so that it ends up at that place among those it is with, counted from 1.
  slots:
    item: *item
    place: &place A noun phrase that can follow 'to', 'in' or 'at', such as 'position 3' or 'the third slot'
shift:
  says: Move the item by so many places from where it is now.
  slots:
    item: *item
    amount: A number with its unit, such as 'one place' or '3 positions'
    direction: An adverbial that can follow the amount or come before 'by', such as 'up', 'to the left' or 'later'
to_list:
  says: Move a card of a board out of its list and into another, at any place there.
  slots:
    item: *item
    list: &list A noun phrase for a list of the board, such as 'Done', 'the Done column' or 'the list at (412, 300)'
to_list_edge:
  says: Move a card of a board into another list, to that end of it.
  slots: {item: *item, list: *list, edge: "'the top' or 'the bottom', which can be followed by 'of'"}
to_list_position:
  says: Move a card of a board into another list, so that it ends up at that place there, counted from 1.
  slots: {item: *item, list: *list, place: *place}

named:
  says: A noun phrase for the item of that name. About half are the name alone.
  slots: {name: &name "A name on the screen, such as 'Budget'", noun: &noun "A singular noun, such as 'row', 'tab' or 'card'"}
  optional: [noun]
  fragment: true
named_nth:
  says: A noun phrase for the first or the second of two items that have the same name.
  slots: {name: *name, noun: *noun, ordinal: "'first' or '2nd'"}
  optional: [noun]
  fragment: true
named_in:
  says: A noun phrase for the card of that name that is now in that list. Another list has one too.
  slots: {name: *name, noun: *noun, title: &title "The bare title of a list, such as 'Backlog'"}
  optional: [noun]
  fragment: true
nth:
  says: A noun phrase for an item by its place now. It says nothing of the side to count from.
  slots: {ordinal: &ordinal "'third', '3rd', 'last' or 'second-to-last'", noun: *noun}
  fragment: true
nth_across:
  says: A noun phrase for a tab, column or list by its place now, counted from the left, which it says.
  slots: {ordinal: "'third' or '3rd'", noun: *noun}
  fragment: true
nth_in:
  says: A noun phrase for an item by its place now in the list, table or grid with that title.
  slots: {ordinal: *ordinal, noun: *noun, title: *title}
  fragment: true
neighbour:
  says: >-
    A noun phrase for the item that is now next to the named one, on that side. It must not read as a
    destination when a verb such as "move" comes before it.
  slots: {noun: *noun, side: "A preposition, such as 'below' or 'to the left of'", name: *name}
  fragment: true
at_point:
  says: A noun phrase for the item or list that is now at a rough point of the screen.
  slots: {noun: *noun, point: "'(412, 300)'"}
  fragment: true
list_named:
  says: A noun phrase for the board's list of that title. About half are the title alone.
  slots: {name: *title, noun: "'list' or 'column'"}
  optional: [noun]
  fragment: true
place:
  says: A numbered place in an order, as a noun phrase that can follow 'to', 'in' or 'at'. It uses one of the slots.
  slots: {number: "'3'", ordinal: "'third' or '3rd'"}
  optional: [number, ordinal]
  fragment: true
one_place: {says: "A distance of one place in an order, with its unit.", fragment: true}
places:
  says: A distance of several places in an order, with its unit.
  slots: {number: "'3' or 'three'"}
  fragment: true
directly:
  says: The preposition, with an adverb before it which says that nothing lies between.
  slots: {side: "A preposition, such as 'above' or 'to the left of'"}
  fragment: true
before: {says: "A preposition for earlier in an order, with no direction.", fragment: true}
after: {says: "A preposition for later in an order, with no direction.", fragment: true}
above: {says: "A preposition for higher in a list. Never one that could mean onto.", fragment: true}
below: {says: A preposition for lower in a list., fragment: true}
left_of: {says: A preposition for on the left side of., fragment: true}
right_of: {says: A preposition for on the right side of., fragment: true}
top: {says: "The upper end of a list, with its article. 'of' and a list may follow it.", fragment: true}
bottom: {says: "The lower end of a list, with its article. 'of' and a list may follow it.", fragment: true}
left_end: {says: "The leftmost place of a row of items, with its article.", fragment: true}
right_end: {says: "The rightmost place of a row of items, with its article.", fragment: true}
up: {says: An adverbial for upwards., fragment: true}
down: {says: An adverbial for downwards., fragment: true}
left: {says: An adverbial for leftwards., fragment: true}
right: {says: An adverbial for rightwards., fragment: true}
earlier: {says: "An adverbial for towards the start of an order. Not 'forward' or 'back', which go both ways.", fragment: true}
later: {says: "An adverbial for towards the end of an order. Not 'forward' or 'back', which go both ways.", fragment: true}
