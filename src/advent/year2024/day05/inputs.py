"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1400, 1400), characters=(15_000, 16_000))
