"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(590, 590), characters=(44_000, 45_000))
