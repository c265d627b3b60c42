"""Screenshots of a monitor or a region, without the cursor."""

import os
import sys
import time
from collections.abc import Sequence

from PIL import Image

from lerobot_gui.core.errors import InputError, SurfaceError
from lerobot_gui.core.region import Region

try:
    import mss
except ModuleNotFoundError as error:
    raise SurfaceError(
        "The desktop needs mss and pynput: install this package with its `all` extra."
    ) from error

QUIET = 0.12  # s without a change, after which an application counts as having answered
PERMISSION = "System Settings › Privacy & Security"


class Display:
    """`monitor` counts from 1, and 0 is all of them. By default it is the main one."""

    def __init__(self, monitor: int | None = None, region: Sequence[int] | None = None) -> None:
        _check_system()
        try:
            self._grabber = mss.MSS()
            monitors = self._grabber.monitors
        except (mss.ScreenShotError, OSError) as error:
            raise SurfaceError(f"Cannot open the display {os.environ.get('DISPLAY', '')}: {error}") from error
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

    def wait_until_still(self, most: float = 1.0, quiet: float = QUIET) -> None:
        """Gives an application the time to answer a press or a release."""
        shown, changed = None, time.monotonic()
        end = changed + most
        while time.monotonic() < min(end, changed + quiet):
            if (now := self._grabber.grab(self.region._asdict()).raw) != shown:
                shown, changed = now, time.monotonic()
            time.sleep(QUIET / 3)

    def close(self) -> None:
        self._grabber.close()

    def _grab(self, region: Region) -> Image.Image:
        try:
            shot = self._grabber.grab(region._asdict())
        except mss.ScreenShotError as error:
            raise SurfaceError(f"Cannot capture the screen: {error}") from error
        return Image.frombuffer("RGB", shot.size, shot.raw, "raw", "BGRX", 0, 1)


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
