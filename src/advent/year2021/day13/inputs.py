"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(860, 1000), characters=(7000, 8300))
