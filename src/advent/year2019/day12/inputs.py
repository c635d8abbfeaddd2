"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(4, 4), characters=(69, 73))
