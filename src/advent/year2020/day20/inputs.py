"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1700, 1700), characters=(18_000, 18_000))
