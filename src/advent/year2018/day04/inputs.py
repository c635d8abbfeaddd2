"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(970, 1100), characters=(32_000, 37_000))
