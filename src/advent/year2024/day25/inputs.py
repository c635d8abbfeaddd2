"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(4000, 4000), characters=(21_000, 21_000))
