"""The elements of a sandbox's applications, from their accessibility trees (AT-SPI, over D-Bus)."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.tasks.apps.sandbox import PATIENCE, Sandbox, wait_for

ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
REGISTRIES = ("/usr/libexec/at-spi2-registryd", "/usr/lib/at-spi2-registryd")
SHOWING = 1 << 25

type Node = tuple[str, str]


class Tree:
    def __init__(self, sandbox: Sandbox) -> None:
        if not (registry := next((file for file in REGISTRIES if Path(file).exists()), None)):
            raise SurfaceError("This task needs AT-SPI. Debian has it in at-spi2-core.")
        sandbox.environment["GTK_MODULES"] = "gail:atk-bridge"
        sandbox.start(registry)
        self._bus = open_dbus_connection(sandbox.environment["AT_SPI_BUS_ADDRESS"])
        wait_for(lambda: self._call(ROOT, "Accessible", "GetRoleName"), "The accessibility registry")

    def elements(self) -> list[dict[str, Any]]:
        """The role, name and box of each named element that is showing."""
        return [each for application in self._children(ROOT) for each in self._below(application)]

    def close(self) -> None:
        self._bus.close()

    def _below(self, parent: Node) -> Iterator[dict[str, Any]]:
        for node in self._children(parent):
            if not (self._call(node, "Accessible", "GetState") or [0])[0] & SHOWING:
                continue
            _, name = self._send(Properties(_address(node, "Accessible")).get("Name")) or (None, "")
            role = self._call(node, "Accessible", "GetRoleName")
            if role == "icon" and not name:  # a file's, whose name is its text
                name = self._call(node, "Text", "GetText", "ii", (0, -1))
            if name and (box := self._call(node, "Component", "GetExtents", "u", (0,))):
                x, y, width, height = box
                yield {"role": role, "name": name, "box": [x, y, x + width, y + height]}
            yield from self._below(node)

    def _children(self, node: Node) -> list[Node]:
        return self._call(node, "Accessible", "GetChildren") or []

    def _call(self, node: Node, interface: str, *method: Any) -> Any:
        return self._send(new_method_call(_address(node, interface), *method))

    def _send(self, message: Any) -> Any:
        try:
            return unwrap_msg(self._bus.send_and_get_reply(message, timeout=PATIENCE))[0]
        except DBusErrorResponse:  # the element has gone in the meantime
            return None
        except OSError as error:
            raise SurfaceError(f"The application stopped answering: {error!r}") from error


def _address(node: Node, interface: str) -> DBusAddress:
    return DBusAddress(node[1], node[0], f"org.a11y.atspi.{interface}")
