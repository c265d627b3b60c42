"""The errors that a user can act on. The command line prints them as one line."""


class InputError(ValueError):
    """A file, flag or argument that cannot be used. The message names the cause."""


class SurfaceError(RuntimeError):
    """A screen, or the program that fills it, is missing or has failed."""


class BrowserError(SurfaceError):
    """Chromium is missing, would not start or stopped answering."""


def check_range(name: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise InputError(f"{name} takes a number from {least} to {most}, not {value}.")
