name:
- '{text}'
- '"{text}"'
- '{text}'
- ‘{text}’
ordinal:
- '{word}'
- '{word}'
- '{digits}'
in_context:
- When you get a second, {command}, [thanks|cheers].
- I'm on a call and my hands are full, so could you {command} for me?
- The previous action went through as expected. What remains is to {command}.
- Hello, sorry for my English. I need that you {command}. Thank you in advance.
- 'Observation: the screen has finished loading. Plan: {command}, then report back.'
- '[pls|plz] {command} [asap|thx]'
- Almost there! All that's left for you to do is {command}.
- My last attempt had no visible effect, so I will try once more and {command}.
- Would you be so kind as to {command}? It would save me some trouble.
- 'Subgoal [2|3|4] of 5: {command}. The later ones will be sent separately.'
- We talked it over this morning and agreed to {command}, so go for it.
- I don't have time to do it myself, just {command}.
- To satisfy the user's request, the agent should now {command}.
- Any chance you could {command} while I grab a coffee?
with_mention:
- '{other} is already how I want it, so just {command}.'
- Please {command}; {other} can stay as it is.
- I took care of {other} earlier. Now {command}.
- Without disturbing {other}, {command}.
- Never mind {other}, what I need is for you to {command}.
- Could you {command}? This has nothing to do with {other}.
- 'Next action: {command}. ({other} needs no [change|attention].)'
- Hands off {other}, [pls|ok], only {command}.
- 'You''ll also see {other} there, but that''s not the one I mean: {command}.'
- Go ahead and {command}, and keep clear of {other}, which a colleague has signed off.
- 'The step involving {other} is complete, which leaves one thing: {command}.'
prohibition:
- Whatever happens, you must not {command}.
- I was going to ask you to {command}, but I've changed my mind.
- Hold off for now; we'll {command} [tomorrow|next week|once it's approved].
- 'Just curious, no action yet: is it even possible to {command}?'
- Please [don't|do not] {command}, it's fine the way it is.
- Scratch that, there's no longer any need to {command}.
- 'Constraint: the agent is not permitted to {command}.'
- How would someone {command}, in theory? Only explain.
- It is forbidden to {command}, thank you for understanding.
- It would be a mistake to {command}, so let's skip it.
- The step "{command}" has been [cancelled|dropped from the plan].
- Wait until I give the word before you {command}.
other_screen:
- Grab my [phone|tablet] and {command} there.
- Over on the other laptop, not this one, {command}.
- Please {command} on the [meeting room|reception] computer rather than here.
- 'This one is for the iPad: {command}.'
- 'Target device: the user''s Android handset. Action: {command}.'
- My second monitor, which you can't see, is where I need you to {command}.
- Could you {command} in the mobile app on my phone?
- Not this screen!! On the TV, {command}.
- My colleague has the same thing open on her machine; {command} on hers.
unsupported:
- What is {thing} actually for?
- right-click on {thing} to bring up its context menu
- Change the name of {thing} so that it reads "{text}".
- Let the pointer rest over {thing} without clicking.
- I need a duplicate of {thing}.
- With {thing} in focus, hit [Enter|Escape|the space bar|Ctrl+Z].
- spin the mouse wheel a few notches over {thing}
- Can you tell me what colour {thing} is?
- Next, use the keyboard to enter '{text}' at {thing}.
- Who was the last person to change {thing}?
foreign:
- slot the last jigsaw piece into the gap in the sky
- Take the black bishop with my knight.
- pan the map until {name} is in the middle
- In the video editor, shorten the clip {name} by pulling in its tail.
- The seven of hearts should go on the eight of spades.
- drop a crossfade effect on the video clip {name}
- Could you castle kingside for me?
- Next, drag the map pin over to {name} Street.
- turn the picture puzzle's tile until the photo lines up
- Flip over the top playing card of the stock pile.
- I want the {name} footage moved to the second video track.
plain_click:
- put the cursor on {point} and click there
- 'Click target: {point}'
plain_double_click:
- put the cursor on {point} and double-click there
- 'Double-click target: {point}'
plain_drag:
- hold down at {start} and pull to {end}
- Finish at {end} a drag begun at {start}.
