"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1500, 2500), characters=(13_000, 21_000))
