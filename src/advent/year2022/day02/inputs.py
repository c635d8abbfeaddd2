"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(2500, 2500), characters=(10_000, 10_000))
