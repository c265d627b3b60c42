two:
- 'do these two things in turn: first {command1}; second, {command2}'
- 'work through this pair in order: (a) {command1}; (b) {command2}'
- Your first job is to {command1}. Your second is to {command2}.
- I need you to {command2}, but only after you {command1}.
- Okay so {command1}, and, um, after that, {command2}.
three:
- 'run these steps in sequence: (a) {command1}; (b) {command2}; (c) {command3}'
- 'take care of three things in order: {command1}; next, {command2}; lastly, {command3}'
- proceed to {command1}, following that {command2}, and to finish {command3}
- To begin with, {command1}. With that done, {command2}. To wrap up, {command3}.
- The last thing will be to {command3}. Ahead of that, first {command1}, and second {command2}.
- My plan is to {command1}; after that I'll {command2}; and at the end I'll {command3}.
move:
- tuck {file} into {folder}
- carry {file} over to {folder}
- The right place for {file} is {folder}, so move it.
- Could {file} go into {folder}?
two_into_one:
- tuck {file1} into {folder}, followed by {file2}
- move into {folder} first {file1} and afterwards {file2}
- 'Two files go to {folder}, one at a time: {file1} first, {file2} second.'
- I want {file2} moved to {folder}, but only once you've put {file1} there.
three_into_one:
- feed {file1}, then {file2}, then {file3} into {folder}
- file away in {folder}, one by one and in this order, {file1}, {file2} and {file3}
- Start by dragging {file1} to {folder}; {file2} follows it there, and {file3} goes in last.
two_apart:
- tuck {file1} into {folder1} and afterwards {file2} into {folder2}
- Once you have put {file1} in {folder1}, {file2} goes in {folder2}.
- Before {file2} is dragged to {folder2}, drag {file1} to {folder1}; both need doing.
three_apart:
- sort {file1} into {folder1}, next {file2} into {folder2}, and lastly {file3} into {folder3}
- 'make three moves in turn: {file1} to {folder1}; {file2} to {folder2}; {file3} to {folder3}'
- First {folder1} gets {file1}, then {folder2} gets {file2}, and at the end {folder3} gets {file3}. Drag each one in.
- 'Move 1: {file1} -> {folder1}. Move 2: {file2} -> {folder2}. Move 3: {file3} -> {folder3}.'
two_and_one:
- tuck {file1} and then {file2} into {folder1}, finishing with {file3} into {folder2}
- move {file1} to {folder1}, next {file2} to the same place, and lastly {file3} to {folder2}
- Into {folder1} go {file1} first and {file2} second; after those, {file3} goes into {folder2}.
- Save {file3} for last, when it goes to {folder2}. Start by moving {file1} and then {file2} to {folder1}.
file:
- '{name}'
- '{name}'
- the file that goes by {name}
file_stem:
- the file that goes by {name}
- the {name} file
file_typed:
- the {extension} file that goes by {name}
- the {name} file of type {extension}
folder:
- '{name}'
- the [folder|directory] that goes by {name}
at_point:
- the {noun} sitting around {point}
- the {noun} that's now close to {point}
