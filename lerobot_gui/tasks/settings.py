"""Settings shared by the environment, its LeRobot configuration and the command line."""

WIDTH, HEIGHT = 1920, 1080
MIN_SIDE = 240
FPS = 10
SPLITS = ("train", "validation", "test")
