# What policies/small.yaml learns from.
task: block
episodes: 1000
width: 640
height: 360
