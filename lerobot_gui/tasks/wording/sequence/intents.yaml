# Two or three things to do, in an order that is checked, so every template makes that order plain. A template
# may mention a later step first if it says which comes when. One that starts with a small letter is a bare
# command, and after "Don't" it must forbid the whole: "Don't do X before Y" would only ask for another order.
# Files are dragged into folders one at a time. They are moved: never copied, opened or selected together.
two:
  says: >-
    Carry out the first command and then the second. They may concern unrelated parts of the screen, and neither
    is a means to the other or a condition on its result. A command may be long and hold commas or "and", so the
    border between them must be clear. A bare command needs a verb of its own before the first slot.
  slots:
    command1: &command >-
      A bare command, which starts with a lower-case verb and has no full stop, such as 'set Volume to 70'. It
      cannot be inflected, so it fits only where an imperative or an infinitive does
    command2: *command
three:
  says: Carry out the three commands in the order of their numbers. All that is said of `two` holds.
  slots: {command1: *command, command2: *command, command3: *command}
move:
  says: Move one file into a folder. Its bare commands also serve as the steps of `two` and `three`.
  slots:
    file: &file A noun phrase for a file, such as 'budget.pdf', 'the file named budget' or 'the file at (412, 300)'
    folder: &folder A noun phrase for a folder, such as 'Taxes', 'the Taxes folder' or 'the folder at (90, 210)'
two_into_one:
  says: Move the first file into the folder, and then the second into the same folder.
  slots: {file1: *file, file2: *file, folder: *folder}
three_into_one:
  says: Move three files into the same folder, one after another in the order of their numbers.
  slots: {file1: *file, file2: *file, file3: *file, folder: *folder}
two_apart:
  says: Move the first file into the first folder, and then the second file into the second, which is another.
  slots: {file1: *file, folder1: *folder, file2: *file, folder2: *folder}
three_apart:
  says: Move three files, each into the folder with its number, in the order of their numbers. The folders differ.
  slots: {file1: *file, folder1: *folder, file2: *file, folder2: *folder, file3: *file, folder3: *folder}
two_and_one:
  says: Move the first file and then the second into the first folder, and last the third file into the second folder.
  slots: {file1: *file, file2: *file, folder1: *folder, file3: *file, folder2: *folder}

file:
  says: A noun phrase for the file of that full name. More than half are the name alone.
  slots: {name: "A name with its extension, such as 'budget.pdf'"}
  fragment: true
file_stem:
  says: A noun phrase for a file by its name without the extension. It says that it is a file, and not of which type.
  slots: {name: &stem "A name without its extension, such as 'budget'"}
  fragment: true
file_typed:
  says: A noun phrase for the file that has this name and this extension. It does not join them with a dot.
  slots: {name: *stem, extension: "Such as 'PDF' or '.pdf'"}
  fragment: true
folder:
  says: A noun phrase for the folder of that name. About half are the name alone.
  slots: {name: "A name on the screen, such as 'Taxes'"}
  fragment: true
at_point:
  says: A noun phrase for the file or folder that is now at a rough point of the screen.
  slots: {noun: "'file' or 'folder'", point: "'(412, 300)'"}
  fragment: true
