# A `target` is a whole noun phrase: a bare name ('Budget') or one of the fragments below ('the third tab', 'the
# switch at (412, 300)', 'Budget in the Privacy section'). So no template adds an article or a noun to it.
click:
  says: >-
    One click on the target, which may be any kind of control. Says nothing of what the control does or of its
    state, and never implies a double click or holding the button.
  slots: {target: "Noun phrase: 'the printer icon'"}
double_click:
  says: >-
    A double click on the target, which may be any kind of control. It must be said outright: "open" alone is not
    enough, and two separate clicks are not meant.
  slots: {target: "Noun phrase: 'Budget'"}
turn_on:
  says: A switch or a checkbox that is off is to be on. The words fit both, so they speak of no tick and no sliding.
  slots: {target: "Noun phrase: 'Sync photos'"}
turn_off:
  says: A switch or a checkbox that is on is to be off. The words fit both, and do not suggest deleting anything.
  slots: {target: "Noun phrase: 'the Budget switch'"}
check:
  says: An empty checkbox is to get its tick.
  slots: {target: "Noun phrase for the checkbox: 'Budget'"}
uncheck:
  says: A ticked checkbox is to lose its tick. Does not suggest deleting anything.
  slots: {target: "Noun phrase for the checkbox: 'the second checkbox'"}
toggle:
  says: A switch or a checkbox is to take its other state, once. Does not say which state that is.
  slots: {target: "Noun phrase: 'Budget'"}
choose:
  says: A radio option is to be the selected one of its group.
  slots: {target: "Noun phrase for the option: 'Budget'"}
open_tab:
  says: A tab is to be the active one. No new tab is made, and none is closed or moved.
  slots: {target: "Noun phrase for the tab: 'the last tab'"}
follow:
  says: A link is to be followed, by one click. Not in a new tab or window.
  slots: {target: "Noun phrase for the link: 'the Budget link'"}
use:
  says: >-
    The user wants this done, and one click on the icon that stands for it does it. The icon's picture is not named.
    The plainest form is the slot alone; a bare command needs a verb of its own before the slot.
  slots: {purpose: "Verb phrase in the base form, which may hold 'my', 'I' or 'this': 'print this', 'open my profile'"}
delete_row:
  says: >-
    An entry of a table is to be deleted, which its row's button does. Says the outcome, with no button's name or
    picture and no key.
  slots: {row: "The entry's name: 'Budget'"}
edit_row:
  says: >-
    An entry of a table is to be opened for editing, which its row's button does. No button's name or picture, and
    nothing about renaming, typing or what is to change.
  slots: {row: "The entry's name: 'Budget'"}
download_row:
  says: An entry of a table is to be downloaded, which its row's button does. No button's name or picture, and no "copy".
  slots: {row: "The entry's name: 'Budget'"}
share_row:
  says: An entry of a table is to be shared, which its row's button does. No button's name or picture, no recipient, no email.
  slots: {row: "The entry's name: 'Budget'"}

named:
  says: The control of that kind that has this label. With its article.
  slots: {name: "The label: 'Budget'", kind: "Singular noun without article: 'checkbox'"}
  fragment: true
pictured:
  says: The icon button that shows this picture. With its article; no "a" or "an" before the slot, which may be plural.
  slots: {picture: "Words that can stand before 'icon': 'printer', 'scissors', 'zoom in', 'bold'"}
  fragment: true
at_point:
  says: The control of that kind at or near a rough point. With its article.
  slots: {kind: "Singular noun without article: 'switch'", point: "'(412, 300)'"}
  fragment: true
nth:
  says: >-
    The control at this place, counted from the start of a row or a column. With its article. It may be either, so no
    left, right, top or bottom.
  slots: {nth: "'third' or '3rd'", kind: "Singular noun without article: 'tab', 'Delete button'"}
  fragment: true
nth_last:
  says: The same, counted from the end, where the last is the first. With its article; no left, right, top or bottom.
  slots: {nth: "'second' or '3rd'", kind: "Singular noun without article: 'tab'"}
  fragment: true
last:
  says: The last control of a row or a column. With its article; no left, right, top or bottom.
  slots: {kind: "Singular noun without article: 'link'"}
  fragment: true
beside:
  says: The control that is the anchor's nearest neighbour on that side. With its article.
  slots:
    kind: "Singular noun without article: 'button'"
    side: "Preposition: 'to the left of'"
    anchor: "Noun phrase: 'Budget', 'the printer icon'"
  fragment: true
nth_beside:
  says: The control so many places from the anchor on that side, where its neighbour is the first. With its article.
  slots:
    nth: "'second'"
    kind: "Singular noun without article: 'icon'"
    side: "Preposition: 'below'"
    anchor: "Noun phrase: 'the printer icon'"
  fragment: true
in_group:
  says: >-
    The thing within the group of controls that has this heading. The heading may stand above or below its group,
    so no "under".
  slots: {thing: "Noun phrase: 'Budget', 'the third checkbox'", group: "The heading: 'Privacy'"}
  fragment: true
in_row:
  says: The thing in the table row that has this name. It need not be the nearest to the name.
  slots: {thing: "Noun phrase: 'Delete', 'the trash can icon'", row: "The row's name: 'Budget'"}
  fragment: true
compound:
  says: A singular noun without article for the controls of that kind with this label or picture. It can follow "third".
  slots: {name: "'Delete', 'pencil'", kind: "'button'"}
  fragment: true
left: {says: 'A preposition for the left side of something, without "directly" or the like.', fragment: true}
right: {says: 'A preposition for the right side of something, without "directly" or the like.', fragment: true}
above: {says: 'A preposition for higher up than something, without "directly" or the like.', fragment: true}
below: {says: 'A preposition for lower down than something, without "directly" or the like.', fragment: true}
noun_checkbox: {says: A singular noun without article for a checkbox and no other kind of control., fragment: true}
noun_switch: {says: A singular noun without article for an on-off switch and no other kind of control., fragment: true}
noun_radio: {says: A singular noun without article for a radio option and no other kind of control., fragment: true}
noun_tab: {says: A singular noun without article for a tab and no other kind of control., fragment: true}
noun_link: {says: A singular noun without article for a text link and no other kind of control., fragment: true}
noun_button: {says: A singular noun without article for a push button with a caption., fragment: true}
noun_icon: {says: A singular noun without article for a button that shows only a picture., fragment: true}
noun_item: {says: "A singular noun without article for an entry of a list or grid, be it a file or a folder.", fragment: true}
