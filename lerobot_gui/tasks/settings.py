"""Settings shared by the environment, its LeRobot configuration and the command line."""

WIDTH, HEIGHT = 1920, 1080
MIN_SIDE = 240
FPS = 10
SPLITS = ("train", "validation", "test")
CLICK = "click"
"""The category and domain of clicks, which are reported apart from the five domains of drags."""
BENCHMARK = "benchmark"
BENCHMARK_SIZE = 505


def default_split(task: object, otherwise: str) -> str:
    return "test" if task == BENCHMARK else otherwise
