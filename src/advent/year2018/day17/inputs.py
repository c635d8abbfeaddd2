"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1500, 2100), characters=(29_000, 40_000))
