# Every episode holds one wrong step and the expert's way back from it.
task: all
episodes: 4800
seed: 40000
recoveries: 1
