"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(1, 1), characters=(7300, 7300))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
