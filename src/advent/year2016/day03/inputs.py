"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1900, 2000), characters=(27_000, 32_000))
