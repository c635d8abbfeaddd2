"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(2100, 2200), characters=(17_000, 19_000))
