"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1200, 1300), characters=(19_000, 20_000))
