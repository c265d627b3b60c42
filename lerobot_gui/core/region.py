"""The one place where a screenshot's pixels become the desktop's coordinates and back."""

import math
from typing import NamedTuple

type Size = tuple[int, int]


class Region(NamedTuple):
    """In the units that the system moves the pointer in. A scaled display has more pixels than these.

    Left of or above the main monitor they are negative. Pixels never are, so (-1, -1) stays "no action yet".
    """

    left: int
    top: int
    width: int
    height: int

    def to_desktop(self, x: float, y: float, picture: Size) -> tuple[int, int]:
        """The place that covers the pixel nearest to (x, y)."""
        return (
            self.left + min(math.floor((x + 0.5) * self.width / picture[0]), self.width - 1),
            self.top + min(math.floor((y + 0.5) * self.height / picture[1]), self.height - 1),
        )

    def to_pixels(self, x: float, y: float, picture: Size) -> tuple[float, float]:
        """A place outside the region gives the nearest pixel inside."""
        across = (x - self.left + 0.5) * picture[0] / self.width - 0.5
        down = (y - self.top + 0.5) * picture[1] / self.height - 0.5
        return min(max(across, 0), picture[0] - 1), min(max(down, 0), picture[1] - 1)

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height

    def __str__(self) -> str:
        return ",".join(map(str, self))
