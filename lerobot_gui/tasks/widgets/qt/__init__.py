"""Qt as a toolkit. `toolkit` starts `server` in a child process, and only that process imports PySide6.

An adapter is a module here with `mount(root, spec, kit)`. It draws `spec` into the widget `root`, and returns
a function that reports the state. Qt's logical pixels are the layout's CSS pixels.
"""

from pathlib import Path

ADAPTERS = Path(__file__).parent
