"""The points that an instruction gives, such as (412, 300)."""

import re

POINT = re.compile(r"\(\s*(\d{1,15}(?:\.\d+)?)\s*,\s*(\d{1,15}(?:\.\d+)?)\s*\)")


def scale_points(text: str, size: tuple[float, float], new_size: tuple[float, float]) -> str:
    """From a picture of one size to another. Two numbers that lie outside it, such as years, are no point."""

    def scaled(found: re.Match[str]) -> str:
        x, y = float(found[1]), float(found[2])
        if x >= size[0] or y >= size[1]:
            return found[0]
        return f"({x * new_size[0] / size[0]:.0f}, {y * new_size[1] / size[1]:.0f})"

    return text if size == new_size else POINT.sub(scaled, text)
