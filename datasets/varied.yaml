# The older categories in varied wording, with rough points and instructions to refuse.
task: all
episodes: 3000
seed: 60000
wording: varied
