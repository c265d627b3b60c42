"""The paper's "action as language": a VLM that answers with clicks and straight drags."""

import base64
import json
import math
from collections import deque
from typing import Any

import numpy as np
from PIL import Image

from lerobot_gui.core.action import Action
from lerobot_gui.core.chat import complete
from lerobot_gui.core.image import encode_png, to_rgb
from lerobot_gui.core.picture import fitted
from lerobot_gui.core.points import scale_points
from lerobot_gui.tasks.motion import Point, click

MOST_ACTIONS = 3
MOVES = 5  # of a straight drag
GRID = 1000  # Gemini's, across and down
FORMATS = {
    "anthropic": """{"action": "left_click", "coordinate": [X, Y]}
{"action": "left_click_drag", "start_coordinate": [X, Y], "coordinate": [X, Y]}
X and Y are in pixels.""",
    "openai": """{"type": "click", "x": X, "y": Y}
{"type": "drag", "path": [{"x": X, "y": Y}, {"x": X, "y": Y}]}
X and Y are in pixels.""",
    "gemini": """{"name": "click_at", "args": {"x": X, "y": Y}}
{"name": "drag_and_drop", "args": {"x": X, "y": Y, "destination_x": X, "destination_y": Y}}
X and Y run from 0 to 1000, across and down the screenshot.""",
}
PROMPT = """\
You work a mouse on this {width}×{height} screenshot. The task: {task}

Your actions so far: {done}
Answer with the next action, as one JSON object in one of these forms, or with {{"done": true}}.
{forms}"""


class VlmAgent:
    """Looks once for each action. An answer that holds none ends the episode."""

    def __init__(
        self, url: str, model: str, form: str = "openai", actions: int = MOST_ACTIONS, seed: int = 0
    ) -> None:
        self._url, self._forms, self._actions = url, FORMATS[form], actions
        self._request = {"model": model, "temperature": 0, "seed": seed % 2**31}

    def start(self, task: str) -> None:
        self._task = task
        self.error: str | None = None
        self._done: list[Any] = []
        self._steps: deque[Action] = deque()

    def step(self, screenshot: Image.Image) -> Action | None:
        if not self._steps and len(self._done) < self._actions:
            # A service would shrink a larger picture itself, and its model would answer in those pixels.
            size = fitted(screenshot.size)
            task = scale_points(self._task, screenshot.size, size)
            if not (answer := self._ask(to_rgb(screenshot).resize(size, Image.Resampling.LANCZOS), task)):
                self.error = "The model's reply was empty or cut off."
            (action, steps), (across, down) = (
                read_answer(answer, size),
                np.divide(screenshot.size, size).tolist(),
            )
            self._done.append(action)
            self._steps.extend(Action(x * across, y * down, m) for x, y, m in steps)
        return self._steps.popleft() if self._steps else None

    def _ask(self, screenshot: Image.Image, task: str) -> str:
        width, height = screenshot.size
        done = json.dumps(self._done) if self._done else "none"
        text = PROMPT.format(width=width, height=height, task=task, done=done, forms=self._forms)
        url = "data:image/png;base64," + base64.b64encode(encode_png(screenshot)).decode()
        content = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": text}]
        return complete(self._url, self._request | {"messages": [{"role": "user", "content": content}]})


def read_answer(answer: str, size: tuple[int, int]) -> tuple[Any, list[Action]]:
    """The first action in the text, in any planner's form, and its steps."""
    for start in (at for at, letter in enumerate(answer) if letter == "{"):
        try:
            action, _ = json.JSONDecoder().raw_decode(answer, start)
            points = [(float(x), float(y)) for x, y in _points(action, size)]
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
            continue
        if points and all(math.hypot(*point) < 1e6 for point in points):
            return action, _steps(points)
    return None, []


def _points(action: dict[str, Any], size: tuple[int, int]) -> list[Point]:
    match action.get("action") or action.get("name") or action.get("type"):
        case "left_click":
            return [action["coordinate"]]
        case "left_click_drag":
            return [action["start_coordinate"], action["coordinate"]]
        case "click":
            return [(action["x"], action["y"])]
        case "drag":
            return [(point["x"], point["y"]) for point in action["path"]]
        case "click_at" | "drag_and_drop" as name:
            fields, ends = action.get("args", action), ("", "destination_")[: 1 + (name != "click_at")]
            return [
                [float(fields[end + axis]) * side / GRID for axis, side in zip("xy", size, strict=True)]
                for end in ends
            ]
    return []


def _steps(points: list[tuple[float, float]]) -> list[Action]:
    if len(points) == 1:
        return click(points[0])
    if len(points) == 2:
        (x, y), (end_x, end_y) = points
        points = [(x + (end_x - x) * at / MOVES, y + (end_y - y) * at / MOVES) for at in range(MOVES + 1)]
    return [Action(*point, at < len(points) - 1) for at, point in enumerate(points)]
