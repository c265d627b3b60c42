# What showui_pointer_v2 learns from. Each entry takes its own seeds, and small screens are quicker to read.
#
#   lerobot-gui cache --policy_type=showui_pointer_v2 --config_path=datasets/pointer_v2.yaml --root=OUT
- {task: "widgets", scenes: 2000, seed: 2000000, width: 1200, height: 750,
   instructions: 32, played: 0.45, stops: 2, icons: 32}
- {task: "files,slides,timeline,click", scenes: 960, seed: 3000000, width: 1366, height: 768,
   instructions: 32, played: 0.4, stops: 2, icons: 32}
- {task: "set_value,scroll_to", scenes: 960, seed: 4000000, width: 1200, height: 750,
   instructions: 32, played: 1, stops: 6, icons: 32}
- {task: "widgets", scenes: 1200, seed: 5000000, width: 1280, height: 720,
   instructions: 32, played: 0.45, stops: 2, icons: 32}
- {task: "select_text,controls,cells,schedule,canvas,reorder,resize_pane", scenes: 1400, seed: 6000000, width: 900, height: 600,
   instructions: 32, played: 0.2, stops: 2, icons: 32}
- {task: "widgets", scenes: 800, seed: 7000000, width: 1920, height: 1080,
   instructions: 32, played: 0.4, stops: 2, icons: 32}
- {task: "files,slides,timeline,click,write", scenes: 400, seed: 8000000, width: 1920, height: 1080,
   instructions: 32, played: 0.3, stops: 2, icons: 32}
- {task: "write,puzzles", scenes: 240, seed: 9000000, width: 1366, height: 768,
   instructions: 32, played: 0.5, stops: 2, icons: 32}
