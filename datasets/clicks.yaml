# Clicks to mix with paper.yaml. Its seeds follow that recipe's, so that no desktop is drawn twice.
task: click
episodes: 20000
seed: 20000
