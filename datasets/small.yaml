# Every category on a small screen, which is quicker to make, store and load.
task: all
episodes: 600
seed: 50000
width: 1024
height: 640
recoveries: 0.25
