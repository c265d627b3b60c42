"""The env's side of Qt: requests to a child process, as lines of JSON."""

import base64
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from lerobot_gui.core.action import Action
from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.tasks.task import PageState
from lerobot_gui.tasks.widgets.toolkits import cjk_fonts
from lerobot_gui.tasks.widgets.widget import Implementation

NEEDS = "It needs this package's `all` extra, and the system libraries that `scripts/setup` installs."


class Server:
    """It ends when its input closes, so it cannot outlive this process."""

    def __init__(self, ratio: float) -> None:
        variables = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}
        variables |= {"QT_SCALE_FACTOR": str(ratio), "PYTHONPATH": os.pathsep.join(sys.path)}
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=variables,
            start_new_session=True,  # Ctrl-C is for the env's owner to handle
        )
        self._answered = False

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def call(self, method: str, *arguments: Any) -> Any:
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps([method, *arguments], default=float).encode() + b"\n")
            self._process.stdin.flush()
        if not (reply := self._process.stdout.readline()).endswith(b"\n"):
            raise SurfaceError(self._failure())
        self._answered = True
        return json.loads(reply)

    def _failure(self) -> str:
        status = self._process.wait()
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        cause = lines[-1].strip() if lines and status > 0 else f"it ended with status {status}"
        return f"Qt failed: {cause}" if self._answered else f"Qt did not start: {cause}. {NEEDS}"

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._log.close()


class Qt:
    """Qt fixes its pixel ratio when it starts, so each ratio has a process of its own."""

    def __init__(self, width: int, height: int) -> None:
        self._servers: dict[float, Server] = {}

    def show(self, layout: dict[str, Any], implementations: Sequence[Implementation]) -> None:
        ratio = layout["ratio"]
        if ratio in self._servers and not self._servers[ratio].running:
            self._servers.pop(ratio).close()
        if ratio not in self._servers:
            self._servers[ratio] = Server(ratio)
        self._call = self._servers[ratio].call
        adapters = [each.adapter.stem for each in implementations]
        self._call("show", layout | {"adapters": adapters, "cjkFonts": cjk_fonts(layout, "woff")})

    def note(self, text: str) -> None:
        self._call("note", text)

    def act(self, action: Action) -> None:
        self._call("act", action.x, action.y, bool(action.down))

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("screenshot"))

    def state(self) -> PageState:
        return self._call("state")

    def elements(self) -> list[dict[str, Any]]:
        return []

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].close()
