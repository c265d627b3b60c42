# The plain wording, which all splits share. The 505 tasks use it, so a change here changes the benchmark.
move_file:
- Drag {file} to {folder}
- Drag {file} to {folder}
- Move {file} to {folder}
- Move {file} into the {folder} folder
- Drag the file {file} into the folder {folder}
- Drag "{file}" onto "{folder}"
- Put {file} in {folder}
- Drop {file} into {folder}
- Please move the file '{file}' to the folder '{folder}'
- drag and drop {file} on {folder}
- File {file} away under {folder}
- The folder {folder} should hold {file}; move it there
- Into {folder}, drag {file}
rotate:
- Rotate {element} {direction} by {degrees} degrees
- Rotate {element} {direction} by {degrees} degrees
- Rotate {element} by {degrees}° {direction}
- Turn {element} {degrees} degrees {direction}
- Use the rotation handle to turn {element} {direction} by {degrees}°
- Spin {element} {direction} through {degrees} degrees
- Give {element} a {degrees}-degree {direction} rotation
- rotate {element} {degrees} deg {direction}
resize:
- Resize {element} by a factor of {factor} from its {handle}
- Resize the {measure} of {element} to {factor} from its {handle}
- Scale {element} to {percent}% using the {handle}
- Drag the {handle} of {element} until it is {factor} times its {measure}
- '{Verb} {element} to {percent}% of its {measure} from the {handle}'
- Make {element} {factor}x its current {measure} by dragging its {handle}
- From its {handle}, resize {element} by {factor}
apply_effect:
- Apply the {effect} effect to the {clip} clip
- Apply {effect} effect to {clip} clip
- Apply {effect} to {clip}
- Drag {effect} onto {clip} in the timeline
- Add the effect "{effect}" to the clip "{clip}"
- Drop {effect} on the clip {clip}
- Give the clip {clip} the {effect} effect
- put {effect} on {clip}
move_clip:
- Move the clip {clip} to the track {track}
- Move {clip} to {track}
- Drag the {clip} clip onto the {track} track
- Put "{clip}" on track "{track}"
- Shift the clip {clip} over to {track}
- drag {clip} to track {track}
- The track {track} should hold {clip}; move it there
trim_clip:
- Trim the {edge} of the clip {clip} to {time}
- Trim the {edge} of {clip} to {time}
- Drag the {side} edge of {clip} to {time}
- Make the clip {clip} {edge} at {time} by dragging its edge
- Set the {point} point of "{clip}" to {time}
- '{Verb} {clip} so that it {edge}s at {time}'
- move the {side} edge of the {clip} clip to {time}
slider:
- Drag the slider to complete the puzzle
- Slide the piece into the gap
- Move the slider until the piece fits the picture
- Solve the slider puzzle
- Drag the knob to the right so that the puzzle piece fills the hole
- Fit the missing piece into place with the slider
rotate_puzzle:
- Drag the slider to rotate the disc until it matches the picture
- Solve the rotate puzzle
- Turn the middle of the picture upright with the slider
- Slide the knob until the round piece lines up
- Rotate the circle into place
- Use the slider to spin the disc the right way up
drag_piece:
- Drag the piece into the gap
- Solve the drag-and-drop puzzle
- Move the loose piece to where it belongs
- Complete the picture by dragging the jigsaw piece
- Put the puzzle piece in the hole
- Drop the missing piece into place
write:
- Write "{text}" on the canvas
- Write “{text}” on canvas
- Write {text}
- Handwrite "{text}"
- Use the pen to write '{text}'
- Draw the text {text} by hand
- On the canvas, write out "{text}"
click:
- Click {target}
- Click the {target} {role}
- Click the {target} {role}
- Click on the "{target}" {role}
- Press the {role} {target}
- Choose the {target} {role}
- click {target} {role}
- Find the {role} '{target}' and click it
