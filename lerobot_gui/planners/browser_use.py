"""browser-use's `Tools`, with a `drag` action.

browser-use pins versions that LeRobot cannot use. So this imports nothing of LeRobot's, and the policy runs
in `lerobot-gui serve`, which may come from another environment.
"""

import asyncio
import json
import os
import shutil
from collections.abc import Sequence
from typing import Any, Literal, cast

import browser_use
from browser_use import ActionResult, BrowserSession
from mcp import Client, StdioServerParameters
from pydantic import BaseModel, Field

from lerobot_gui.core.errors import InputError


class Drag(BaseModel):
    instruction: str = Field(
        description='One drag, with things named as the page labels them: "Drag Report.pdf to Archive". '
        "A rough point such as (412, 300) may stand for a name."
    )
    button: Literal["left", "right", "middle"] = "left"
    hold: list[Literal["ctrl", "shift", "alt", "meta"]] = Field([], description="Keys held with the button")


class Tools(browser_use.Tools):
    def __init__(
        self, *args: Any, command: str = "lerobot-gui", flags: Sequence[str] = (), **options: Any
    ) -> None:
        """`flags` go to `command serve`, and the rest to browser-use."""
        super().__init__(*args, **options)
        if not (program := shutil.which(command)):
            raise InputError(f"There is no program {command!r}. Give the path of `lerobot-gui` as `command`.")
        self._command, self._flags = program, list(flags)
        self._servers: dict[str, tuple[asyncio.Task[None], asyncio.Future[Client]]] = {}

        @self.action(
            "Drag with the mouse: move, reorder, resize, select text or set a slider.", param_model=Drag
        )
        async def drag(params: Drag, browser_session: BrowserSession) -> ActionResult:
            return await self._drag(params, browser_session)

    async def _drag(self, params: Drag, session: BrowserSession) -> ActionResult:
        # Points are read as browser-use reads those of a click.
        page = await session.must_get_current_page()
        width = (
            session.llm_screenshot_size[0]
            if session.llm_screenshot_size
            else await page.evaluate("() => innerWidth")
        )
        where = {"tab": session.agent_focus_target_id, "picture_width": int(width)}
        answer: Any = await (await self._client(session.cdp_url)).call_tool(
            "perform", params.model_dump() | where
        )
        if answer.is_error:
            return ActionResult(error=answer.content[0].text)
        result = json.loads(answer.content[0].text)
        del result["path"]
        if result["outcome"] != "finished":
            return ActionResult(error=json.dumps(result, ensure_ascii=False))
        return ActionResult(extracted_content=json.dumps(result, ensure_ascii=False))

    async def _client(self, url: str) -> Client:
        """One server for each browser, which ends with the event loop."""

        async def keep(ready: asyncio.Future[Client]) -> None:
            arguments = ["serve", f"--cdp={url}", *self._flags]
            async with Client(
                StdioServerParameters(command=self._command, args=arguments, env=dict(os.environ))
            ) as client:
                ready.set_result(client)
                await asyncio.Event().wait()

        if url not in self._servers or self._servers[url][0].done():
            ready = asyncio.get_running_loop().create_future()
            self._servers[url] = asyncio.create_task(keep(ready)), ready
        server, ready = self._servers[url]
        await asyncio.wait(cast(Any, [server, ready]), return_when=asyncio.FIRST_COMPLETED)
        if server.done():
            server.result()
        return ready.result()
