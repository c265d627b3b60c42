# Selecting is done with the mouse. No template may ask to copy, edit or format the text, or for a key. None may
# say what kind of program holds the text. A slot that holds a fragment brings its own article and quotes.
select:
  says: Select exactly this piece of text, with no space or punctuation around it. It may be one word or several.
  slots:
    target: "A noun phrase: `literal`, `nth`, `nth_word`, a `text_…` or a `word_…`, such as: the second 'oak'"
select_with_mark:
  says: Select a word or number together with the one punctuation mark that directly follows it.
  slots:
    target: "A noun phrase: `literal`, `nth`, `text_near` or `word_at`"
    mark: "A singular noun without an article: 'comma', 'question mark'"
select_part:
  says: Select only these characters inside a word or number, and not the rest of it. They may be digits.
  slots:
    letters: "Two to five characters, already in quotes: 'arb'"
    target: "A noun phrase for the word: `literal`, `nth`, `text_near` or `word_at`"
select_range:
  says: >-
    Select one stretch from the first character of `first` to the last character of `last`. Both are included, so
    it is never just what lies between them. `first` comes earlier in the text.
  slots:
    first: "A noun phrase for one word: `literal`, `nth`, `text_near` or `word_at`"
    last: The same kind of noun phrase
select_to_end:
  says: Select from this word, included, to the very end of the sentence, line or paragraph that it is in.
  slots:
    first: "A noun phrase for one word: `literal`, `nth`, `text_near` or `word_at`"
    unit: "'sentence', 'line' or 'paragraph'"
select_from_start:
  says: Select from the start of the sentence, line or paragraph that this word is in, through the word, included.
  slots:
    last: "A noun phrase for one word: `literal`, `nth`, `text_near` or `word_at`"
    unit: "'sentence', 'line' or 'paragraph'"
select_block:
  says: Select all of one sentence, line or paragraph, with any closing punctuation. Only the slot says which kind.
  slots:
    block: "A noun phrase: a `unit_…` or `sentence_of`, such as: line 4, or: the sentence with 'oak' in it"
select_blocks:
  says: >-
    Select a run of two or more whole sentences, lines or paragraphs, counted from the top of the text. Both ends
    and all between are included.
  slots: {units: "'sentences', 'lines' or 'paragraphs'", first: "A number: '2'", last: "A greater number: '5'"}
select_enclosed:
  says: Select what stands inside the text's only pair of such marks, without the marks themselves.
  slots: {marks: "A plural noun without an article: 'parentheses', 'square brackets' or 'quotation marks'"}
select_enclosed_in:
  says: Select what stands inside the pair of such marks in this sentence or line, without the marks themselves.
  slots:
    marks: "A plural noun without an article: 'parentheses'"
    block: "A noun phrase: a `unit_…` or `sentence_of`"
caret_before:
  says: Put the text caret directly before the first character of this word or number, with nothing selected.
  slots:
    target: "A noun phrase: `literal`, `nth`, `nth_word`, a `text_…` or a `word_…`"
caret_after:
  says: >-
    Put the text caret directly after the last character of this word or number, ahead of any space or punctuation,
    with nothing selected.
  slots:
    target: "A noun phrase: `literal`, `nth`, `nth_word`, a `text_…` or a `word_…`"
caret_between:
  says: Put the text caret between two adjacent characters inside a word or number. They may be digits.
  slots:
    left: "The character before the caret, already in quotes: 'r'"
    right: "The character after it, already in quotes: 'b'"
    target: "A noun phrase for the word: `literal`, `nth`, `text_near` or `word_at`"
caret_start:
  says: Put the text caret before the first character of a sentence, line or paragraph, with nothing selected.
  slots:
    block: "A noun phrase: a `unit_…` or `sentence_of`"
caret_end:
  says: Put the text caret at the very end of a sentence, line or paragraph, after any closing punctuation.
  slots:
    block: "A noun phrase: a `unit_…` or `sentence_of`"

quoted:
  says: Text from the screen, always inside some kind of quotes, with nothing else.
  slots: {text: "The characters: of the oak"}
  fragment: true
literal:
  says: This very text. Some templates are the text alone, and others say what kind of thing it is.
  slots:
    text: "One or more words, in quotes where they need them: 'oak'"
    kind: "'word', 'number', 'phrase' or 'text'"
  optional: [kind]
  fragment: true
nth:
  says: One occurrence of a text that stands several times, counted in reading order through the whole text.
  slots: {ordinal: "'second', '2nd' or 'last'", text: "One or more words, in quotes where they need them"}
  fragment: true
text_after:
  says: The occurrence of a repeated word that directly follows another word, which is not itself included.
  slots: {text: "The repeated word, in quotes where it needs them", other: "The word before it, likewise"}
  fragment: true
text_before:
  says: The occurrence of a repeated word that directly precedes another word, which is not itself included.
  slots: {text: "The repeated word, in quotes where it needs them", other: "The word after it, likewise"}
  fragment: true
text_within:
  says: The occurrence of a repeated word that is in this sentence, line or paragraph.
  slots:
    text: The repeated word, in quotes where it needs them
    block: "A noun phrase: `unit_nth`, `unit_number` or `sentence_of`"
  fragment: true
text_near:
  says: This text, which is roughly at a point of the screen.
  slots: {text: "One or more words, in quotes where they need them", point: "'(412, 300)'"}
  fragment: true
word_after:
  says: The one word that directly follows this one.
  slots: {other: "A word or number, in quotes where it needs them"}
  fragment: true
word_before:
  says: The one word that directly precedes this one.
  slots: {other: "A word or number, in quotes where it needs them"}
  fragment: true
word_at:
  says: The one word that is roughly at a point of the screen.
  slots: {point: "'(412, 300)'"}
  fragment: true
nth_word:
  says: One word, by its place in a sentence, line or paragraph.
  slots:
    ordinal: "'second', '2nd' or 'last'"
    block: "A noun phrase: `unit_nth`, `unit_number` or `sentence_of`"
  fragment: true
unit_nth:
  says: A sentence, line or paragraph, by its place in the whole text, from the top.
  slots: {unit: "'sentence', 'line' or 'paragraph'", ordinal: "'second', '2nd' or 'last'"}
  fragment: true
unit_number:
  says: A sentence, line or paragraph, by its number from the top, the first being 1. The number may not be shown.
  slots: {unit: "'sentence', 'line' or 'paragraph'", number: "'4'"}
  fragment: true
unit_with:
  says: The sentence, line or paragraph that has this text anywhere in it.
  slots: {unit: "'sentence', 'line' or 'paragraph'", text: "One to three words, in quotes where they need them"}
  fragment: true
unit_starting:
  says: The sentence, line or paragraph whose first words are these.
  slots: {unit: "'sentence', 'line' or 'paragraph'", text: "One to three words, in quotes where they need them"}
  fragment: true
unit_ending:
  says: The sentence, line or paragraph whose last words are these.
  slots: {unit: "'sentence', 'line' or 'paragraph'", text: "One to three words, in quotes where they need them"}
  fragment: true
unit_at:
  says: The sentence, line or paragraph that has some part roughly at a point of the screen.
  slots: {unit: "'sentence', 'line' or 'paragraph'", point: "'(412, 300)'"}
  fragment: true
sentence_of:
  says: A sentence, by its place within one paragraph.
  slots:
    ordinal: "'second', '2nd' or 'last'"
    block: "A noun phrase for the paragraph: `unit_nth` or `unit_number`"
  fragment: true
