"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(900, 1100), characters=(43_000, 52_000))
