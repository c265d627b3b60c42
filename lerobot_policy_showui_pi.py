import lerobot_gui.plugin  # noqa: F401  (LeRobot imports this module by the distribution's name)
