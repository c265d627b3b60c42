"""A scene in GTK 3. `window.py` draws it at the layout's ratio, as a desktop with scaled text would."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PIL import ImageFont

from lerobot_gui.core.action import Action
from lerobot_gui.tasks import assets
from lerobot_gui.tasks.apps.bridge import Bridged
from lerobot_gui.tasks.task import PageState
from lerobot_gui.tasks.widgets.widget import Implementation


class Gtk(Bridged):
    script = Path(__file__).with_name("window.py")
    packages = "python3-gi and gir1.2-gtk-3.0"

    def _prepare(self) -> None:
        self._require_cjk_font()
        (fonts := self.home / ".fonts").mkdir()
        self._families = {}
        for package, pattern in assets.FONTS.values():
            file = assets.find_in_package(package, pattern)
            (fonts / file.name).symlink_to(file)
            self._families[file.as_uri()] = ImageFont.truetype(file).getname()[0]
        self.environment |= {"NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory", "GDK_BACKEND": "x11"}
        self._connect(*map(str, self.size))

    def show(self, layout: dict[str, Any], implementations: Sequence[Implementation]) -> None:
        self.clear()
        self._locked = layout["locked"]
        adapters = [each.adapter.stem for each in implementations]
        self._ask("show", layout | {"adapters": adapters, "family": self._families[layout["look"]["font"]]})

    def note(self, text: str) -> None:
        self._ask("note", text)

    def act(self, action: Action) -> None:
        super().act(action.released() if self._locked else action)
        self._ask("settle")

    def state(self) -> PageState:
        return dict(self._ask("state"))

    def elements(self) -> list[dict[str, Any]]:
        return list(self._ask("elements"))
