"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(2000, 2800), characters=(15_000, 22_000))
