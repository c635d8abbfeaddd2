"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(5000, 5000), characters=(27_000, 27_000))
