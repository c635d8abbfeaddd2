"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(4100, 4500), characters=(17_000, 18_000))
