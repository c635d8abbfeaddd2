"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1100, 1300), characters=(8_500, 10_000))
