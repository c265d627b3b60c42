select:
- run the mouse over {target} to select just that
- get {target} highlighted, with nothing around it
- The selection should hold {target} and no more.
- Could you drag-select {target} for me?
select_with_mark:
- highlight {target} along with its trailing {mark}
- select {target} and take in the {mark} after it too
- I need {target} selected, {mark} at the end included.
select_part:
- highlight just the {letters} bit of {target}
- go into {target} and select {letters} alone
- Within {target}, only the characters {letters} should be selected.
select_range:
- sweep a selection that opens with {first} and closes with {last}
- highlight {first}, {last} and everything in between
- Starting on {first} and running through {last}, select the lot, both included.
select_to_end:
- highlight {first} and the remainder of its {unit}
- select from the start of {first} until the {unit} runs out
- From {first} onward, that word included, I want the rest of the {unit} selected.
select_from_start:
- highlight {last} and all that comes before it in its {unit}
- select the opening of the {unit}, up to and including {last}
- The selection should begin where the {unit} begins and end just after {last}.
select_block:
- highlight {block} in its entirety
- drag across {block} from its first character to its last
- Can I have the whole of {block} selected?
select_blocks:
- highlight {units} {first} through {last} in full
- take in all of {units} {first} to {last} with one selection
- 'Selection wanted: {units} {first}-{last}, inclusive.'
select_enclosed:
- highlight what the {marks} enclose, but not the marks
- select the contents of the {marks} only
- There's a bit in {marks}; I want it selected without them.
select_enclosed_in:
- highlight what the {marks} in {block} enclose, but not the marks
- look in {block} for the {marks} and select only their contents
- In {block}, the part inside the {marks} should be selected, marks excluded.
caret_before:
- park the caret right in front of {target}
- click so that the text cursor sits at the very start of {target}
- I want the insertion point just ahead of the first character of {target}.
caret_after:
- park the caret right at the end of {target}
- click so that the text cursor directly follows the last character of {target}
- Straight after {target}, before any space or punctuation, is where the caret goes.
caret_between:
- wedge the caret between {left} and {right} in {target}
- click inside {target}, after {left} and before {right}
- In {target}, the text cursor should have {left} on its left and {right} on its right.
caret_start:
- park the caret where {block} begins
- get the insertion point in front of the first character of {block}
- Could the text cursor go to the very beginning of {block}?
caret_end:
- park the caret where {block} finishes, past any punctuation
- get the insertion point behind the last character of {block}
- The text cursor belongs at the very end of {block}.
quoted:
- “{text}”
- '"{text}"'
- '''{text}'''
literal:
- '{text}'
- the {kind} {text}
- the {kind} that reads {text}
nth:
- the {ordinal} appearance of {text}
- '{text} the {ordinal} time it comes up'
text_after:
- the {text} that comes straight after {other}
- the {text} immediately preceded by {other}
text_before:
- the {text} that comes straight before {other}
- the {text} immediately followed by {other}
text_within:
- the {text} found in {block}
- '{text} as it occurs in {block}'
text_near:
- the {text} sitting around {point}
- '{text} (close to {point})'
word_after:
- the very next word after {other}
- the word that comes on the heels of {other}
word_before:
- the word just ahead of {other}
- the word that comes right before {other}
word_at:
- the word sitting around {point}
- whichever word is near {point}
nth_word:
- the word that comes {ordinal} in {block}
- the {ordinal} word within {block}
unit_nth:
- the {ordinal} {unit} of the text
- the {unit} that comes {ordinal}
unit_number:
- '{unit} no. {number}'
- '{unit} {number} from the top'
unit_with:
- the {unit} where {text} appears
- the {unit} that mentions {text}
unit_starting:
- the {unit} that opens with {text}
- the {unit} that starts off with {text}
unit_ending:
- the {unit} that closes with {text}
- the {unit} finishing on {text}
unit_at:
- the {unit} that passes through about {point}
- the {unit} lying near {point}
sentence_of:
- the sentence that comes {ordinal} in {block}
- the {ordinal} sentence within {block}
