# The widget tasks. Run it again with another --seed, --width and --height for other screens.
task: widgets
episodes: 10000
seed: 1000000
recoveries: 0.2
