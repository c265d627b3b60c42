name:
- '{text}'
- “{text}”
ordinal:
- '{word}'
- '{word}'
- '{digits}'
in_context:
- Thanks for holding. What I'd like you to do now is {command}.
- Okay so, um, {command}, and that should be it.
- The previous action took effect as expected. To keep the task moving, I will {command}.
- Whenever you're ready, everyone, {command}.
- 'Progress so far: two of three subgoals met. Remaining subgoal: {command}.'
- My wrist is playing up today, so would you be a dear and {command}?
- Nothing changed after my last attempt, so I should try again and {command}.
- Sorry to bother you again, but I still need you to {command}. [Cheers|Much appreciated]!
- 'Test step [4|7|12]: {command}. The result is verified separately.'
- Don't overthink it, just {command}.
- Is there any chance you could {command} for me right now?
- We're nearly finished here. Before we wrap up, {command}; I'll take it from there.
with_mention:
- I've already sorted out {other}, so all you have to do is {command}.
- Please {command}. As for {other}, it can stay the way it is.
- You'll also see {other} there, but that isn't the one I mean. Just {command}.
- '{other} was handled in an earlier step. This step: {command}.'
- Go ahead and {command} (hands off {other}, though).
- There's nothing wrong with {other}. I only need you to {command}.
- Now {command}, keeping in mind that {other} needs no attention.
- 'Out of scope: {other}. In scope: {command}.'
prohibition:
- We'll {command} tomorrow, once it's approved. Nothing for now.
- 'Just out of curiosity, and without doing it: is it even possible to {command}?'
- The step "{command}" has been withdrawn, so skip it.
- It would be a mistake to {command}, so please hold off.
- Explain in words only how a person would {command}.
- Wait until I give the go-ahead before you {command}.
- The customer no longer wants us to {command}.
- Under no circumstances should you {command}.
- Hang on, no, there's no need to {command} after all.
other_screen:
- Pick up your phone and {command} there, not on this computer.
- Over on the tablet, {command}.
- 'This one is for my other laptop rather than the screen you see: {command}.'
- Please {command} on the monitor that isn't being shared.
- 'Target device: the Android handset, not this desktop. Action: {command}.'
- Walk over to the kiosk in the lobby and {command} on it.
- In the iPhone app, as opposed to here, {command}.
- I need you to {command}, but on my colleague's machine down the hall.
- On the living room TV, {command}.
unsupported:
- Key in "{text}" where it says {thing}.
- Bring up the context menu of {thing} with the right mouse button.
- Rest the pointer over {thing} without clicking, so that its tooltip shows.
- '{thing} should be renamed to "{text}".'
- I need a second copy of {thing}, so duplicate it.
- With {thing} focused, hit [Enter|Escape|F2] on the keyboard.
- Put {thing} on the clipboard with Ctrl+C.
- Give {thing} a middle click.
- Read {thing} out loud to me.
foreign:
- advance the white queen's pawn two squares on the chess board
- pan the map until the town of {name} is in the middle
- Lay the seven of hearts on the eight of spades.
- That loose jigsaw piece belongs in the hole, so drag it there.
- In the video editor, shorten the {name} clip by two seconds.
- Draw a card from the stock in this game of solitaire.
- Castle kingside for me, would you?
- The {name} effect needs dragging onto the opening clip of the video.
- Turn the round cut-out until the picture puzzle looks whole.
- Take the black bishop with the knight.
plain_click:
- give {point} a single click
- One left click on location {point}.
plain_double_click:
- give {point} a double click
- Two quick clicks on location {point}.
plain_drag:
- with the button held, travel from {start} to {end}
- 'Start: {start}. End: {end}. Drag between them.'
