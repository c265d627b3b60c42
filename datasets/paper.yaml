# The size of the paper's training set: 20,000 drags, 4,000 in each of the five domains.
task: files,slides,timeline,puzzles,handwriting
episodes: 20000
