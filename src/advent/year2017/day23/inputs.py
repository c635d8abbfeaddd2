"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(32, 32), characters=(280, 280))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
