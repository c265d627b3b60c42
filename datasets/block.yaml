# What policies/small.yaml learns from.
task: block
episodes: 600
width: 640
height: 360
