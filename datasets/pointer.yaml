# What the shipped policy learns from: `lerobot-gui cache --config_path=datasets/pointer.yaml --root=OUT`.
# Each entry takes its own seeds. Small screens are quicker to sense and to train on.
- {task: files, scenes: 200, absent: 0.15, seed: 100000, width: 1366, height: 768}
- {task: slides, scenes: 260, instructions: 32, absent: 0.06, seed: 110000, width: 1366, height: 768}
- {task: timeline, scenes: 240, absent: 0.15, seed: 120000, width: 1366, height: 768}
- {task: slider+drag_piece, scenes: 260, instructions: 2, seed: 130000, width: 1366, height: 768}
- {task: rotate_puzzle, scenes: 30, instructions: 2, seed: 140000, width: 1366, height: 768}
- {task: write, scenes: 90, instructions: 64, seed: 150000, width: 1366, height: 768}
- {task: click, scenes: 80, absent: 0.15, seed: 160000, width: 1366, height: 768}
- {task: files, scenes: 400, absent: 0.15, seed: 200000}
- {task: slides, scenes: 400, instructions: 32, absent: 0.06, seed: 210000}
- {task: timeline, scenes: 420, absent: 0.15, seed: 220000}
- {task: slider+drag_piece, scenes: 360, instructions: 2, seed: 230000}
- {task: rotate_puzzle, scenes: 30, instructions: 2, seed: 240000}
- {task: write, scenes: 100, instructions: 32, seed: 250000}
- {task: click, scenes: 140, absent: 0.15, seed: 260000}
