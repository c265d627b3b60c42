# A whole instruction serves calendars, timelines and Gantt charts alike, and time may run down or to the right.
# So it names no direction on the screen, and no top, bottom, left or right edge.
move_to_day:
  says: >-
    Move the whole event so that it starts on that day. Its length, and its time of day if it has one, stay.
    It may last several days, and the day may be earlier or later.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
move_to_time:
  says: >-
    Move the whole event so that it starts at that time on the same day. Its length stays. The time may be
    earlier or later. It must not read as moving the start alone.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    time: "A time of day with no preposition: '14:30', '2:30 pm', 'half past two', 'noon'"
move_to_day_time:
  says: >-
    Move the whole event so that it starts on that day at that time. Its length stays. Either may be what it
    already has.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
    time: "A time of day with no preposition: '14:30', '2:30 pm', 'half past two', 'noon'"
move_later:
  says: >-
    Move the whole event later by the amount. Its length stays. Never 'back' or 'forward' alone, which people
    read both ways.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    amount: "A length of time, singular or plural: '45 minutes', 'an hour', 'three days'"
move_earlier:
  says: >-
    Move the whole event earlier by the amount. Its length stays. Never 'back' or 'forward' alone.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    amount: "A length of time, singular or plural: '45 minutes', 'an hour', 'three days'"
move_after:
  says: >-
    Move the whole event so that it starts exactly when the other ends, with no gap. Its length stays. It is
    about time, never about rows or a list's order.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    other: "The same for a second event, which stays where it is"
move_before:
  says: >-
    Move the whole event so that it ends exactly when the other starts, with no gap. Its length stays. It is
    about time, never about rows.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    other: "The same for a second event, which stays where it is"
end_at:
  says: >-
    Resize the event so that it ends at that time. Its start stays. It may become longer or shorter, so imply
    neither, and it must not read as moving the whole event.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    time: "A time of day with no preposition: '14:30', '2:30 pm', 'half past two', 'noon'"
end_on:
  says: >-
    Resize the event so that this day is the last one that it covers. Its start stays. It may become longer or
    shorter, and it must not read as moving the whole event.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
start_at:
  says: >-
    Resize the event so that it starts at that time. Its end stays, which must be plain from the words. It may
    become longer or shorter.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    time: "A time of day with no preposition: '14:30', '2:30 pm', 'half past two', 'noon'"
start_on:
  says: >-
    Resize the event so that this day is the first one that it covers. Its end stays, which must be plain from
    the words. It may become longer or shorter.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
lengthen:
  says: >-
    Make the event longer by the amount, at its end. Its start stays; a plain 'extend' is taken to mean that.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    amount: "A length of time, singular or plural: '45 minutes', 'an hour', 'three days'"
shorten:
  says: >-
    Make the event shorter by the amount, at its end. Its start stays; say so, or name the end.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    amount: "A length of time, singular or plural: '45 minutes', 'an hour', 'three days'"
set_length:
  says: >-
    Move the event's end so that it lasts the amount in all. Its start stays; say so, or name the end. It may
    become longer or shorter.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    amount: "A length of time, singular or plural: '45 minutes', 'an hour', 'three days'"
extend_until:
  says: >-
    Make the event longer, so that it ends exactly when the other starts. Its start stays.
  slots:
    event: "A noun phrase for the event or task: a bare name, or one that starts with 'the' and may end in a day, a time or a point"
    other: "The same for a second event, which stays where it is"
titled:
  says: >-
    An event in a calendar, by its title. Most often the title alone.
  slots:
    title: "The title as it stands on the screen: 'Budget 12'"
  fragment: true
bar:
  says: >-
    A task or booking in a timeline or Gantt chart, by its title. Most often the title alone.
  slots:
    title: "The title as it stands on the screen: 'Budget 12'"
  fragment: true
titled_on:
  says: >-
    The event with that title that is on that day. It must not read as where the event is to go.
  slots:
    title: "The title as it stands on the screen: 'Budget 12'"
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
  fragment: true
titled_at:
  says: >-
    The event with that title that starts at that time. It must not read as where the event is to go.
  slots:
    title: "The title as it stands on the screen: 'Budget 12'"
    time: "A time of day with no preposition: '14:30', '2:30 pm', 'half past two', 'noon'"
  fragment: true
starting_at:
  says: >-
    The event that starts at that time, where one day is shown.
  slots:
    time: "A time of day with no preposition: '14:30', '2:30 pm', 'half past two', 'noon'"
  fragment: true
starting_on:
  says: >-
    The event or task, of one or more whole days, that starts on that day.
  slots:
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
  fragment: true
on_day_at:
  says: >-
    The event that starts on that day at that time.
  slots:
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
    time: "A time of day with no preposition: '14:30', '2:30 pm', 'half past two', 'noon'"
  fragment: true
on_day:
  says: >-
    The event on that day, as if there were just one. Do not say 'only'.
  slots:
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
  fragment: true
nth_on:
  says: >-
    An event by its place in the order of time on that day.
  slots:
    ordinal: "'second' or '2nd'"
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
  fragment: true
last_on:
  says: >-
    The latest of the events on that day.
  slots:
    day: "A day with no preposition, which can follow 'on' or 'to': 'Thursday', 'the 14th', 'March 14'"
  fragment: true
following:
  says: >-
    The next event after the one with that title, on the same day. There may be a gap between them.
  slots:
    title: "The title as it stands on the screen: 'Budget 12'"
  fragment: true
preceding:
  says: >-
    The last event before the one with that title, on the same day. There may be a gap between them.
  slots:
    title: "The title as it stands on the screen: 'Budget 12'"
  fragment: true
in_row:
  says: >-
    The one bar in the timeline's row that has that label.
  slots:
    row: "The row's label"
  fragment: true
at_point:
  says: >-
    The event or bar at a rough point of the screenshot.
  slots:
    point: "'(412, 300)'"
  fragment: true
weekday:
  says: >-
    A day of the week shown, by one form of its name. Never 'next' or 'last'.
  slots:
    long: "'Thursday'"
    short: "'Thu'"
  optional: [long, short]
  fragment: true
date:
  says: >-
    A day by its number in the month, with 'the'.
  slots:
    nth: "'14th'"
  fragment: true
weekday_date:
  says: >-
    A day by one form of its weekday, and its number in the month.
  slots:
    long: "'Thursday'"
    short: "'Thu'"
    nth: "'14th'"
  optional: [long, short]
  fragment: true
month_date:
  says: >-
    A day by one form of its month and one of its number.
  slots:
    long: "'March'"
    short: "'Mar'"
    number: "'14'"
    nth: "'14th'"
  optional: [long, short, number, nth]
  fragment: true
nth_weekday:
  says: >-
    A day as the so-manieth such weekday of its month.
  slots:
    ordinal: "'second'"
    weekday: "'Tuesday'"
    month: "'March'"
  optional: [month]
  fragment: true
clock:
  says: >-
    A time of day in figures, as h24 alone or as h12, mostly with one form of am or pm.
  slots:
    h24: "'14:30'"
    h12: "'2:30'"
    lower: "'pm'"
    upper: "'PM'"
  optional: [h24, h12, lower, upper]
  fragment: true
noon:
  says: >-
    Twelve o'clock in the day.
  fragment: true
full_hour:
  says: >-
    A time of day on the hour, with one form of the hour on a 12-hour dial. Am or pm may be left out, but
    never give a bare number.
  slots:
    digits: "'2'"
    word: "'two'"
    lower: "'pm'"
    upper: "'PM'"
  optional: [digits, word, lower, upper]
  fragment: true
quarter_past:
  says: >-
    The time 15 minutes after that hour, with one form of the hour.
  slots:
    digits: "'2'"
    word: "'two'"
  optional: [digits, word]
  fragment: true
half_past:
  says: >-
    The time 30 minutes after that hour, with one form of the hour.
  slots:
    digits: "'2'"
    word: "'two'"
  optional: [digits, word]
  fragment: true
quarter_to:
  says: >-
    The time 15 minutes before that hour, with one form of the hour.
  slots:
    digits: "'2'"
    word: "'two'"
  optional: [digits, word]
  fragment: true
minutes:
  says: >-
    A length of so many minutes.
  slots:
    digits: "'45'"
  fragment: true
half_hour:
  says: >-
    A length of 30 minutes, in words.
  fragment: true
one:
  says: >-
    A length of one hour, day or week.
  slots:
    unit: "'hour', 'day' or 'week'"
    article: "'an' or 'a', to suit the unit"
  optional: [article]
  fragment: true
several:
  says: >-
    A length of two or more hours, days or weeks, with one form of the number.
  slots:
    digits: "'2'"
    word: "'two'"
    units: "'hours', 'days' or 'weeks'"
  optional: [digits, word]
  fragment: true
hours_and_half:
  says: >-
    A length of so many hours, one or more, and a half, with one form of the number.
  slots:
    digits: "'2'"
    word: "'two'"
  optional: [digits, word]
  fragment: true
hours_minutes:
  says: >-
    A length in hours and minutes.
  slots:
    hours: "'1'"
    unit: "'hour' or 'hours', to suit"
    minutes: "'15'"
  optional: [unit]
  fragment: true
