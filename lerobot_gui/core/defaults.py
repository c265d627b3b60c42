"""Every default that more than one interface shows. It is light, so that `--help` can read it."""

from pathlib import Path

SHIPPED = Path(__file__).parents[1] / "shipped"

WIDTH, HEIGHT = 1920, 1080
MIN_SIDE = 240
FPS = 10

MAX_STEPS = 200
"""Of one instruction. It is enough for handwriting."""
GESTURE_STEPS = 60
"""Of an episode that asks for one click or drag."""
TIMEOUT = 120.0
"""Seconds for one instruction on the real screen."""
MODEL_WORKERS = 4
"""The most processes to start when each holds a model."""

BACKBONE = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"
CACHE_POLICIES = ("showui_pointer", "showui_pointer_v2")
"""The policy types that train on a cache. The first is the default."""

SPLITS = ("train", "validation", "test")
CLICK = "click"
"""The category and domain of clicks, which are reported apart from the five domains of drags."""
WIDGETS = "widgets"
BENCHMARK, WIDGET_BENCHMARK = "benchmark", "widget_benchmark"
BENCHMARKS = {BENCHMARK: 505, WIDGET_BENCHMARK: 600}
"""The fixed lists of test tasks, and their lengths."""

PLAIN, VARIED, POINTS = WORDINGS = ("plain", "varied", "points")
"""A task's own few phrasings; the wide wording of its split; or that, with rough points in place of names."""


def default_split(task: object, otherwise: str) -> str:
    return "test" if isinstance(task, str) and task in BENCHMARKS else otherwise
