click:
- put the pointer on {target} and click once
- See {target}? A single click there, please.
- The next thing to click is {target}.
double_click:
- go to {target} and double-click it
- A quick double-click on {target} is what's needed.
- Could you do a double click, right on {target}?
turn_on:
- put {target} in the on state
- I noticed {target} is off, and I want it on.
- 'Desired state of {target}: enabled.'
turn_off:
- get {target} switched off
- put {target} in the off state
- Right now {target} is on, and it shouldn't be.
- Could we have {target} disabled?
check:
- mark {target} as checked
- There should be a check mark in {target}.
uncheck:
- take the tick out of {target}
- leave {target} unchecked by clicking it
- Somebody ticked {target} by mistake; untick it.
toggle:
- flip {target} to its opposite state
- invert {target} once
- Whichever way {target} is set, I want it the other way.
choose:
- go with {target} out of the options
- Of those radio options, my pick is {target}.
open_tab:
- hop over to {target} in the tab bar
- The tab I want showing is {target}.
follow:
- click through on {target}
- I'd like to see the page that {target} links to.
use:
- hit the icon that lets me {purpose}
- find the way to {purpose} and click it
- I'm trying to {purpose}; click whichever icon does that.
- Time to {purpose}.
delete_row:
- strike {row} from the table
- We have no use for {row} any more, so delete it.
edit_row:
- bring up {row} for editing
- I have to edit {row}; can you open it for that?
download_row:
- pull {row} down to my computer
- I'll need {row} offline, so download it.
share_row:
- get the {row} entry shared
- Could {row} be shared, please?
named:
- the {kind} that reads {name}
- the {name} {kind}
- the {kind} captioned {name}
pictured:
- the little {picture} symbol
- the button with the {picture} graphic
- the {picture} icon
at_point:
- the {kind} sitting around {point}
- the {kind} in the vicinity of {point}
nth:
- the {kind} that comes {nth}
- the {nth} {kind} in order
nth_last:
- the {nth} {kind} counting back from the end
- the {kind} that is {nth} from last
last:
- the final {kind}
- the {kind} that comes last
beside:
- the first {kind} you meet {side} {anchor}
- the neighbouring {kind} {side} {anchor}
nth_beside:
- the {nth} {kind} you meet {side} {anchor}
- the {kind} that comes {nth} {side} {anchor}
in_group:
- '{thing} among the {group} controls'
- '{thing} belonging to the {group} group'
- '{thing} (section {group})'
in_row:
- '{thing} on the line for {row}'
- '{thing} belonging to the {row} row'
compound:
- '{name} {kind}'
- '{kind} marked {name}'
left:
- left of
- on the left-hand side of
right:
- right of
- on the right-hand side of
above:
- above
- up from
below:
- beneath
- down from
noun_checkbox:
- tick box
- checkbox
- check box
noun_switch:
- on/off switch
- toggle switch
- switch
noun_radio:
- radio choice
- radio button
noun_tab:
- tab
- tab header
noun_link:
- hyperlink
- text link
noun_button:
- button
- push button
noun_icon:
- icon
- picture button
noun_item:
- entry
- item
