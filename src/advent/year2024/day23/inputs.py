"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(3400, 3400), characters=(20_000, 20_000))
