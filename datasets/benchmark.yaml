# The expert's demonstrations of the 505 test tasks, to score against. Never train on them.
task: benchmark
episodes: 505
