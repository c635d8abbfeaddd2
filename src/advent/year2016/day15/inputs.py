"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(6, 6), characters=(340, 350))
