select:
- sweep the mouse across {target} to select just that
- select {target}, nothing on either side
- The bit I need selected is {target}.
- Can you select exactly {target} for me?
select_with_mark:
- select {target} plus the {mark} after it
- drag over {target} and take in its trailing {mark} too
- The selection should hold {target} along with the {mark} that follows.
select_part:
- select just the {letters} bit of {target}
- go inside {target} and select only {letters}
- Not all of {target}, only the characters {letters} should be selected.
select_range:
- select the passage that opens with {first} and closes with {last}
- press at the start of {first} and release at the end of {last}
- Everything from {first} through {last}, both included, needs selecting.
- 'Selection start: {first}. Selection end: {last}. Inclusive.'
select_to_end:
- select {first} and the remainder of its {unit}
- drag from just before {first} to where that {unit} finishes
- Starting with {first}, I want the rest of the {unit} selected.
select_from_start:
- select the {unit} from its beginning up to and including {last}
- select {last} together with all that precedes it in its {unit}
- The selection should begin where the {unit} does and stop right after {last}.
select_block:
- drag across {block} from beginning to end
- Could I have the whole of {block} selected?
select_blocks:
- select {units} {first} thru {last} in full
- drag a selection over {units} {first}-{last}
- Counting from the top, {units} {first} to {last} should all be selected.
select_enclosed:
- select whatever the {marks} enclose, but not the marks
- select the inner text of the {marks}
- There's one pair of {marks}; I need only its contents selected.
select_enclosed_in:
- find the {marks} in {block} and select just their contents
- select what's wrapped in {marks} in {block}, leaving the marks out
- In {block}, only the text inside the {marks} should be selected.
caret_before:
- park the cursor right in front of {target}
- click so the caret lands just before {target}
- The insertion point belongs at the very start of {target}.
caret_after:
- park the cursor right at the end of {target}
- click just past the last character of {target}
- I want the caret blinking immediately after {target}.
caret_between:
- wedge the cursor between {left} and {right} in {target}
- click inside {target}, after the {left} and before the {right}
- In {target}, the caret should have {left} on its left and {right} on its right.
caret_start:
- take the cursor to where {block} begins
- click ahead of the first character of {block}
- Caret at the very beginning of {block}, please.
caret_end:
- leave the cursor where {block} finishes
- click after the very last character of {block}
- The tail end of {block} is where I need the insertion point.
quoted:
- '"{text}"'
- '''{text}'''
- “{text}”
- ‘{text}’
literal:
- '{text}'
- the {kind} {text}
- the {kind} that reads {text}
nth:
- the {ordinal} appearance of {text}
- the {ordinal} {text} in the text
- '{text} the {ordinal} time it shows up'
text_after:
- the {text} that comes straight after {other}
- the {text} preceded by {other}
text_before:
- the {text} that comes straight before {other}
- the {text} that has {other} right after it
text_within:
- the {text} found in {block}
- '{text} as it occurs in {block}'
text_near:
- '{text} over by {point}'
- the {text} somewhere around {point}
word_after:
- the next word after {other}
- the word that comes straight after {other}
word_before:
- the word just ahead of {other}
- the word that comes straight before {other}
word_at:
- the word sitting around {point}
- whichever word is near {point}
nth_word:
- the {ordinal} word within {block}
- the word that comes {ordinal} in {block}
unit_nth:
- the {ordinal} {unit}
- the text's {ordinal} {unit}
- the {unit} that comes {ordinal}
unit_number:
- '{unit} {number}'
- '{unit} no. {number}'
- '{unit} #{number}'
unit_with:
- the {unit} that mentions {text}
- the {unit} where {text} appears
unit_starting:
- the {unit} that opens with {text}
- the {unit} whose beginning is {text}
unit_ending:
- the {unit} that finishes with {text}
- the {unit} closing on {text}
unit_at:
- the {unit} that passes through {point}
- the {unit} lying around {point}
sentence_of:
- the {ordinal} sentence within {block}
- the sentence that comes {ordinal} in {block}
