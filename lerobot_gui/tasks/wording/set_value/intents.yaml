# A {control} is always a singular noun phrase with its own article, made by one of the fragments below. It may be a bare
# name ('Volume') or long ('the lower handle of the second slider from the top'), so never add "the", "'s" or a noun to it.
set:
  says: >-
    Bring the control to exactly this value. It may be a horizontal or vertical slider, one handle of a range, or a dial,
    so use no word that fits only one of them. It does not say which way, nor where the value shows.
  slots:
    control: &control A noun phrase, such as 'the Volume slider' or 'the handle at (412, 300)'
    value: &value A number with any unit, such as '40%', '-3.5 dB', '$120', '45 degrees' or '17'
turn:
  says: Rotate a dial until it has exactly this value. It does not say which way.
  slots: {control: "A noun phrase for a dial, such as 'the Gain knob'", value: *value}
raise:
  says: >-
    Make the value of a slider, handle or dial larger by exactly this amount: added to the present value, never a new
    value or a factor. It names no direction on the screen.
  slots:
    control: *control
    amount: &amount A positive difference with any unit, such as '6 dB', '0.25' or '15 percentage points'
lower:
  says: The same as `raise`, but smaller by the amount.
  slots: {control: *control, amount: *amount}
about:
  says: >-
    Bring a slider or handle to this value, judged on the labelled scale beside its track, since no number shows for it.
    It may be off by the tolerance to either side. The track may be horizontal or vertical.
  slots: {control: *control, value: *value, tolerance: "A positive difference, such as '2 dB' or '3 percentage points'"}
share:
  says: >-
    Put a slider, dial or progress bar at this share of its whole travel, counted from its low end or start. It is a
    position: not a move by that much, and not a share of its present or largest value. It names no direction on the screen.
  slots:
    control: *control
    share: A fraction that can stand before "of", such as 'half', 'two thirds', '3/4' or '35%'
maximum:
  says: Bring a slider, handle or dial to the largest value that it allows. It names no direction on the screen, and no number.
  slots: {control: *control}
minimum:
  says: The same as `maximum`, for the smallest value, which need not be zero or "off".
  slots: {control: *control}
all_the_way:
  says: Move a slider, handle, dial or progress bar in this direction until it goes no further.
  slots:
    control: *control
    direction: An adverb, such as 'left', 'to the right', 'up', 'down', 'clockwise', 'back' or 'forward'
match:
  says: Give the control the value that the other one has now. The other must not change. Both are sliders, or both dials.
  slots: {control: *control, other: "A noun phrase for the one that is copied, such as 'the Bass slider'"}
span:
  says: >-
    Set both handles of a two-handled range, horizontal or vertical: the lower to exactly `low` and the upper to exactly
    `high`, in either order. Never one value somewhere between the two.
  slots:
    control: A noun phrase for the whole range, such as 'the Price range' or 'the third slider from the top'
    low: A number with any unit, such as '$20' or '-12 dB'
    high: The same, such as '$85'
seek:
  says: Bring a media player's progress bar to exactly this time. It does not say which way, and does not ask to play or pause.
  slots:
    control: &bar A noun phrase for a progress bar, or just the name of its recording, such as 'the seek bar' or 'Harbor 12'
    value: A time from the start, such as '2:35' or '1 minute 20 seconds'
skip_ahead:
  says: Move a media player's progress bar later by exactly this long, from where it is.
  slots: {control: *bar, amount: &duration "A duration, such as '30 seconds' or '1 min 5 s'"}
skip_back:
  says: The same as `skip_ahead`, but earlier.
  slots: {control: *bar, amount: *duration}

slider:
  says: A singular noun without an article, for a horizontal or vertical slider with any number of handles.
  fragment: true
range:
  says: A singular noun without an article, for a slider with two handles.
  fragment: true
dial:
  says: A singular noun without an article, for a round control that is turned.
  fragment: true
progress:
  says: A singular noun without an article, for the bar that shows and sets a media player's position.
  fragment: true
named:
  says: The control that has this label. Some templates are the name alone.
  slots:
    name: The label, perhaps in quotes, such as 'Volume'
    noun: &noun A singular noun without an article, such as 'slider' or 'knob'
  optional: [noun]
  fragment: true
only:
  says: The one control of this kind that there is.
  slots: {noun: *noun}
  fragment: true
nth:
  says: The control at this place in a row or column, counted from the given side.
  slots: {ordinal: "'third' or '3rd'", noun: *noun, side: &side "'top', 'bottom', 'left' or 'right'"}
  fragment: true
outermost:
  says: The control of a row or column that lies furthest to this side. It is the whole control, not an end of one.
  slots: {noun: *noun, side: *side}
  fragment: true
namesake:
  says: One of two controls that have the same label, told apart by where it lies.
  slots: {which: "An adjective: 'upper', 'lower', 'left' or 'right'", name: The label of both, noun: *noun}
  fragment: true
beside:
  says: >-
    The control that is the direct neighbour of another. The other is always called by its name and its noun together,
    since a control also lies next to its own label.
  slots:
    noun: *noun
    relation: "'above', 'below', 'to the left of' or 'to the right of'"
    name: The label of the other control
    other: The noun for the other control, such as 'slider'
  fragment: true
reading:
  says: The control that shows this value now, before anything is done. It must not sound like the value wanted.
  slots: {noun: *noun, value: "As on the screen, such as '40%' or '1:05'"}
  fragment: true
at:
  says: The control that lies at or near this point of the screen.
  slots: {noun: *noun, point: &point "'(412, 300)'"}
  fragment: true
handle_at:
  says: The handle of a slider that lies at or near this point of the screen.
  slots: {point: *point}
  fragment: true
low_handle:
  says: The handle of a two-handled range that sets its smaller value. Not the end of its scale.
  slots: {control: &whole "A noun phrase for the range, such as 'the Price range'", side: "Which handle it is: 'left' or 'bottom'"}
  optional: [side]
  fragment: true
high_handle:
  says: The handle of a two-handled range that sets its larger value. Not the end of its scale.
  slots: {control: *whole, side: "Which handle it is: 'right' or 'top'"}
  optional: [side]
  fragment: true
