move_to_day:
- shift all of {event} so that it begins on {day}
- 'Change of plan: {event} is moving to {day}.'
move_to_time:
- reschedule {event} for {time} that same day
- slide the whole of {event} to a {time} start
- Could we do {event} at {time} instead, same length?
move_to_day_time:
- rebook {event} for {time} on {day}
- pick up {event} and drop it on {day} at {time}
- 'New slot for {event}: {day}, {time}.'
move_later:
- slide the whole of {event} {amount} later
- We're running behind, so {event} has to happen {amount} later.
move_earlier:
- hold {event} {amount} sooner than planned
- pull the whole of {event} earlier by {amount}
- Can {event} take place {amount} earlier?
move_after:
- reschedule {event} to begin the moment {other} finishes
- slide {event} so it follows {other} with no break
- As soon as {other} is over, {event} should start; move it there.
move_before:
- reschedule {event} to wrap up just as {other} begins
- slide {event} so it leads straight into {other} with no gap
- I want {event} moved to finish exactly when {other} kicks off.
end_at:
- resize {event} to finish at {time}
- Same start for {event}, but it now wraps up at {time}.
end_on:
- resize {event} so its last day is {day}
- drag just the finish of {event} to {day}
- Keeping its start, {event} should run through {day}.
start_at:
- drag only the beginning of {event} to {time}
- have {event} begin at {time} while its end stays put
- The finish of {event} is fixed, but its start changes to {time}.
start_on:
- resize {event} to begin on {day}, same end date
- make {day} the first day of {event} without moving its end
- 'Only the start of {event} changes: it''s now {day}.'
lengthen:
- tack {amount} onto the end of {event}
- let {event} run {amount} longer
- We need more time for {event}, so extend it by {amount}.
shorten:
- chop {amount} off the end of {event}
- have {event} finish {amount} sooner, with the same start
- Start unchanged, {event} should be {amount} shorter.
set_length:
- adjust the end of {event} so it lasts {amount} altogether
- make {event} run for {amount} from its current start
- 'Total duration for {event}: {amount}. Keep the start.'
extend_until:
- stretch {event} right up to the start of {other}
- let {event} run on until {other} begins
- The gap before {other} should be filled by making {event} longer.
titled:
- '{title}'
- '{title}'
- the {title} appointment
- the calendar entry {title}
bar:
- '{title}'
- '{title}'
- the bar for {title}
- the {title} task
titled_on:
- the {title} that's currently on {day}
- the {title} entry now booked for {day}
titled_at:
- the {title} that currently starts at {time}
- the {title} entry now beginning at {time}
starting_at:
- the event that kicks off at {time}
- the appointment now beginning at {time}
starting_on:
- the item that currently begins on {day}
- the entry whose first day is {day}
on_day_at:
- the appointment that begins at {time} on {day}
- the event I have on {day} at {time}
on_day:
- the event I have on {day}
- the entry currently booked for {day}
nth_on:
- the {ordinal} appointment I have on {day}
- the event that comes {ordinal} on {day}
last_on:
- the final appointment I have on {day}
- the event that comes last on {day}
following:
- the next appointment that comes after {title}
- the event that follows {title} that day
preceding:
- the last appointment that comes before {title}
- the event that precedes {title} that day
in_row:
- the bar on the {row} line
- the task in the row marked {row}
at_point:
- the entry sitting around {point}
- the block found near {point}
weekday:
- '{long}'
- '{short}'
- '{long}'
date:
- the {nth}
- the {nth} of the month
weekday_date:
- '{long} the {nth}'
- '{short} {nth}'
- '{long}, the {nth}'
month_date:
- '{number} {long}'
- '{short} {nth}'
- the {nth} of {long}
- '{long} {number}'
nth_weekday:
- the {ordinal} {weekday} in {month}
- the month's {ordinal} {weekday}
clock:
- '{h24}'
- '{h12}{lower}'
- '{h12} {upper}'
noon:
- midday
- noon
- 12 noon
full_hour:
- '{digits}{lower}'
- '{word} o''clock'
- '{digits} {upper}'
quarter_past:
- quarter past {word}
- a quarter after {digits}
half_past:
- half past {word}
- half past {digits}
quarter_to:
- quarter to {word}
- a quarter before {digits}
minutes:
- '{digits} mins'
- '{digits} minutes'
half_hour:
- half an hour
- a half hour
- thirty minutes
one:
- '{article} {unit}'
- one full {unit}
- 1 {unit}
several:
- '{digits} {units}'
- '{word} {units}'
- '{word} whole {units}'
hours_and_half:
- '{word} and a half hours'
- '{digits}.5 hrs'
hours_minutes:
- '{hours}h {minutes}m'
- '{hours} {unit} and {minutes} mins'
