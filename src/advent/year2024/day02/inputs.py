"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1000, 1000), characters=(19_000, 19_000))
