"""Desktops with a helper program that the system's Python runs, and that answers in lines of JSON."""

import json
import secrets
import select
import subprocess
from pathlib import Path
from typing import Any, ClassVar

from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.tasks.apps.sandbox import PATIENCE, Sandbox

OFFICE_SETTINGS = {
    "Office.Common/Misc": {"ShowTipOfTheDay": "false", "FirstRun": "false", "UseOpenCL": "false"},
    "Office.Linguistic/SpellChecking": {"IsSpellAuto": "false"},
    "Setup/Product": {"ooSetupLastVersion": "99.9"},
}
SETTING = (
    '<item oor:path="/org.openoffice.{}"><prop oor:name="{}" oor:op="fuse"><value>{}</value></prop></item>'
)


class Bridged(Sandbox):
    script: ClassVar[Path]
    """It can import the modules beside it, and `uno_bridge`."""
    packages: ClassVar[str]
    """Debian's, without which it cannot answer."""

    def _connect(self, *arguments: str) -> None:
        self.environment["PYTHONPATH"] = str(Path(__file__).parent)
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._bridge: Any = self.start("/usr/bin/python3", "-B", str(self.script), *arguments, **streams)

    def _require_cjk_font(self) -> None:
        """Without one, such names would show as empty boxes."""
        if not self.start("fc-list", ":charset=5408 3055", stdout=subprocess.PIPE).communicate()[0]:
            raise SurfaceError(
                "This task needs a Chinese and Japanese font, such as Debian's fonts-wqy-microhei."
            )

    def _ask(self, method: str, argument: Any = None) -> Any:
        try:
            self._bridge.stdin.write(json.dumps([method, argument]).encode() + b"\n")
            self._bridge.stdin.flush()
            if select.select([self._bridge.stdout], [], [], 2 * PATIENCE)[0]:
                return json.loads(self._bridge.stdout.readline())
        except (OSError, ValueError):
            pass
        raise SurfaceError(f"{type(self).__name__} does not answer. On Debian it needs {self.packages}.")


class Office(Bridged):
    """LibreOffice, in which the script opens a document."""

    settings: ClassVar[dict[str, dict[str, str]]] = {}

    def _prepare(self) -> None:
        settings = OFFICE_SETTINGS | self.settings
        items = "".join(
            SETTING.format(path, *each) for path, values in settings.items() for each in values.items()
        )
        self.write(
            ".config/libreoffice/4/user/registrymodifications.xcu",
            f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>',
        )
        pipe = secrets.token_hex(16)
        self.environment["SAL_USE_VCLPLUGIN"] = "gen"
        self.start("soffice", "--nologo", "--nodefault", "--norestore", f"--accept=pipe,name={pipe};urp")
        self._connect(pipe)
        self._ask("ready")
