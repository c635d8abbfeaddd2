"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1300, 1600), characters=(27_000, 34_000))
