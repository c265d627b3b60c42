"""An MCP server on stdio, which offers the policy to a planner."""

import asyncio
import base64
import io
import json
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PIL import Image

from lerobot_gui.core.action import to_json
from lerobot_gui.core.errors import InputError, SurfaceError
from lerobot_gui.core.image import encode_png, open_screen
from lerobot_gui.core.version import __version__
from lerobot_gui.desktop import runner
from lerobot_gui.screens.mouse import before_dying

try:
    from mcp.server import mcpserver
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations
except ModuleNotFoundError as error:
    raise InputError("Serving needs the MCP SDK: install this package with its `all` extra.") from error

if TYPE_CHECKING:
    from lerobot_gui.agent import Agent
    from lerobot_gui.screens.desktop import Desktop

MAX_BASE64 = 100_000_000  # characters
ADVICE = (
    "Each instruction is one click, drag or piece of handwriting. Name things exactly as the screen labels "
    'them, as in "Drag Report.pdf to Archive" or "Rotate Logo clockwise by 45 degrees".'
)


def serve(agent: "Agent", open_desktop: Callable[[], "Desktop"], max_steps: int, timeout: float) -> None:
    """One thread owns the policy and the mouse, so calls take turns."""
    worker = ThreadPoolExecutor(1, thread_name_prefix="worker")
    server = mcpserver.MCPServer("lerobot-gui", instructions=ADVICE, version=__version__)

    calls: set[threading.Event] = set()

    def finish() -> None:
        for called_off in calls:
            called_off.set()
        worker.shutdown(cancel_futures=True)

    async def in_turn[T](work: Callable[[threading.Event], T]) -> T:
        calls.add(called_off := threading.Event())
        try:
            return await asyncio.wrap_future(worker.submit(work, called_off))
        except (InputError, SurfaceError, OSError) as error:
            raise ToolError(str(error)) from error
        finally:
            called_off.set()  # if the client cancels or leaves
            calls.remove(called_off)

    @server.tool(annotations=ToolAnnotations(destructive_hint=True), structured_output=False)
    async def perform(instruction: str) -> list[Any]:
        """Does one mouse instruction on the real screen, and returns the outcome and a screenshot after it.

        The outcome is finished, declined, step_limit, time_limit or interrupted. "finished" does not mean
        that it worked: check the screenshot. "interrupted" means that a person has taken the mouse.
        """

        def work(called_off: threading.Event) -> list[Any]:
            with open_desktop() as desktop:
                outcome = runner.perform(agent, desktop, instruction, max_steps, timeout, called_off)
                screen = encode_png(desktop.screenshot())
            return [json.dumps(_answer(outcome)), mcpserver.Image(data=screen, format="png")]

        return await in_turn(work)

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    async def plan(instruction: str, image_base64: str = "", image_path: str = "") -> dict[str, Any]:
        """Plans one mouse instruction on the image given, as base64 or as a file, and touches nothing.

        The path is a list of [x, y, m] in the image's pixels: move there, then set the button, 1 for down.
        The outcome is finished, declined or step_limit.
        """

        def work(_: threading.Event) -> dict[str, Any]:
            return _answer(runner.plan(agent, _image(image_base64, image_path), instruction, max_steps))

        return await in_turn(work)

    try:
        with before_dying(finish):  # the SDK would wait for stdin to close
            server.run("stdio")
    finally:
        finish()


def _answer(outcome: runner.Result) -> dict[str, Any]:
    return {
        "outcome": outcome.ending,
        "message": runner.MESSAGES[outcome.ending],
        "path": to_json(outcome.path),
    }


def _image(encoded: str, path: str) -> Image.Image:
    if bool(encoded) == bool(path):
        raise InputError("Give the image as either image_base64 or image_path.")
    if len(encoded) > MAX_BASE64:
        raise InputError(f"image_base64 has more than {MAX_BASE64} characters.")
    if path:
        return open_screen(Path(path).expanduser())
    try:
        content = base64.b64decode(encoded.rpartition(",")[2])  # after any "data:image/png;base64,"
    except ValueError as error:
        raise InputError(f"image_base64 is not base64: {error}") from error
    return open_screen(io.BytesIO(content), "in image_base64")
