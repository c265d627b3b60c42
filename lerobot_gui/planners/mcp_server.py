"""An MCP server on stdio, which offers the policy to a planner."""

import asyncio
import base64
import io
import itertools
import json
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from PIL import Image

from lerobot_gui.core.errors import InputError, SurfaceError, check_range
from lerobot_gui.core.image import MAX_SIDE, open_screen
from lerobot_gui.core.outcome import Outcome
from lerobot_gui.core.picture import fitted, to_picture
from lerobot_gui.core.points import scale_points
from lerobot_gui.core.result import Result
from lerobot_gui.core.version import __version__
from lerobot_gui.screens.live import LiveScreen
from lerobot_gui.screens.signals import before_dying

try:
    from mcp.server import mcpserver
    from mcp.server.mcpserver import Context
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations
except ModuleNotFoundError as error:
    raise InputError("Serving needs the MCP SDK: install this package with its `all` extra.") from error

if TYPE_CHECKING:
    from lerobot_gui.agent import Agent

type OpenScreen = Callable[[str], AbstractContextManager[LiveScreen]]
"""From the id of a browser's tab, which may be empty."""

MAX_BASE64 = 100_000_000  # characters
PROGRESS = 2  # s
ADVICE = (
    "Each instruction is one click, drag or piece of handwriting. Name things exactly as the screen labels "
    'them, as in "Drag Report.pdf to Archive". Points such as (412, 300), paths and boxes are in the pixels '
    "of this server's pictures. If you use your own picture of the same screen, give its `picture_width`. "
    "`tab` is only for a browser with several."
)


class Turns:
    """One thread owns the mouse, so calls take turns."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="worker")
        self._calls: set[threading.Event] = set()

    async def take[T](self, context: Context, work: Callable[[threading.Event], T]) -> T:
        """`work` is given an event that says that it has been called off."""
        self._calls.add(called_off := threading.Event())
        future = asyncio.wrap_future(self._worker.submit(work, called_off))
        try:
            for waited in itertools.count(PROGRESS, PROGRESS):
                if (await asyncio.wait([future], timeout=PROGRESS))[0]:
                    break
                await context.report_progress(waited, message=f"At work for {waited} s")
            return future.result()
        except (InputError, SurfaceError, OSError) as error:
            raise ToolError(str(error)) from error
        finally:
            called_off.set()  # if the client cancels or leaves
            future.cancel()
            self._calls.remove(called_off)

    def call_off(self) -> None:
        for each in list(self._calls):
            each.set()

    def close(self) -> None:
        self.call_off()
        self._worker.shutdown(cancel_futures=True)


def serve(load: Callable[[], "Agent"], open_live: OpenScreen, max_steps: int, timeout: float) -> None:
    """The policy loads while the client is being answered."""
    server = mcpserver.MCPServer("lerobot-gui", instructions=ADVICE, version=__version__)
    turns, loading = Turns(), ThreadPoolExecutor(1, thread_name_prefix="loader").submit(load)
    looking = ToolAnnotations(read_only_hint=True)

    @server.tool(annotations=ToolAnnotations(destructive_hint=True), structured_output=False)
    async def perform(
        context: Context,
        instruction: str,
        button: Literal["left", "right", "middle"] = "left",
        hold: tuple[Literal["ctrl", "shift", "alt", "meta"], ...] = (),
        picture_width: int = 0,
        tab: str = "",
    ) -> list[Any]:
        """Does one mouse instruction on the live screen, and returns the result and a screenshot after it.

        Say "Click X" with `button` for a right click. `hold` gives the keys that are held with each press.
        The outcome is finished, declined, failed, step_limit, time_limit or interrupted. "finished" is the
        policy's opinion: check the screenshot. "interrupted" means that a person has taken the mouse.
        """

        def work(called_off: threading.Event) -> list[Any]:
            agent = loading.result()
            with open_live(tab) as screen:

                def act(text: str) -> Result:
                    limits: dict[str, Any] = {"max_steps": max_steps, "timeout": timeout, "stop": called_off}
                    return agent.perform(screen, text, button=button, hold=hold, **limits)

                result = _in_picture(act, instruction, screen.size, picture_width)
                if result.outcome is Outcome.INTERRUPTED and not called_off.is_set():
                    turns.call_off()  # a person wants the mouse
                return [json.dumps(result.to_json()), _shown(screen.screenshot())]

        return await turns.take(context, work)

    @server.tool(annotations=looking)
    async def plan(
        context: Context,
        instruction: str,
        image_base64: str = "",
        image_path: str = "",
        picture_width: int = 0,
        tab: str = "",
    ) -> dict[str, Any]:
        """Says what `perform` would press, and touches nothing. It cannot foresee how the screen will answer.

        It looks at the live screen, or at an image given as base64 or as a file, whose pixels it then uses.
        The path is a list of [x, y, m]: move there, then set the button, 1 for down.
        """

        def work(_: threading.Event) -> dict[str, Any]:
            agent, width = loading.result(), picture_width
            if image_base64 or image_path:
                image = _image(image_base64, image_path)
                width = width or image.width
            else:
                with open_live(tab) as screen:
                    image = screen.screenshot()
            return _in_picture(
                lambda text: agent.preview(image, text, max_steps), instruction, image.size, width
            ).to_json()

        return await turns.take(context, work)

    @server.tool(annotations=looking, structured_output=False)
    async def screenshot(context: Context, tab: str = "") -> list[Any]:
        """Returns a picture of the live screen, and its size."""

        def work(_: threading.Event) -> list[Any]:
            with open_live(tab) as screen:
                width, height = fitted((image := screen.screenshot()).size)
            return [json.dumps({"width": width, "height": height}), _shown(image)]

        return await turns.take(context, work)

    try:
        with before_dying(turns.close):  # the SDK would wait for stdin to close
            server.run("stdio")
    finally:
        turns.close()


def _in_picture(act: Callable[[str], Result], instruction: str, size: tuple[int, int], width: int) -> Result:
    """The instruction's points and the result are in a picture so wide of a screen of that size."""
    check_range("picture_width", width, 0, MAX_SIDE)
    factor = (width or fitted(size)[0]) / size[0]
    return act(scale_points(instruction, (size[0] * factor, size[1] * factor), size)).scaled(factor)


def _shown(screen: Image.Image) -> mcpserver.Image:
    return mcpserver.Image(**to_picture(screen)._asdict())


def _image(encoded: str, path: str) -> Image.Image:
    if encoded and path:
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
