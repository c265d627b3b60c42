name:
  says: A name as it stands on the screen. Bare in at least half of the templates, else in some kind of quotes.
  slots: {text: The name}
  fragment: true
ordinal:
  says: A place in an order. Each template is one of the two slots alone, most often the word.
  slots: {word: "'third'", digits: "'3rd'"}
  fragment: true
  optional: [word, digits]
in_context:
  says: >-
    The command inside a longer text: a polite request, or a planner's sentences about its goal, what it has
    done and what comes next. It asks for nothing else and names nothing that could be on a screen.
  slots: {command: A bare command that starts with a verb and has no full stop}
with_mention:
  says: >-
    The command, and a mention of something else on the screen that is to be left alone: it is fine as it is,
    was dealt with before, or is not what is meant.
  slots: {command: A bare command, other: The name of the other thing}
prohibition:
  says: >-
    Forbids the command, calls it off, puts it off until later, or only asks whether or how it could be done,
    so that nobody would carry it out now. Never a polite request.
  slots: {command: A bare command}
other_screen:
  says: The command, plainly meant for another screen or device than the one shown, such as a phone.
  slots: {command: A bare command}
unsupported:
  says: >-
    Something that one pointer with its left button cannot do, or that is no action: a question about the
    thing, typing, renaming, copying or duplicating it, a key press, a right-click, hovering, the wheel.
  slots: {thing: The name of something on the screen, text: Some words to type}
  optional: [text]
foreign:
  says: >-
    A click or a drag in a kind of program that is not on the screen at all: a jigsaw or picture puzzle, a
    video editor's clips and effects, a map, a chess board, a card game. Never a slider, list, table, text,
    shape, calendar or plain button.
  slots: {name: A made-up name}
  optional: [name]
plain_click:
  says: One click at exactly this point. It names no thing and no kind of thing.
  slots: {point: "'(412, 300)'"}
plain_double_click:
  says: A double click at exactly this point. It names no thing and no kind of thing.
  slots: {point: "'(412, 300)'"}
plain_drag:
  says: A drag from exactly one point to another. It names no thing and no kind of thing.
  slots: {start: "'(412, 300)'", end: "'(96, 40)'"}
