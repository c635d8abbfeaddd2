"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1100, 1100), characters=(21_000, 21_000))
