move_to_day:
- rebook {event} to start on {day}, same length
- carry the whole of {event} over to {day}
- 'Change of plan: {event} moves to {day}.'
move_to_time:
- slide all of {event} so that it kicks off at {time}
- Same day, same length, but can {event} begin at {time}?
move_to_day_time:
- pick up {event} and set it down on {day}, starting at {time}
- On {day} at {time} suits everyone, so move {event} there.
move_later:
- put off {event} by {amount}
- slide all of {event} {amount} later
- We're running behind, and {event} has to happen {amount} later.
move_earlier:
- have {event} take place {amount} sooner
- slide all of {event} {amount} earlier
- Could the whole of {event} happen {amount} ahead of its current time?
move_after:
- reschedule {event} to kick off the moment {other} finishes
- slide {event} so that its start meets the end of {other}
- As soon as {other} is over, {event} should begin, so move it there.
move_before:
- reschedule {event} to wrap up the moment {other} begins
- slide all of {event} so that its end meets the start of {other}
- I want {event} moved so it leads straight into {other}, with no time between.
end_at:
- change only the finish of {event}, to {time}
- drag the end of {event} until it's at {time}
- Same start, but {event} should wrap up at {time}.
end_on:
- make {day} the final day of {event} without touching its start
- resize {event} at its end so that it runs through {day}
- The start of {event} is right, but its last day should be {day}.
start_at:
- change only the beginning of {event}, to {time}
- have {event} kick off at {time} while its end stays put
- Same finish, but {event} should begin at {time}.
start_on:
- make {day} the opening day of {event} without touching its end
- resize {event} to begin on {day} and still finish when it does now
- The end of {event} is right, but its first day should be {day}.
lengthen:
- let {event} run on for {amount} longer
- We need more time for {event}; extend it by {amount}.
shorten:
- lop {amount} off the end of {event}
- have {event} wrap up {amount} sooner, from the same start
- Could {event} lose {amount} at its end?
set_length:
- adjust the end of {event} for a total length of {amount}
- have {event} take {amount} altogether, from the same start
- With its start unchanged, {event} should last {amount}.
extend_until:
- fill the time until {other} begins by lengthening {event}
- I'd like {event} extended so it keeps going until {other} kicks off.
titled:
- '{title}'
- '{title}'
- the {title} [appointment|entry]
bar:
- '{title}'
- '{title}'
- the {title} bar
titled_on:
- the {title} that's currently on {day}
- the {title} entry now booked for {day}
titled_at:
- the {title} that currently kicks off at {time}
- the {title} entry now beginning at {time}
starting_at:
- the appointment that now kicks off at {time}
- the entry currently beginning at {time}
starting_on:
- the entry whose first day is {day}
- the item that now begins on {day}
on_day_at:
- the appointment now booked for {time} on {day}
- the entry that currently begins on {day} at {time}
on_day:
- the appointment that's on {day}
- the entry now booked for {day}
nth_on:
- the {ordinal} appointment of the day on {day}
- the event that comes {ordinal} on {day}
last_on:
- the final appointment on {day}
- the event that comes latest on {day}
following:
- the appointment that comes next after {title}
- the first event that follows {title}
preceding:
- the appointment that comes last before {title}
- the event that precedes {title}
in_row:
- the bar on the {row} line
- the booking that's in the row for {row}
at_point:
- the entry sitting around {point}
- the block close to {point}
weekday:
- '{long}'
- '{short}'
date:
- the {nth}
- the {nth} of the month
weekday_date:
- '{long} the {nth}'
- '{short} the {nth}'
month_date:
- the {nth} of {long}
- '{number} {short}'
- '{long} {number}'
- '{short} {nth}'
nth_weekday:
- the month's {ordinal} {weekday}
- the {ordinal} {weekday} in {month}
clock:
- '{h24}'
- '{h12}{lower}'
- '{h12} {upper}'
noon:
- midday
- twelve noon
- noon
full_hour:
- '{digits}{lower}'
- '{word} o''clock'
- '{digits} {upper} sharp'
quarter_past:
- a quarter after {word}
- quarter past {digits}
- '{word} fifteen'
half_past:
- '{word} thirty'
- half past {digits}
quarter_to:
- a quarter till {word}
- quarter to {digits}
minutes:
- '{digits} mins'
- '{digits} minutes'
half_hour:
- a half hour
- thirty minutes
- half an hour
one:
- '{article} {unit}'
- one full {unit}
- a single {unit}
several:
- '{word} {units}'
- '{digits} full {units}'
- '{digits} {units}'
hours_and_half:
- '{word} and a half hours'
- '{digits}.5 hrs'
hours_minutes:
- '{hours} {unit} and {minutes} mins'
- '{hours}h {minutes}m'
