click:
- bring the pointer to {target} and click once
- One left click on {target} is all I need.
- 'Action: click. Element: {target}.'
double_click:
- find {target} and double-click it
- A single click won't do for {target}; it needs a double click.
turn_on:
- get {target} [turned|switched] on
- put {target} in the on state
- Looks like {target} is still off, and I need it on.
turn_off:
- flip {target} to off
- click {target} so that it is no longer enabled
- I'd rather have {target} [off|disabled].
- Right now {target} is on, but it shouldn't be.
check:
- pop a [tick|check mark] in {target}
- I forgot to tick {target}, could you do it?
uncheck:
- click {target} to leave it unchecked
- Someone ticked {target} by mistake; untick it.
toggle:
- flip {target} the other way
- Whichever way {target} is set, I want the opposite.
choose:
- go with {target} out of those options
open_tab:
- hop over to {target}
- bring {target} to the front as the active tab
- The tab I need to be looking at is {target}.
follow:
- click through on {target}
- go where {target} leads
- Let's see the page that {target} points to.
use:
- use the icon that lets me {purpose}
- click whatever will {purpose}
- '[I''m trying to|I just wanna] {purpose}'
- 'Goal: {purpose}. One click on the matching icon does it.'
delete_row:
- get rid of the {row} entry
- delete {row} from this table
- We have no more use for {row}, so that row can be deleted.
edit_row:
- open up {row} so I can edit it
- put the {row} entry into edit mode
- The record I need to edit is {row}.
download_row:
- grab {row} as a download
- start downloading the {row} entry
- Could I get {row} downloaded to this computer?
share_row:
- share out the {row} entry
- find {row} in the table and share it
- '{row} is ready to be shared, so go ahead.'
named:
- the {kind} that reads {name}
- the {name} {kind}
- the {kind} marked {name}
pictured:
- the little {picture} [icon|symbol]
- the button with the {picture} glyph on it
- the {picture} pictogram
at_point:
- the {kind} somewhere around {point}
- the {kind} located close to {point}
- the {kind} by coordinates {point}
nth:
- the {nth} {kind}
- the {kind} that comes {nth}
- the {nth} {kind} in line
nth_last:
- the {nth} {kind} counting back from the end
- the {nth}-from-last {kind}
- the {kind} that is {nth} from the end
last:
- the very last {kind}
- the {kind} that comes last
- the final {kind} of the lot
beside:
- the {kind} sitting just {side} {anchor}
- the closest {kind} {side} {anchor}
- the {kind} that is immediately {side} {anchor}
nth_beside:
- the {nth} {kind} {side} {anchor}
- the {kind} that comes {nth} {side} {anchor}
in_group:
- '{thing} within the {group} [block|group]'
- '{thing} in the part headed {group}'
- '{thing} among the {group} controls'
in_row:
- '{thing} on the line for {row}'
- '{thing} belonging to the {row} row'
- '{thing} in the same row as {row}'
compound:
- '{name} {kind}'
- '{kind} marked {name}'
left:
- to the left of
- on the left-hand side of
- left of
right:
- to the right of
- on the right-hand side of
- right of
above:
- above
- up from
- higher than
below:
- below
- underneath
- down from
noun_checkbox:
- checkbox
- tickbox
- check box
noun_switch:
- switch
- on/off toggle
- toggle switch
noun_radio:
- radio button
- radio choice
- radio
noun_tab:
- tab
- tab header
noun_link:
- link
- hyperlink
- text link
noun_button:
- button
- push button
- btn
noun_icon:
- icon
- icon button
- symbol
noun_item:
- item
- entry
