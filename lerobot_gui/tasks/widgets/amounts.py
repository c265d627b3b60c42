"""Words for directions and shares, for the categories that move something along an axis."""

DIRECTIONS = (("left", "right"), ("up", "down"))
"""By axis, and then backwards or forwards."""
FRACTIONS = {
    "half": 1 / 2,
    "a third": 1 / 3,
    "two thirds": 2 / 3,
    "a quarter": 1 / 4,
    "three quarters": 3 / 4,
}
