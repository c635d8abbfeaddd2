"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1800, 2000), characters=(24_000, 27_000))
