# One round of what showui_pointer_v2 learns from. Each entry takes its own seeds, and small screens are quicker to read.
#
#   lerobot-gui cache --policy_type=showui_pointer_v2 --config_path=datasets/pointer_v2.yaml --root=OUT
- {task: "widgets", scenes: 150, seed: 2000000, width: 1200, height: 750,
   instructions: 48, played: 0.45, stops: 2, icons: 32, drawings: 2}
- {task: "files,slides,timeline,click", scenes: 72, seed: 3000000, width: 1366, height: 768,
   instructions: 48, played: 0.4, stops: 2, icons: 32, drawings: 2}
- {task: "set_value,scroll_to", scenes: 72, seed: 4000000, width: 1200, height: 750,
   instructions: 48, played: 1, stops: 6, icons: 32, drawings: 2}
- {task: "widgets", scenes: 90, seed: 5000000, width: 1280, height: 720,
   instructions: 48, played: 0.45, stops: 2, icons: 32, drawings: 2}
- {task: "select_text,controls,cells,schedule,canvas,reorder,resize_pane", scenes: 105, seed: 6000000, width: 900, height: 600,
   instructions: 48, played: 0.2, stops: 2, icons: 32, drawings: 2}
- {task: "widgets", scenes: 60, seed: 7000000, width: 1920, height: 1080,
   instructions: 48, played: 0.4, stops: 2, icons: 32, drawings: 2}
- {task: "files,slides,timeline,click,write", scenes: 30, seed: 8000000, width: 1920, height: 1080,
   instructions: 48, played: 0.3, stops: 2, icons: 32, drawings: 2}
- {task: "write,puzzles", scenes: 18, seed: 9000000, width: 1366, height: 768,
   instructions: 48, played: 0.5, stops: 2, icons: 32, drawings: 2}
- {task: "slider,drag_piece,resize,rotate,trim_clip", scenes: 30, seed: 10000000, width: 1366, height: 768,
   instructions: 48, played: 0.3, stops: 2, icons: 32, drawings: 2}
- {task: "sequence", scenes: 36, seed: 11000000, width: 1280, height: 720,
   instructions: 48, played: 1, stops: 1, icons: 32, drawings: 2}
- {task: "slider,drag_piece", scenes: 36, seed: 12000000, width: 1280, height: 720,
   instructions: 48, played: 0.2, stops: 1, icons: 32, drawings: 2}
