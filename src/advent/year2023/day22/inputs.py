"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1200, 1500), characters=(18_000, 23_000))
