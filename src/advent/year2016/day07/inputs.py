"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(2000, 2000), characters=(180_000, 180_000))
