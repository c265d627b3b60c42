"""A desktop that nobody sees: Xvfb, a window manager, a session bus and an empty home folder."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from lerobot_gui.core.action import Action
from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.core.image import encode_png
from lerobot_gui.tasks.task import PageState

PACKAGES = {
    "Xvfb": "xvfb",
    "xvfb-run": "xvfb",
    "dbus-daemon": "dbus-daemon",
    "soffice": "libreoffice-impress",
    "setpriv": "util-linux",
}
PATIENCE = 60  # s
BUS = """<busconfig><type>session</type><listen>unix:dir={}</listen><auth>EXTERNAL</auth>
<policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
WINDOWS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><animateIconify>no</animateIconify></theme><desktops><number>1</number></desktops></openbox_config>"""


class Sandbox:
    """Its programs see none of the user's settings, and end when this process does."""

    def __init__(self, width: int, height: int) -> None:
        if sys.platform != "linux":
            raise SurfaceError("Tasks in real applications need Linux.")
        self.size = width, height
        self._desktop: Any = None
        self._resources = ExitStack()
        atexit.register(self.close)
        self._resources.callback(atexit.unregister, self.close)
        self.home = Path(
            self._resources.enter_context(
                tempfile.TemporaryDirectory(prefix="desk-", ignore_cleanup_errors=True)
            )
        )
        self.environment = {
            "PATH": os.environ.get("PATH", os.defpath),
            "LANG": "C.UTF-8",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "XAUTHORITY": str(self.home / ".Xauthority"),
        }
        try:
            self._start_display()
            self._start_bus()
            self.write(".windows.xml", WINDOWS)
            self.start("openbox", "--config-file", ".windows.xml", "--startup", "touch .managed")
            wait_for((self.home / ".managed").exists, "The window manager")
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        """Starts what all of a subclass's scenes share."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def write(self, name: str, text: str) -> None:
        (file := self.home / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")

    def start(self, program: str, *arguments: str, **options: Any) -> subprocess.Popen[bytes]:
        require(program, "setpriv")
        streams: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        process = subprocess.Popen(
            ["setpriv", "--pdeathsig=TERM", program, *arguments],
            env=self.environment,
            cwd=self.home,
            start_new_session=True,  # Ctrl-C is for whoever owns this sandbox to handle
            **streams | options,
        )
        self._resources.callback(stop, process)
        return process

    @contextmanager
    def current(self) -> Iterator[None]:
        """Makes this the display that libraries connect to."""
        names = ("DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE")
        usual = {name: os.environ.pop(name) for name in names if name in os.environ}
        os.environ.update({name: self.environment[name] for name in names[:2]})
        try:
            yield
        finally:
            for name in names[:2]:
                del os.environ[name]
            os.environ.update(usual)

    @property
    def desktop(self) -> Any:
        from lerobot_gui.screens.desktop import Desktop

        if self._desktop is None:
            with self.current():
                self._desktop = Desktop()
            self._resources.callback(self._desktop.close)
        return self._desktop

    def clear(self) -> None:
        """Lets go of what the last episode held, and takes the pointer out of the way."""
        self.desktop.begin()
        self.desktop.act(Action(self.size[0] - 1, self.size[1] - 1, False))

    def act(self, action: Action) -> None:
        self.desktop.act(action)

    def screenshot(self) -> bytes:
        return encode_png(self.desktop.screenshot(), effort=1)

    def close(self) -> None:
        self._resources.close()

    def _start_display(self) -> None:
        """xvfb-run finds a free display and keeps other users off it. It ends Xvfb when its input closes."""
        require("Xvfb", "xvfb-run", "xauth")
        screen = "-screen 0 {}x{}x24 -wr -dpi 96 -noreset".format(*self.size)
        server = ("xvfb-run", "--auto-servernum", "--auth-file=.Xauthority", f"--server-args={screen}")
        self.environment["DISPLAY"] = self.announced(
            "setpriv", "--pdeathsig=clear", *server, "sh", "-c", "echo $DISPLAY; cat", stdin=subprocess.PIPE
        )

    def _start_bus(self) -> None:
        self.write(".bus.xml", BUS.format(self.home))
        address = self.announced("dbus-daemon", "--config-file=.bus.xml", "--print-address")
        self.environment |= dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS"), address)

    def announced(self, program: str, *arguments: str, **options: Any) -> str:
        """Starts a server, and returns the line that it prints when it is ready."""
        output = self.start(program, *arguments, stdout=subprocess.PIPE, **options).stdout
        if not (line := output and output.readline().decode().strip()):
            raise SurfaceError(f"`{' '.join([program, *arguments])}` would not start.")
        return line


class InApplication:
    """Comes first among the bases of a task whose surface is a `Sandbox` with an `open(layout)`."""

    real_time = True
    layout: dict[str, Any]

    def show(self, surface: Any) -> None:
        surface.open(self.layout)

    def grabbed(self, state: PageState) -> None:
        """An application does not say what the pointer holds."""


def require(*programs: str) -> None:
    for name in programs:
        if not shutil.which(name):
            raise SurfaceError(f"This task needs {name}. Debian has it in {PACKAGES.get(name, name)}.")


def stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, 15)
    with suppress(subprocess.TimeoutExpired):
        process.communicate(timeout=5)
    process.kill()


def wait_for[T](find: Callable[[], T | None], subject: str) -> T:
    end = time.monotonic() + PATIENCE
    while not (found := find()):
        if time.monotonic() > end:
            raise SurfaceError(f"{subject} was not ready after {PATIENCE} s.")
        time.sleep(0.05)
    return found
