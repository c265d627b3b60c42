two:
- 'do two things in turn: {command1}; after that, {command2}'
- go ahead and {command1}, and once that's done, {command2}
- 'take these in order: (1) {command1} (2) {command2}'
- Before you {command2}, I need you to {command1}. Do both.
- Step one is to {command1}. Step two is to {command2}.
- First {command1} -> then {command2}
three:
- 'work through this in order: {command1}; next, {command2}; lastly, {command3}'
- 'follow these steps one by one: 1) {command1} 2) {command2} 3) {command3}'
- To begin, {command1}. With that done, {command2}. To finish, {command3}.
- Your last job will be to {command3}. Ahead of that, first {command1}, and second {command2}.
move:
- put {file} away in {folder}
- drag {file} across to {folder}
- stash {file} in {folder}
- The proper home for {file} is {folder}, so move it.
- Can {file} be moved into {folder}?
two_into_one:
- move {file1} into {folder}, followed by {file2}
- drop {file1} in {folder} and afterwards send {file2} the same way
- 'Into {folder} go two files: {file1} first, {file2} second.'
- Move {file2} to {folder}, but only after you've moved {file1} there.
three_into_one:
- drag {file1}, then {file2}, then {file3} over to {folder}
- move into {folder}, one by one and in this order, {file1}, {file2} and {file3}
- Three files need moving to {folder}. Start with {file1}, continue with {file2}, end with {file3}.
- 'Destination: {folder}. Order of moves: {file1}, {file2}, {file3}.'
two_apart:
- put {file1} away in {folder1} and after that {file2} in {folder2}
- 'make two moves in turn: {file1} to {folder1}, then {file2} to {folder2}'
- Once you've moved {file1} into {folder1}, {file2} goes into {folder2}.
- First {file1} must go in {folder1}, and only after, {file2} in {folder2}.
three_apart:
- move {file1} to {folder1}, next {file2} to {folder2}, and last of all {file3} to {folder3}
- 'sort these in the order given: {file1} into {folder1}; {file2} into {folder2}; {file3} into {folder3}'
- 'Drag 1: {file1} to {folder1}. Drag 2: {file2} to {folder2}. Drag 3: {file3} to {folder3}.'
- I'd like {file1} moved to {folder1} first, {file2} to {folder2} second, and {file3} to {folder3} third.
two_and_one:
- drop {file1} and then {file2} in {folder1}, finishing with {file3} in {folder2}
- move {file1} to {folder1}, {file2} there next, and {file3} to {folder2} last
- Start by moving {file1}, then {file2}, into {folder1}. That leaves {file3}, which goes to {folder2}.
- Save {file3} for last and move it to {folder2}; before that, {file1} and then {file2} go into {folder1}.
file:
- '{name}'
- '{name}'
- the {name} file
file_stem:
- the file that goes by {name}
- the {name} file
file_typed:
- the {extension} file called {name}
- the {name} file of type {extension}
folder:
- '{name}'
- the {name} directory
- '{name}'
- the folder called {name}
at_point:
- the {noun} sitting around {point}
- the {noun} that's now near {point}
