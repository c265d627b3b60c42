"""Screenshots of a monitor or a region, without the cursor."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from PIL import Image

from lerobot_gui.core.errors import InputError, SurfaceError
from lerobot_gui.core.region import Region
from lerobot_gui.screens.live import QUIET, wait_until_still

try:
    import mss
except ModuleNotFoundError as error:
    raise SurfaceError(
        "The desktop needs mss and pynput: install this package with its `all` extra."
    ) from error

LOST = (mss.ScreenShotError, AssertionError)
"""What mss raises when the X server has gone."""
PERMISSION = "System Settings › Privacy & Security"


class Display:
    """`monitor` counts from 1, and 0 is all of them. By default it is the main one."""

    def __init__(self, monitor: int | None = None, region: Sequence[int] | None = None) -> None:
        _check_system()
        try:
            self._grabber = mss.MSS()
            monitors = self._grabber.monitors
        except (mss.ScreenShotError, OSError) as error:
            advice = "Its X server is not running, or wants the key in the file that XAUTHORITY names."
            cause = f"{os.environ['DISPLAY']}. {advice}" if sys.platform == "linux" else error
            raise SurfaceError(f"Cannot open the display {cause}") from error
        whole, *_ = regions = [Region(*(each[side] for side in Region._fields)) for each in monitors]
        main = next((at for at, each in enumerate(monitors) if each.get("is_primary")), len(monitors) > 1)
        try:
            self.region = _choose(regions, main if monitor is None else monitor, region, whole)
            if monitor is not None and region is not None:
                raise InputError("Give a monitor or a region, not both.")
            first = self._grab(whole)
            if first.getbbox() is None:
                raise SurfaceError("The screen is all black: it is locked, asleep or may not be captured.")
            self.size = self.screenshot().size
        except BaseException:
            self.close()
            raise

    def screenshot(self) -> Image.Image:
        return self._grab(self.region)

    def capture(self) -> bytearray:
        return self._shot(self.region).raw

    def wait_until_still(self, most: float = 1.0, quiet: float = QUIET) -> None:
        wait_until_still(self.capture, most, quiet)

    def close(self) -> None:
        with suppress(*LOST):  # the display may have gone
            self._grabber.close()

    def _grab(self, region: Region) -> Image.Image:
        shot = self._shot(region)
        return Image.frombuffer("RGB", shot.size, shot.raw, "raw", "BGRX", 0, 1)

    def _shot(self, region: Region) -> mss.ScreenShot:
        try:
            return self._grabber.grab(region._asdict())
        except LOST as error:
            raise SurfaceError(f"Cannot capture the screen. Has the display gone? {error}") from error


def _choose(monitors: list[Region], monitor: int, region: Sequence[int] | None, whole: Region) -> Region:
    if region is None:
        if not 0 <= monitor < len(monitors):
            raise InputError(f"There is no monitor {monitor}: this desktop has {len(monitors) - 1}.")
        return monitors[monitor]
    left, top, width, height = chosen = Region(*region)
    if min(width, height) < 1 or not (
        whole.holds(left, top) and whole.holds(left + width - 1, top + height - 1)
    ):
        raise InputError(f"The region {chosen} does not lie on the desktop, which is {whole}.")
    return chosen


def _check_system() -> None:
    """These would otherwise give a black picture, or only the wallpaper."""
    if sys.platform == "darwin":
        import Quartz  # comes with pynput

        if not Quartz.CGPreflightScreenCaptureAccess():
            raise SurfaceError(f"Allow this terminal under {PERMISSION} › Screen Recording, and restart it.")
        if not Quartz.CGPreflightPostEventAccess():
            raise SurfaceError(f"Allow this terminal under {PERMISSION} › Accessibility, and restart it.")
    elif sys.platform != "win32":
        if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
            raise SurfaceError(
                "This is a Wayland session, which lets no program see the screen or move the pointer. "
                "Log in to an X11 session."
            )
        if not os.environ.get("DISPLAY"):
            raise SurfaceError("There is no display: DISPLAY is not set.")
