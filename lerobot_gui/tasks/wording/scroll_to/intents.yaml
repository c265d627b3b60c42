# Scrolling is done by dragging a scrollbar, so no template speaks of a wheel or of keys. An area is a list, a table,
# a document or a gallery, and scrolls vertically or horizontally: a template says neither unless a slot does.
# Where an intent has {area} and {bar}, every template has one of the two.
reveal:
  says: Scroll the area until the entry is in view. It does not say which way, and nothing is to be clicked.
  slots:
    entry: "The name of a row, a column, a heading or a picture: 'Invoice 1042'"
    area: "A noun phrase: 'the Orders table', 'the left list', 'the gallery at (412, 300)'"
    bar: "A noun phrase for what is dragged: 'the scrollbar of the Orders table', 'the thumb at (412, 300)'"
  optional: [area, bar]
reveal_alone:
  says: As `reveal`, where only one thing scrolls, which is not named.
  slots: {entry: "A name: 'Invoice 1042'"}
reveal_towards:
  says: Scroll the area in this direction until the entry is in view. The thumb moves in that direction too.
  slots:
    entry: "A name: 'Invoice 1042'"
    direction: "A bare adverb: 'up', 'down', 'left' or 'right'"
    area: A noun phrase, as for `reveal`
    bar: A noun phrase, as for `reveal`
  optional: [area, bar]
reveal_towards_alone:
  says: As `reveal_towards`, where only one thing scrolls, which is not named.
  slots: {entry: "A name: 'Invoice 1042'", direction: "A bare adverb: 'up', 'down', 'left' or 'right'"}
to_end:
  says: >-
    Scroll the area all the way to one end. Every template says which, with {end} or {direction}, and that it is
    the whole way. It does not imply that the area has been there before.
  slots:
    end: "A noun phrase that can follow 'to' or 'at': 'the bottom', 'the far left'"
    direction: "A bare adverb for the same: 'up', 'down', 'left' or 'right'"
    area: A noun phrase, as for `reveal`
    bar: A noun phrase, as for `reveal`
  optional: [end, direction, area, bar]
to_end_alone:
  says: As `to_end`, where only one thing scrolls, which is not named.
  slots:
    end: "A noun phrase that can follow 'to' or 'at': 'the bottom', 'the far left'"
    direction: "A bare adverb for the same: 'up', 'down', 'left' or 'right'"
  optional: [end, direction]
align:
  says: >-
    Scroll the area until the entry shows at this side of the view. It must be plain that this is scrolling, and
    not moving the entry among the others. It does not say which way.
  slots:
    entry: "A name: 'Invoice 1042'"
    side: "'top' or 'left'"
    area: A noun phrase, as for `reveal`
    bar: A noun phrase, as for `reveal`
  optional: [area, bar]
centre:
  says: >-
    Scroll the area until the entry is about in the middle of the view. It must be plain that this is scrolling.
    It does not say which way.
  slots:
    entry: "A name: 'Invoice 1042'"
    area: A noun phrase, as for `reveal`
    bar: A noun phrase, as for `reveal`
  optional: [area, bar]
share:
  says: >-
    Scroll the area TO the position at this share of its whole range, counted from its start. It may be before or
    past that position now, so it must not read as scrolling BY that much, nor in some direction.
  slots:
    share: "Fits before 'of the way': '35%', 'half', 'two thirds', 'a quarter'"
    way: "Fits after 'of the way': 'down' or 'across'"
    origin: "The side where the range starts: 'top' or 'left'"
    area: A noun phrase, as for `reveal`
    bar: A noun phrase, as for `reveal`
  optional: [way, origin, area, bar]

list_noun: {says: A bare singular noun for a scrolling list., fragment: true}
table_noun: {says: A bare singular noun for a table., fragment: true}
document_noun: {says: A bare singular noun for a text with headings., fragment: true}
gallery_noun: {says: A bare singular noun for a grid or strip of pictures., fragment: true}
area_noun: {says: A bare singular noun for a scrolling area of any kind., fragment: true}
top_end: {says: A noun phrase for the top end of what scrolls. It follows 'to' or 'at'., fragment: true}
bottom_end: {says: The same for the bottom end., fragment: true}
left_end: {says: The same for the left end. It must mean the very end and not just leftwards., fragment: true}
right_end: {says: The same for the right end. It must mean the very end and not just rightwards., fragment: true}
titled:
  says: A noun phrase for the area that has this title. It must not be taken for an entry's name, so it has a noun.
  slots: {title: "The title: 'Orders'", noun: "A bare noun: 'list', 'table'"}
  optional: [noun]
  fragment: true
placed:
  says: A noun phrase for the area at this place among two or three.
  slots: {place: "'left', 'right', 'top', 'bottom' or 'middle'", noun: A bare noun}
  fragment: true
the:
  says: The noun with a definite article, and nothing that tells one such area from another.
  slots: {noun: A bare noun}
  fragment: true
area_at:
  says: A noun phrase for the area at a rough point of the screenshot.
  slots: {noun: A bare noun, point: "'(412, 300)'"}
  fragment: true
bar_of:
  says: A noun phrase for the area's scrollbar or its thumb, as the thing that is dragged.
  slots: {area: "A noun phrase: 'the Orders table'", orientation: "'vertical' or 'horizontal'"}
  optional: [orientation]
  fragment: true
thumb_at:
  says: A noun phrase for the scrollbar's thumb that is now at a rough point.
  slots: {point: "'(412, 300)'"}
  fragment: true
